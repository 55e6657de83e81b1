import { chooseLanguage, LANGUAGES, language } from "../i18n/language.ts";
import { words } from "../i18n/words.ts";
import { Choice } from "./choice.tsx";

export function LanguageChoice() {
  return (
    <Choice label={words().language} options={LANGUAGES} chosen={language.value} onChoose={chooseLanguage} />
  );
}
