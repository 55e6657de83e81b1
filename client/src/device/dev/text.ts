import { counted, number } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";

export const text = translations({
  en: {
    clock: "Game time",
    advance: (hours: number) => `+${counted(hours, "hour", "hours")}`,
    add: "Add resources",
    noFood: "Food = 0",
    about: (added: number) =>
      `Time moves for the whole realm, for good. Each stock gains ${number(added)}, up to its cap.`,
  },
  ru: {
    clock: "Игровое время",
    advance: (hours) => `+${counted(hours, "час", "часа", "часов")}`,
    add: "Добавить ресурсы",
    noFood: "Еда = 0",
    about: (added) =>
      `Время сдвигается для всего мира, и вернуть его нельзя. Каждый запас растёт на ${number(added)}, пока есть место.`,
  },
});
