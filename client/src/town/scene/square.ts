/** The square where the idle gather. It is only a picture, and moves aside for a building. */
import { scenery } from "../../base/art/country/scenery.ts";
import { COSTUMES, idler, POSES } from "../../base/art/folk.ts";
import { mirror } from "../../base/art/pen.ts";
import { distance, plus } from "../../base/canvas/geometry.ts";
import { memo } from "../../base/canvas/memo.ts";
import type { Footprint, Town } from "../../base/scenes/town.ts";
import { type Actor, actorAt, figuresFor } from "./cast.ts";
import { figureReel, still } from "./models.ts";
import { cellsOf, fits, intersect } from "./placement.ts";
import { cellKey, type Road } from "./roads.ts";

const SIDE = 3;
/** In cells from its far corner, in the order in which they fill. People stand in twos, face to face. */
const PLACES = [
  { x: 1.1, y: 2.2 },
  { x: 1.6, y: 1.8 },
  { x: 2.2, y: 1.5 },
  { x: 2.6, y: 1.1 },
  { x: 1.9, y: 2.8 },
  { x: 2.5, y: 2.4 },
  { x: 0.4, y: 2.6 },
  { x: 1.2, y: 1.2 },
] as const;

/** The free cells nearest the Town Hall's left hand that no building hides; null in a town with no room. */
export function squareOf(town: Town, roads: readonly Road[]): Footprint | null {
  const hall = town.buildings.find(({ type }) => type === "town_hall");
  if (!hall) return null;
  const wanted = { x: hall.x - SIDE - 1, y: hall.y + hall.height - 2 };
  const trodden = new Set(roads.flat().map(cellKey));
  const drawback = (place: Footprint): number => {
    const front = { ...place, x: place.x + 2, y: place.y + 2 };
    const hiding = town.buildings.filter((building) => intersect(building, front));
    return (
      distance(place, wanted) +
      5 * hiding.length +
      3 * cellsOf(place).filter((cell) => trodden.has(cellKey(cell))).length
    );
  };
  const free = cellsOf({ x: 0, y: 0, ...town.grid })
    .map((cell) => ({ ...cell, width: SIDE, height: SIDE }))
    .filter((place) => fits(town, place))
    .map((place) => ({ place, drawback: drawback(place) }));
  return free.sort((a, b) => a.drawback - b.drawback)[0]?.place ?? null;
}

const idlerReel = memo((costume: number, facesLeft: boolean) =>
  figureReel(POSES, 520, (pose) => (facesLeft ? mirror(idler(costume, pose)) : idler(costume, pose))),
);

export function idlers(idle: number, square: Footprint): Actor[] {
  return PLACES.slice(0, figuresFor(idle, "idle", PLACES.length)).map((place, i) =>
    actorAt(plus(square, place), [
      { reel: idlerReel((i + (i >> 2)) % COSTUMES, i % 2 === 1), at: { x: 0, y: i / 100 } },
    ]),
  );
}

/** A well, and a stall that is bare in a famine. */
export const furniture = (square: Footprint, starving: boolean): Actor[] => [
  actorAt(plus(square, { x: 0.45, y: 1.6 }), [still(scenery("well", 0, starving))]),
  actorAt(plus(square, { x: 1.6, y: 0.4 }), [still(scenery("stall", 0, starving))]),
];
