import { text } from "../../device/settings/text.ts";
import { chooseLanguage, LANGUAGES, language } from "../i18n/language.ts";
import { Choice } from "./choice.tsx";

export function LanguageChoice() {
  return (
    <Choice label={text().language} options={LANGUAGES} chosen={language.value} onChoose={chooseLanguage} />
  );
}
