/** Everything that stands in the town, and the order in which it is drawn. */

import { chance } from "../../base/art/chance.ts";
import { type Scenery, scenery, VARIANTS } from "../../base/art/country/scenery.ts";
import { POSES, sheep } from "../../base/art/folk.ts";
import { mirror } from "../../base/art/pen.ts";
import type { Point } from "../../base/canvas/geometry.ts";
import { memo } from "../../base/canvas/memo.ts";
import type { Cell, Footprint, Town, TownBuilding } from "../../base/scenes/town.ts";
import { isBare } from "../../base/scenes/town.ts";
import { buildingModel, type Part, recruitReel, reel, still } from "./models.ts";
import { cellsOf, intersect } from "./placement.ts";
import { centreOf, gridToPicture } from "./projection.ts";
import { cellKey, type Road } from "./roads.ts";

export interface Actor {
  /** Its origin in the picture. */
  readonly at: Point;
  /** Greater is nearer the viewer. */
  readonly depth: number;
  readonly parts: readonly Part[];
  /** The building that it shows, if it is one. */
  readonly building?: TownBuilding;
}

/** For footprints that are square or nearly so, the one whose middle is nearer never goes behind. */
export const depthAt = ({ x, y }: Point): number => x + y;
export const farFirst = (a: Actor, b: Actor): number => a.depth - b.depth;

export const actorAt = (place: Point, parts: readonly Part[]): Actor => ({
  at: gridToPicture(place),
  depth: depthAt(place),
  parts,
});

/** One figure stands for this many people. */
const PEOPLE_TO_A_FIGURE = { soldiers: 10, recruits: 5, idle: 25, newcomers: 3 } as const;

export const figuresFor = (people: number, kind: keyof typeof PEOPLE_TO_A_FIGURE, most: number): number =>
  Math.min(Math.ceil(people / PEOPLE_TO_A_FIGURE[kind]), most);

export function crewSize(building: TownBuilding, soldiers: number, posts: number): number {
  if (building.type === "barracks") return figuresFor(soldiers, "soldiers", posts);
  return Math.min(Math.ceil(building.staffed * posts), posts);
}

export function buildingActor(building: TownBuilding, town: Town): Actor {
  const model = buildingModel(building, building.id);
  // Recruits drill in the front rank.
  const front = building.type === "barracks" ? model.crew.slice(model.crew.length / 2) : [];
  const drilling = front
    .slice(0, figuresFor(town.recruits ?? 0, "recruits", front.length))
    .map(({ at }) => ({ at, reel: recruitReel() }));
  const posts = model.crew.length - (drilling.length > 0 ? front.length : 0);
  const crew = [...model.crew.slice(0, crewSize(building, town.soldiers, posts)), ...drilling];
  const idle = model.crew.length > 0 && crew.length === 0;
  const stopped = (part: Part): Part => ({ ...part, reel: { ...part.reel, beat: Infinity } });
  return {
    at: gridToPicture(building),
    depth: depthAt(centreOf(building)),
    building,
    parts: [
      still(model.body),
      ...model.flags,
      ...(building.upgrading ? model.scaffolding() : []),
      ...(idle ? model.sails.map(stopped) : model.sails),
      ...crew.sort((a, b) => a.at.y - b.at.y),
      ...(idle || town.starving ? [] : model.smoke),
    ],
  };
}

const sheepReel = memo((facesLeft: boolean) =>
  reel(POSES, 700, (pose) => (facesLeft ? mirror(sheep(pose)) : sheep(pose))),
);

/** Trees gather toward the fence and sheep into flocks, which leaves the middle of the town open. */
function growthOn({ x, y }: Cell, { grid }: Town): Scenery | "sheep" | null {
  const fromFence = Math.min(x, y, grid.width - 1 - x, grid.height - 1 - y);
  const [roll, district] = [chance(x, y, 1), chance(Math.floor(x / 3), Math.floor(y / 3), 8)];
  if (roll < (fromFence < 3 ? 0.13 : 0.035)) return chance(x, y, 2) < 0.75 ? "birch" : "fir";
  if (district < 0.16 && roll > 0.66) return "sheep";
  if (district > 0.95 && roll > 0.85) return "haystack";
  if (roll > 0.955) return roll > 0.99 ? "rock" : "bush";
  return null;
}

/** What grows and grazes on free cells. It gives way to buildings and paths, and keeps from hiding them. */
export function greenery(town: Town, roads: readonly Road[], ...taken: (Footprint | null)[]): Actor[] {
  const places = [...town.buildings, ...taken.filter((place) => place !== null)];
  const trodden = new Set(roads.flat().map(cellKey));
  const clear = (cell: Cell, before: number): boolean =>
    !trodden.has(cellKey(cell)) &&
    places.every(
      (building) =>
        !intersect(building, {
          x: cell.x - before,
          y: cell.y - before,
          width: before + 1,
          height: before + 1,
        }),
    );
  return cellsOf({ x: 0, y: 0, ...town.grid }).flatMap((cell) => {
    const kind = growthOn(cell, town);
    if (!kind || !clear(cell, kind === "birch" || kind === "fir" ? 2 : 1)) return [];
    if (town.starving && (kind === "sheep" || kind === "haystack")) return [];
    const variant = Math.floor(chance(cell.x, cell.y, 3) * VARIANTS);
    const part =
      kind === "sheep"
        ? { reel: sheepReel(variant % 2 === 0), at: { x: 0, y: 0 } }
        : still(scenery(kind, variant, isBare(town)));
    const place = {
      x: cell.x + 0.3 + chance(cell.y, cell.x) * 0.4,
      y: cell.y + 0.3 + chance(cell.x, cell.y) * 0.4,
    };
    return [actorAt(place, [part])];
  });
}
