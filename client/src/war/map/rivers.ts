/**
 * The server makes meadow of every tile where something stands or may one day stand, which cuts rivers
 * and pricks lakes. For the picture the water is made whole again, and what stands there gets an island.
 */

import type { Terrain } from "../../base/api/types.ts";
import { type Ground, type Land, patchOf, tilesIn } from "../../base/art/map/grid.ts";
import { type Point, plus } from "../../base/canvas/geometry.ts";

const GROUNDS: Readonly<Record<string, Ground>> = { ".": "meadow", f: "forest", h: "hills", w: "water" };
const SIDES = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];
/** The most tiles of meadow that a river is carried across. */
const WIDEST_GAP = 3;

const keyOf = ({ x, y }: Point): string => `${x},${y}`;
const beside = (tile: Point): Point[] => SIDES.map((side) => plus(tile, side));

type Test = (tile: Point) => boolean;

/** The water joined to this tile within a few steps; a river that bends back is not another river. */
function reach(start: Point, isWater: Test): Set<string> {
  const seen = new Set([keyOf(start)]);
  let front = [start];
  for (let step = 0; step < 2 * WIDEST_GAP + 3; step++) {
    front = front.flatMap(beside).filter((tile) => isWater(tile) && seen.size < seen.add(keyOf(tile)).size);
  }
  return seen;
}

/** The shortest way over meadow from a river's loose end to other water. */
function gapFrom(end: Point, isWater: Test, isMeadow: Test): Point[] {
  const own = reach(end, isWater);
  const meetsOther = (tile: Point) => beside(tile).some((next) => isWater(next) && !own.has(keyOf(next)));
  let ways: Point[][] = [[]];
  for (let length = 1; length <= WIDEST_GAP; length++) {
    ways = ways.flatMap((way) =>
      beside(way[0] ?? end)
        .filter(isMeadow)
        .map((tile) => [tile, ...way]),
    );
    const found = ways.find(([last]) => last && meetsOther(last));
    if (found) return found;
  }
  return [];
}

export function mendRivers({ x: left, y: top, width, height, tiles }: Terrain): Land {
  const area = { left, top, right: left + width - 1, bottom: top + height - 1 };
  const given = patchOf((x, y) => GROUNDS[tiles.charAt((y - top) * width + x - left)] ?? "meadow", area);
  const isWater: Test = ({ x, y }) => given(x, y) === "water";
  const isMeadow: Test = ({ x, y }) => given(x, y) === "meadow";
  // A chunk arrives in mid-pan, and most of it is dry: only a tile with water in it or before it can matter.
  const mayFlood: Test = ({ x, y }) =>
    given(x, y) === "water" || given(x - 1, y) === "water" || given(x, y - 1) === "water";
  const flooded = tilesIn(area)
    .filter(mayFlood)
    .flatMap((tile) => {
      const [east, west, south, north] = beside(tile).map(isWater);
      if (isMeadow(tile)) return (east && west) || (south && north) ? [tile] : [];
      const isLooseEnd = isWater(tile) && [east, west, south, north].filter(Boolean).length <= 2;
      return isLooseEnd ? gapFrom(tile, isWater, isMeadow) : [];
    });
  const mended = new Set(flooded.map(({ x, y }) => y * width + x));
  return patchOf((x, y) => (mended.has(y * width + x) ? "water" : given(x, y)), area);
}
