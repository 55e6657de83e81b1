import { counted, list, number } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";

export const text = translations({
  en: {
    skip: "Skip",
    again: "Watch again",
    muster: (attackers: number, defenders: number) =>
      `${counted(attackers, "soldier marches", "soldiers march")} against ${number(defenders)}.`,
    unopposed: (attackers: number) =>
      `${counted(attackers, "soldier marches", "soldiers march")}, and nobody meets them.`,
    uncounted: (attackers: number) =>
      `${counted(attackers, "soldier marches", "soldiers march")} against a host too great to count.`,
    bogatyrs: (names: string[]) => `${list(names)} ${names.length > 1 ? "take" : "takes"} the field.`,
    wall: (level: number) => `The defenders have a wall of level ${level}.`,
    fallen: (attackers: number, defenders: number) =>
      `The attackers lose ${number(attackers)}, the defenders ${number(defenders)}.`,
    ownFallen: (attackers: number) => `The attackers lose ${number(attackers)}.`,
    won: { attacker: "The attackers carry the day.", defender: "The defenders stand firm." },
    scale: (soldiers: number) =>
      `A figure stands for about ${counted(soldiers, "soldier", "soldiers")}, or for a smaller band.`,
    bandits: "Bandits",
  },
  ru: {
    skip: "Пропустить",
    again: "Ещё раз",
    muster: (attackers, defenders) =>
      `В нападении ${counted(attackers, "воин", "воина", "воинов")}, в обороне — ${number(defenders)}.`,
    unopposed: (attackers) =>
      `В нападении ${counted(attackers, "воин", "воина", "воинов")}, а навстречу — никого.`,
    uncounted: (attackers) =>
      `В нападении ${counted(attackers, "воин", "воина", "воинов")}, а защитников не счесть.`,
    bogatyrs: (names) => `В поле ${names.length > 1 ? "выезжают" : "выезжает"} ${list(names)}.`,
    wall: (level) => `У защитников стена ${level}-го уровня.`,
    fallen: (attackers, defenders) =>
      `Потери нападавших — ${number(attackers)}, защитников\u00a0—\u00a0${number(defenders)}.`,
    ownFallen: (attackers) => `Потери нападавших — ${number(attackers)}.`,
    won: { attacker: "Нападавшие взяли верх.", defender: "Защитники устояли." },
    scale: (soldiers) =>
      `Одна фигура — это примерно ${counted(soldiers, "воин", "воина", "воинов")} или отряд поменьше.`,
    bandits: "Разбойники",
  },
});
