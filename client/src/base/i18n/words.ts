/** The game's nouns, and the few phrases that every feature uses. */
import {
  type BuildingType,
  type Goods,
  type Job,
  RESOURCES,
  type Resource,
  TROOPS,
  type Troop,
  type Troops,
} from "../api/types.ts";
import { counted, list, number } from "./format.ts";
import { translations } from "./language.ts";

export const words = translations({
  en: {
    language: "Language",
    game: "Bogatyri",
    people: "People",
    close: "Close",
    back: "Back",
    becomes: "becomes",
    takes: "Takes",
    loading: "One moment…",
    understood: "Got it",
    price: "Price",
    slow: "The server is slow to answer.",
    unreachable: "This cannot be shown without the server. It will appear once the connection is back.",
    retry: "Try again",
    atLevel: (building: string, level: number) => `${building}, level ${level}`,
    outOf: (part: number, whole: number) => `${number(part)} of ${number(whole)}`,
    resource: {
      wood: "Wood",
      food: "Food",
      stone: "Stone",
      metal: "Metal",
      gold: "Gold",
      crystals: "Blue crystals",
    } satisfies Record<Resource, string>,
    amount: {
      wood: (count: number) => counted(count, "wood", "wood"),
      food: (count: number) => counted(count, "food", "food"),
      stone: (count: number) => counted(count, "stone", "stone"),
      metal: (count: number) => counted(count, "metal", "metal"),
      gold: (count: number) => counted(count, "gold", "gold"),
      crystals: (count: number) => counted(count, "crystal", "crystals"),
    },
    troop: {
      infantry: "Infantry",
      archer: "Archers",
      cavalry: "Cavalry",
      siege: "Siege engines",
    } satisfies Record<Troop, string>,
    troopCount: {
      infantry: (count: number) => counted(count, "foot soldier", "foot soldiers"),
      archer: (count: number) => counted(count, "archer", "archers"),
      cavalry: (count: number) => counted(count, "rider", "riders"),
      siege: (count: number) => counted(count, "siege engine", "siege engines"),
    },
    soldiers: (count: number) => counted(count, "soldier", "soldiers"),
    job: {
      farmer: "Farmers",
      woodcutter: "Woodcutters",
      stonecutter: "Stonecutters",
      metal_miner: "Metal miners",
      gold_miner: "Gold miners",
    } satisfies Record<Job, string>,
    building: {
      town_hall: "Town Hall",
      house: "House",
      farm: "Farm",
      sawmill: "Sawmill",
      quarry: "Quarry",
      metal_mine: "Metal Mine",
      gold_mine: "Gold Mine",
      warehouse: "Warehouse",
      granary: "Granary",
      barracks: "Barracks",
      wall: "Wall",
      smithy: "Smithy",
      market: "Market",
    } satisfies Record<BuildingType, string>,
  },
  ru: {
    language: "Язык",
    game: "Богатыри",
    people: "Люди",
    close: "Закрыть",
    back: "Назад",
    becomes: "станет",
    takes: "Займёт",
    loading: "Минутку…",
    understood: "Понятно",
    price: "Цена",
    slow: "Сервер долго не отвечает.",
    unreachable: "Нет связи с сервером. Всё появится, как только она вернётся.",
    retry: "Повторить",
    atLevel: (building, level) => `${building}, уровень ${level}`,
    outOf: (part, whole) => `${number(part)} из ${number(whole)}`,
    resource: {
      wood: "Дерево",
      food: "Еда",
      stone: "Камень",
      metal: "Металл",
      gold: "Золото",
      crystals: "Синие кристаллы",
    },
    amount: {
      wood: (count) => counted(count, "дерева", "дерева"),
      food: (count) => counted(count, "еды", "еды"),
      stone: (count) => counted(count, "камня", "камня"),
      metal: (count) => counted(count, "металла", "металла"),
      gold: (count) => counted(count, "золота", "золота"),
      crystals: (count) => counted(count, "кристалл", "кристалла", "кристаллов"),
    },
    troop: { infantry: "Пехота", archer: "Лучники", cavalry: "Конница", siege: "Осадные орудия" },
    troopCount: {
      infantry: (count) => counted(count, "пехотинец", "пехотинца", "пехотинцев"),
      archer: (count) => counted(count, "лучник", "лучника", "лучников"),
      cavalry: (count) => counted(count, "всадник", "всадника", "всадников"),
      siege: (count) => counted(count, "осадное орудие", "осадных орудия", "осадных орудий"),
    },
    soldiers: (count) => counted(count, "воин", "воина", "воинов"),
    job: {
      farmer: "Пахари",
      woodcutter: "Лесорубы",
      stonecutter: "Каменотёсы",
      metal_miner: "Рудокопы",
      gold_miner: "Старатели",
    },
    building: {
      town_hall: "Ратуша",
      house: "Дом",
      farm: "Ферма",
      sawmill: "Лесопилка",
      quarry: "Каменоломня",
      metal_mine: "Рудник",
      gold_mine: "Золотой прииск",
      warehouse: "Склад",
      granary: "Амбар",
      barracks: "Казармы",
      wall: "Стена",
      smithy: "Кузница",
      market: "Торг",
    },
  },
});

/** The resources of which there is any, in the top bar's order. */
export function resourcesIn(goods: Goods): Resource[] {
  return RESOURCES.filter((resource) => goods[resource]);
}

/** "100 wood and 30 stone"; empty for no goods. */
export function goodsInWords(goods: Goods): string {
  return list(resourcesIn(goods).map((resource) => words().amount[resource](goods[resource] ?? 0)));
}

/** The types of which there is anyone. */
export function troopsIn(troops: Troops): Troop[] {
  return TROOPS.filter((troop) => troops[troop]);
}

export function headcount(troops: Troops): number {
  return TROOPS.reduce((sum, troop) => sum + (troops[troop] ?? 0), 0);
}

export const RU_ACCUSATIVE: Record<BuildingType, string> = {
  town_hall: "Ратушу",
  house: "Дом",
  farm: "Ферму",
  sawmill: "Лесопилку",
  quarry: "Каменоломню",
  metal_mine: "Рудник",
  gold_mine: "Золотой прииск",
  warehouse: "Склад",
  granary: "Амбар",
  barracks: "Казармы",
  wall: "Стену",
  smithy: "Кузницу",
  market: "Торг",
};
