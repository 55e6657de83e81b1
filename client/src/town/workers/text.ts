import type { BuildingType } from "../../base/api/types.ts";
import { counted, number } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";
import { RU_ACCUSATIVE, words } from "../../base/i18n/words.ts";

const enough = (count: number) => `хватит ${counted(count, "пахаря", "пахарей")}`;

export const text = translations({
  en: {
    smiths: (count: number) => `At the Smithy until its orders end: ${number(count)}.`,
    title: "Workers",
    idle: "Idle",
    foodBalance: "Food after meals",
    fill: "Put the idle to work",
    filled: (count: number) => `${counted(count, "person", "people")} found work.`,
    nobodyFree: "Nobody is free to take a job.",
    noVacancy: "Every place is taken.",
    noPlaces: (type: BuildingType) => `No places yet: build a ${words().building[type]}.`,
    tooFewFarmers: (needed: number) => `Too few to feed the town: it takes ${number(needed)}.`,
    enoughFarmers: (needed: number) => `It takes ${number(needed)} to feed the town.`,
  },
  ru: {
    smiths: (count) => `В Кузнице, пока не готовы её заказы: ${number(count)}.`,
    title: "Рабочие",
    idle: "Свободны",
    foodBalance: "Баланс еды",
    fill: "Дать работу свободным",
    filled: (count) => `${counted(count, "житель получил", "жителя получили", "жителей получили")} работу.`,
    nobodyFree: "Свободных жителей нет.",
    noVacancy: "Все места заняты.",
    noPlaces: (type) => `Мест пока нет: сначала постройте ${RU_ACCUSATIVE[type]}.`,
    tooFewFarmers: (needed) => `Город не прокормить: пахарей нужно не меньше ${number(needed)}.`,
    enoughFarmers: (needed) => `Чтобы прокормить город, ${enough(needed)}.`,
  },
});
