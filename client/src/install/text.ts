import { translations } from "../i18n/language.ts";

export const text = translations({
  en: { install: "Install the game" },
  ru: { install: "Установить игру" },
});
