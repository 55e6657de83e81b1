/** The guide's chapter on charters, feasts and newcomers. */
import { constant } from "../../base/explain/town.ts";
import type { Chapter } from "../../base/features/feature.ts";
import { list, number } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";
import { span } from "../../base/i18n/real-time.ts";
import { rules } from "../../base/state/realm.ts";
import { belfryPicture, feastPicture, signPicture } from "./pictures.ts";

const HOUR = 3600;

const text = translations({
  en: {
    title: "The veche and newcomers",
    about: "Charters, feasts and captives",
    charters: "Charters",
    chartersAre: (levels: string) =>
      `At Town Hall ${levels} the veche offers charters. Take one each time, in the Town Hall: it holds for the season, and has a price as well as a gain.`,
    feasts: "Feasts",
    feastsAre: (level: number, every: string) =>
      `From Town Hall ${level} you can hold a feast, once in ${every}. It costs goods, and brings settlers and glory.`,
    captives: "Captives",
    captivesAre: (level: number, limit: string, day: string) =>
      `Camps of level ${level} and above hold captives, who join the victor: up to ${limit} in ${day}, before any bonus.`,
    gate: "The gate",
    gateIs:
      "Newcomers enter as housing allows. The rest wait at the gate for as long as it takes, and eat nothing of yours.",
  },
  ru: {
    title: "Вече и новые люди",
    about: "Уклады, пиры и полон",
    charters: "Уклады",
    chartersAre: (levels) =>
      `Когда Ратуша достигает уровней ${levels}, вече предлагает уклады. Каждый раз выберите в Ратуше один: он останется на весь сезон, и у него есть не только выгода, но и цена.`,
    feasts: "Пиры",
    feastsAre: (level, every) =>
      `С Ратуши ${level}\u2011го уровня можно устраивать пир, раз в ${every}. Он стоит припасов, а приносит переселенцев и славу.`,
    captives: "Полон",
    captivesAre: (level, limit, day) =>
      `В лагерях от ${level}\u2011го уровня томятся пленники. Они уходят к победителю: без прибавок — не больше ${limit} за ${day}.`,
    gate: "Ворота",
    gateIs:
      "Пришедшие входят, пока хватает жилья. Остальные ждут у ворот сколько угодно и вашего хлеба не едят.",
  },
});

export function chapter(): Chapter {
  const levels = [...new Set(Object.values(rules().charters).flatMap((rule) => rule.town_hall_level ?? []))];
  const limit = constant("captives_per_day");
  const words = text();
  return {
    title: words.title,
    about: words.about,
    pictures: { left: signPicture("free_fair"), centre: belfryPicture(), right: feastPicture() },
    lessons: [
      [
        "bell",
        words.charters,
        levels.length > 0 ? words.chartersAre(list(levels.sort((a, b) => a - b).map(number))) : undefined,
      ],
      [
        "goblet",
        words.feasts,
        words.feastsAre(constant("feast_town_hall_level"), span(constant("feast_every_hours") * HOUR)),
      ],
      [
        "camp",
        words.captives,
        limit > 0
          ? words.captivesAre(constant("captives_from_level"), number(limit), span(24 * HOUR))
          : undefined,
      ],
      ["house", words.gate, words.gateIs],
    ],
  };
}
