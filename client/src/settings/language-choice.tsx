import { chooseLanguage, LANGUAGES, language } from "../i18n/language.ts";
import { Choice } from "../ui/choice.tsx";
import { text } from "./text.ts";

export function LanguageChoice() {
  return (
    <Choice label={text().language} options={LANGUAGES} chosen={language.value} onChoose={chooseLanguage} />
  );
}
