import { number } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";

export const text = translations({
  en: {
    title: "Rankings",
    whom: "Who is ranked",
    of: { players: "Players", circles: "Circles" },
    measure: "Measure",
    by: { people: "People", bandits: "Bandits", enemies: "Enemies" },
    meaning: {
      people: "Civilians, recruits and soldiers together.",
      bandits: "Bandits slain at their camps.",
      enemies: "Soldiers slain, in attack or in defence.",
    },
    empty: "Nobody has founded a Circle yet.",
    whereAmI: (rank: number) => `Where am I? #${number(rank)}`,
    whereAreWe: (rank: number) => `Where are we? #${number(rank)}`,
  },
  ru: {
    title: "Рейтинг",
    whom: "Чей рейтинг",
    of: { players: "Игроки", circles: "Круги" },
    measure: "Показатель",
    by: { people: "Люди", bandits: "Разбойники", enemies: "Враги" },
    meaning: {
      people: "Жители, новобранцы и воины вместе.",
      bandits: "Сколько разбойников повержено в их лагерях.",
      enemies: "Сколько воинов повержено в набегах и в обороне.",
    },
    empty: "Ещё никто не основал Круг.",
    whereAmI: (rank) => `Где я? ${number(rank)}-е место`,
    whereAreWe: (rank) => `Где мы? ${number(rank)}-е место`,
  },
});
