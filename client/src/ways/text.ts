import type { BuildingType } from "../api/types.ts";
import { translations } from "../i18n/language.ts";
import { RU_ACCUSATIVE, words } from "../i18n/words.ts";

const RU_DATIVE: Record<BuildingType, string> = {
  town_hall: "Ратуше",
  house: "Дому",
  farm: "Ферме",
  sawmill: "Лесопилке",
  quarry: "Каменоломне",
  metal_mine: "Руднику",
  gold_mine: "Прииску",
  warehouse: "Складу",
  granary: "Амбару",
  barracks: "Казармам",
  wall: "Стене",
};

export const text = translations({
  en: {
    building: (type: BuildingType) => `To the ${words().building[type]}`,
    build: (type: BuildingType) => `Build: ${words().building[type]}`,
    stock: "Get more",
    workers: "Assign workers",
    people: "To the people",
    queue: "To the queue",
    troops: "Open Troops",
    marches: "To the marches",
    circle: "To the Circle",
    circles: "Find a Circle",
    blocked: "To the list",
    find: "Find another",
    camp: "Raid a camp",
    node: "Gather on the map",
    free: "Find room",
  },
  ru: {
    building: (type) => `К ${RU_DATIVE[type]}`,
    build: (type) => `Построить ${RU_ACCUSATIVE[type]}`,
    stock: "Где взять",
    workers: "К рабочим",
    people: "К жителям",
    queue: "К очереди",
    troops: "К войскам",
    marches: "К походам",
    circle: "В свой Круг",
    circles: "Найти Круг",
    blocked: "К списку",
    find: "Другая цель",
    camp: "На разбойников",
    node: "Собрать на карте",
    free: "Найти место",
  },
});
