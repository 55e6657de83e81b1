/** Every building's picture, by type and level. */

import type { BuildingType } from "../../api/types.ts";
import type { Size } from "../../canvas/geometry.ts";
import { memo } from "../../canvas/memo.ts";
import { type Drawing, sprite, toSvg } from "../../canvas/shapes.ts";
import { flag } from "../parts/crowns.ts";
import { outlined } from "../pen.ts";
import { stand } from "../space.ts";
import { barracks } from "./barracks.ts";
import { farm, sails } from "./farm.ts";
import { granary } from "./granary.ts";
import { house } from "./house.ts";
import { market } from "./market.ts";
import { goldMine, metalMine } from "./mine.ts";
import { type Design, type Look, lookAt, type Plan } from "./plan.ts";
import { quarry } from "./quarry.ts";
import { sawmill } from "./sawmill.ts";
import { smithy } from "./smithy.ts";
import { wallTower } from "./tower.ts";
import { townHall } from "./town-hall.ts";
import { warehouse } from "./warehouse.ts";

interface Entry extends Size {
  readonly design: Design;
  readonly variants?: number;
}

/** `width` and `height` are the cells that a design is drawn for; a realm's balance may give it others. */
export const DESIGNS: Readonly<Record<BuildingType, Entry>> = {
  town_hall: { design: townHall, width: 4, height: 4 },
  house: { design: house, width: 2, height: 2, variants: 3 },
  farm: { design: farm, width: 3, height: 3 },
  sawmill: { design: sawmill, width: 3, height: 2 },
  quarry: { design: quarry, width: 3, height: 3 },
  metal_mine: { design: metalMine, width: 2, height: 2 },
  gold_mine: { design: goldMine, width: 2, height: 2 },
  warehouse: { design: warehouse, width: 3, height: 2 },
  granary: { design: granary, width: 2, height: 2 },
  barracks: { design: barracks, width: 3, height: 3 },
  wall: { design: wallTower, width: 2, height: 2 },
  smithy: { design: smithy, width: 3, height: 2 },
  market: { design: market, width: 3, height: 3 },
};

/** The whole building at rest, with its flags and sails. */
export const portrait = (plan: Plan): Drawing => [
  outlined(plan.body),
  (plan.flags ?? []).map((spot) => stand(spot, flag(0))),
  plan.sails ? stand(plan.sails, sails(0)) : [],
];

const pictureAt = memo((type: BuildingType, look: Look): string => {
  const svg = toSvg(sprite(portrait(DESIGNS[type].design(look, 0))));
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
});

/** A URL for an `<img>`. */
export const buildingPicture = (type: BuildingType, level: number): string => pictureAt(type, lookAt(level));
