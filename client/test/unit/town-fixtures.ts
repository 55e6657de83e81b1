import { DESIGNS } from "../../src/base/art/buildings/index.ts";
import { chance, pick } from "../../src/base/art/chance.ts";
import type { BuildingType, Town, TownBuilding } from "../../src/base/scenes/town.ts";
import { fits } from "../../src/town/scene/placement.ts";

export const TYPES = Object.keys(DESIGNS) as BuildingType[];

export function building(id: number, type: BuildingType, x: number, y: number, level = 1): TownBuilding {
  const { width, height } = DESIGNS[type];
  return { id, type, level, x, y, width, height, upgrading: false, staffed: 0 };
}

export const HALL = building(1, "town_hall", 10, 10);
export const FARM = building(2, "farm", 10, 16);

export const NEW_TOWN: Town = {
  grid: { width: 24, height: 24 },
  buildings: [HALL, FARM, building(3, "sawmill", 15, 14), building(4, "quarry", 15, 9)],
  idle: 150,
  soldiers: 30,
  starving: false,
};

/** A new town with whatever of forty random buildings fits in it. */
export function crowdedTown(seed: number): Town {
  let town = NEW_TOWN;
  for (let id = 5; id < 45; id++) {
    const [x, y] = [Math.floor(chance(seed, id, 1) * 24), Math.floor(chance(seed, id, 2) * 24)];
    const next = building(id, pick(TYPES, seed, id), x, y);
    if (fits(town, next)) town = { ...town, buildings: [...town.buildings, next] };
  }
  return town;
}
