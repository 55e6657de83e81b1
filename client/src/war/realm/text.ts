import { counted } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";

export const text = translations({
  en: {
    chart: "The realm's towns, the Circles' lands and the Horde's roads",
    hint: "Tap a place to go there.",
    reach: "How much is shown",
    whole: "All of it",
    near: "Around you",
    sampled: (towns: number) => `The realm is vast: outside your Circle, one town in ${towns} is shown.`,
    home: "Your town",
    kiev: "Kiev",
    outpost: "Outpost",
    road: "The Horde's road",
    towns: (count: number) => counted(count, "town", "towns"),
  },
  ru: {
    chart: "Города, земли Кругов и пути Орды",
    hint: "Нажмите на место, чтобы перейти к нему.",
    reach: "Что показано",
    whole: "Целиком",
    near: "Вокруг вас",
    sampled: (towns) => `Земля велика: вне вашего Круга показан один город из ${towns}.`,
    home: "Ваш город",
    kiev: "Киев",
    outpost: "Застава",
    road: "Путь Орды",
    towns: (count) => counted(count, "город", "города", "городов"),
  },
});
