import { translations } from "../../base/i18n/language.ts";

export const text = translations({
  en: { install: "Install the game" },
  ru: { install: "Установить игру" },
});
