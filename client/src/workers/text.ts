import { counted, number } from "../i18n/format.ts";
import { translations } from "../i18n/language.ts";

export const text = translations({
  en: {
    title: "Workers",
    idle: "Idle",
    foodBalance: "Food after meals",
    fill: "Put the idle to work",
    filled: (count: number) => `${counted(count, "person", "people")} found work.`,
    nobodyFree: "Nobody is free to take a job.",
    noVacancy: "Every place is taken.",
    noPlaces: (building: string) => `No places yet: build a ${building}.`,
    tooFewFarmers: (needed: number) => `Too few to feed the town: it takes ${number(needed)}.`,
    enoughFarmers: (needed: number) => `It takes ${number(needed)} to feed the town.`,
  },
  ru: {
    title: "Рабочие",
    idle: "Свободны",
    foodBalance: "Баланс еды",
    fill: "Дать работу свободным",
    filled: (count) => `${counted(count, "житель получил", "жителя получили", "жителей получили")} работу.`,
    nobodyFree: "Свободных жителей нет.",
    noVacancy: "Все места заняты.",
    noPlaces: (building) => `Мест пока нет: их даёт ${building}.`,
    tooFewFarmers: (needed) => `Мало: чтобы прокормить город, нужно ${number(needed)}.`,
    enoughFarmers: (needed) => `Чтобы прокормить город, нужно ${number(needed)}.`,
  },
});
