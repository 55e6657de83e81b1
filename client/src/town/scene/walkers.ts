/** The idle, who stroll up and down the paths, and the crows that circle over a famine. */
import { chance } from "../../base/art/chance.ts";
import { COSTUMES, crow, POSES, walker } from "../../base/art/folk.ts";
import { mirror, repeat } from "../../base/art/pen.ts";
import { type Point, plus } from "../../base/canvas/geometry.ts";
import { memo } from "../../base/canvas/memo.ts";
import { type Actor, actorAt, figuresFor } from "./cast.ts";
import { figureReel, reel } from "./models.ts";
import { gridToPicture } from "./projection.ts";
import { centreLine, pointAlong, type Road } from "./roads.ts";

const MOST_WALKERS = 12;
/** Cells a millisecond. */
const PACE = 0.00042;
/** A walker turns back this many cells short of a road's start, which is inside a building. */
const DOORSTEP = 0.8;
const CROWS = 9;

const walkerReel = memo((costume: number, facesLeft: boolean) =>
  figureReel(POSES, 200, (pose) => (facesLeft ? mirror(walker(costume, pose)) : walker(costume, pose))),
);
const crowReel = memo(() => reel(POSES, 130, crow));

/** Where each walker is at a time. The longest roads are taken first. */
export function walkers(idle: number, roads: readonly Road[]): ((time: number) => Actor)[] {
  const long = roads.filter((road) => road.length > 3).sort((a, b) => b.length - a.length);
  const room = Math.floor(long.flat().length / 3);
  return repeat(figuresFor(idle, "idle", Math.min(MOST_WALKERS, room)), (i) => {
    const road = long[i % (long.length + 1)] ?? long[0] ?? [];
    const line = centreLine(road);
    const length = road.length - 1.4 - DOORSTEP;
    const placeAt = (time: number): Point => {
      const gone = (time * PACE * (0.8 + chance(i) * 0.4) + i * 0.618 * 2 * length + 1) % (2 * length);
      return pointAlong(line, DOORSTEP + length - Math.abs(length - gone));
    };
    return (time) => {
      const place = placeAt(time);
      const facesLeft = gridToPicture(placeAt(time + 50)).x < gridToPicture(place).x;
      return actorAt(place, [{ reel: walkerReel(i % COSTUMES, facesLeft), at: { x: 0, y: 0 } }]);
    };
  });
}

/** `over` is a point of the picture. */
export const crows = (over: Point, time: number): Actor[] =>
  repeat(CROWS, (i) => {
    const angle = time / (2600 + i * 170) + i * 2.4;
    const reach = 70 + i * 13;
    const at = { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach * 0.4 - 150 + chance(i) * 90 };
    return { at: plus(over, at), depth: Infinity, parts: [{ reel: crowReel(), at: { x: 0, y: 0 } }] };
  });
