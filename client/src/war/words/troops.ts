import type { Troop } from "../../base/api/types.ts";
import { counted, countedLiving, number } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";

const people = (count: number) => counted(count, "person", "people");

export const text = translations({
  en: {
    title: "Troops",
    place: { free: "Free", garrison: "Garrison", marching: "Marching", wounded: "Wounded" },
    none: "None yet",
    healedIn: "Next wounded are back in",
    share: (soldiers: number, total: number) => `${number(soldiers)} of your ${people(total)} bear arms.`,
    qualities: { strength: "Strength", carries: "Carries", pace: "Per tile" },
    beats: {
      infantry: "Strong against infantry.",
      archer: "Strong against archers.",
      cavalry: "Strong against cavalry.",
      siege: "Strong against siege engines.",
    } satisfies Record<Troop, string>,
    breaksWalls: "Breaks walls.",
    task: "What to do",
    tasks: { train: "Recruit", garrison: "Garrison", dismiss: "Dismiss" },
    howMany: "How many",
    recruitMore: "Train more",
    limits: (affordable: number, recruitable: number) =>
      `You can afford ${number(affordable)}, and have idle people for ${number(recruitable)}.`,
    takeThem: "Take workers",
    takeWorkers: "Take the missing people from their jobs",
    effects: "What it costs the town",
    civilians: "Civilians",
    famineIn: (time: string) => `With this army, food runs out in ${time}.`,
    toReserve: (count: number) =>
      `Another ${number(count)} must leave work to fill the civilian reserve: only those above it can be recruited.`,
    famineNow: "With this army, the town starves.",
    regrowth: (time: string) => `Should they fall, the town needs ${time} to replace them.`,
    train: (count: number) => `Train ${number(count)}`,
    ordered: (soldiers: string) => `Training: ${soldiers}.`,
    inGarrison: "In the garrison",
    mayMarch: "Free to march",
    garrisonHelp: "The garrison never leaves town. Free soldiers defend it too, while they are home.",
    setGarrison: "Set the garrison",
    garrisonSet: "The garrison is set.",
    atHomeOnly: (count: number) => `You have ${number(count)} at home.`,
    dismissHelp:
      "Dismissed soldiers are civilians again: they can work, and they eat less. Nothing is refunded.",
    dismiss: (count: number) => `Dismiss ${number(count)}`,
    dismissTitle: "Dismiss them?",
    keep: "Keep them",
    dismissed: (soldiers: string) => `Back to civilian life: ${soldiers}.`,
  },
  ru: {
    title: "Войска",
    place: { free: "Свободны", garrison: "Гарнизон", marching: "В походе", wounded: "Ранены" },
    none: "Пока нет",
    healedIn: "Раненые поправятся через",
    share: (soldiers, total) =>
      `Под оружием ${number(soldiers)} из ${counted(total, "человека", "человек")}.`,
    qualities: { strength: "Сила", carries: "Ноша", pace: "На клетку" },
    beats: {
      infantry: "Преимущество против пехоты.",
      archer: "Преимущество против лучников.",
      cavalry: "Преимущество против конницы.",
      siege: "Преимущество против осадных орудий.",
    },
    breaksWalls: "Разбивают стены.",
    task: "Что сделать",
    tasks: { train: "Нанять", garrison: "Гарнизон", dismiss: "Распустить" },
    howMany: "Сколько",
    recruitMore: "Нанять ещё",
    limits: (affordable, recruitable) =>
      `Запасов хватит на ${countedLiving(affordable, "воина", "воинов")}. ${recruitable > 0 ? `Из свободных жителей можно нанять\u00a0${number(recruitable)}` : "Свободных жителей для найма нет"}.`,
    takeThem: "Снять с работ",
    takeWorkers: "Снять недостающих людей с работ",
    effects: "Во что это обойдётся городу",
    civilians: "Жители",
    famineIn: (time) => `С таким войском еда кончится через ${time}.`,
    toReserve: (count) =>
      `Ещё ${countedLiving(count, "жителя", "жителей")} придётся снять с работ в гражданский резерв: нанимать можно только сверх него.`,
    famineNow: "С таким войском город будет голодать.",
    regrowth: (time) => `Если они падут, город восполнит потерю за ${time}.`,
    train: (count) => `Обучить ${number(count)}`,
    ordered: (soldiers) => `На обучении: ${soldiers}.`,
    inGarrison: "В гарнизоне",
    mayMarch: "Могут идти в поход",
    garrisonHelp: "Гарнизон не покидает город. Свободные воины тоже защищают его, пока они дома.",
    setGarrison: "Назначить гарнизон",
    garrisonSet: "Гарнизон назначен.",
    atHomeOnly: (count) => `Таких воинов сейчас в городе: ${number(count)}.`,
    dismissHelp:
      "Распущенные воины снова станут жителями: смогут работать и будут меньше есть. Затраты не вернутся.",
    dismiss: (count) => `Распустить ${number(count)}`,
    dismissTitle: "Распустить воинов?",
    keep: "Оставить",
    dismissed: (soldiers) => `По домам: ${soldiers}.`,
  },
});
