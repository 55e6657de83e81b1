import type { Landmark } from "../../base/api/types.ts";
import { buildingPicture } from "../../base/art/buildings/index.ts";
import { landmarkPicture } from "../../base/art/map/index.ts";
import { foesPicture, folkPicture, troopsPicture, workersPicture } from "../../base/ui/pictures.ts";
import type { Chapter } from "./text.ts";

const READER = { player: 1, circle: 1 };

const landmark = (what: Omit<Landmark, "x" | "y">): string =>
  landmarkPicture({ x: 0, y: 0, ...what }, READER);

const castle = (ruler: Partial<Landmark>, level: number): string =>
  landmark({ kind: "city", town_hall_level: level, wall: level, ...ruler });

/** Each chapter's drawings. The centre stands for it in the contents. */
export const PICTURES: Readonly<Record<Chapter, () => Record<"left" | "centre" | "right", string>>> = {
  town: () => ({
    left: buildingPicture("sawmill", 4),
    centre: buildingPicture("town_hall", 5),
    right: buildingPicture("warehouse", 4),
  }),
  people: () => ({
    left: folkPicture(3),
    centre: buildingPicture("house", 5),
    right: workersPicture("farmer", "farmer"),
  }),
  troops: () => ({
    left: troopsPicture("infantry", "archer"),
    centre: buildingPicture("barracks", 5),
    right: troopsPicture("cavalry"),
  }),
  battle: () => ({
    left: troopsPicture("siege", "infantry"),
    centre: buildingPicture("wall", 5),
    right: foesPicture("infantry", "archer"),
  }),
  map: () => ({
    left: landmark({ kind: "node", resource: "wood", amount: 1 }),
    centre: landmark({ kind: "camp", level: 5 }),
    right: landmark({ kind: "node", resource: "gold", amount: 1 }),
  }),
  war: () => ({
    left: troopsPicture("cavalry", "infantry"),
    centre: castle({ player: 2 }, 9),
    right: foesPicture("archer", "infantry"),
  }),
  fair_war: () => ({
    left: troopsPicture("infantry", "archer"),
    centre: buildingPicture("wall", 9),
    right: troopsPicture("cavalry", "infantry"),
  }),
  neighbours: () => ({
    left: folkPicture(3),
    centre: castle({ player: 2, bot: true }, 5),
    right: troopsPicture("archer", "infantry"),
  }),
  circles: () => ({
    left: castle({ player: 2, circle: 1 }, 2),
    centre: castle({ player: 3, circle: 1 }, 9),
    right: castle(READER, 5),
  }),
};
