import type { Charter } from "../../base/api/types.ts";
import { translations } from "../../base/i18n/language.ts";

export const names = translations({
  en: {
    veche: "Veche",
    meets: "The veche has met",
    feast: "Feast",
    charter: {
      ploughland: "Ploughland",
      carpenters: "Carpenters' Guild",
      druzhina: "Druzhina",
      free_fair: "Free Fair",
      watchtowers: "Watchtowers",
      river_raiders: "River Raiders",
      smiths_quarter: "Smiths' Quarter",
      open_gates: "Open Gates",
      storehouses: "Storehouses",
      white_stone: "White Stone",
      princely_host: "Princely Host",
      golden_table: "Golden Table",
    } satisfies Record<Charter, string>,
  },
  ru: {
    veche: "Вече",
    meets: "Вече собралось",
    feast: "Пир",
    charter: {
      ploughland: "Пашня",
      carpenters: "Плотницкая артель",
      druzhina: "Дружина",
      free_fair: "Вольная ярмарка",
      watchtowers: "Дозорные вышки",
      river_raiders: "Ушкуйники",
      smiths_quarter: "Кузнечный конец",
      open_gates: "Открытые ворота",
      storehouses: "Житницы",
      white_stone: "Белый камень",
      princely_host: "Княжья рать",
      golden_table: "Почестный стол",
    },
  },
});
