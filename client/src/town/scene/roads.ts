/** The paths that the townsfolk tread from each door to the gate. They are only a picture, and no rule knows them. */
import { between, distance, type Point, plus } from "../../base/canvas/geometry.ts";
import type { Cell, Footprint, Size, Town } from "../../base/scenes/town.ts";
import { cellsOf } from "./placement.ts";

/** Cells between the grid and the wall: a lane on which nothing can be built. */
export const LANE = 1;

/** From a cell of its building to the first road that it meets, or to the gate. */
export type Road = readonly Cell[];

/** No grid comes near this many cells a side. */
const KEYS_IN_ROW = 4096;

export const cellKey = ({ x, y }: Cell): number => y * KEYS_IN_ROW + x;

/** The cell of the lane just inside the gate. */
export const gateCell = ({ width, height }: Size): Cell => ({ x: Math.floor(width / 2) + 1, y: height });

const STEPS: readonly Cell[] = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** The middle of the front, and after it any other cell, should a neighbour stand against the front. */
const doorsOf = (place: Footprint): Cell[] => [
  { x: place.x + Math.floor(place.width / 2), y: place.y + place.height - 1 },
  ...cellsOf(place).reverse(),
];

interface Way {
  readonly end: Cell;
  readonly before?: Way;
}

const cellsAlong = ({ end, before }: Way): Cell[] => (before ? [...cellsAlong(before), end] : [end]);

/** The shortest way from a door to a trodden cell; null for a door that is walled in. */
function wayFrom(door: Cell, open: (cell: Cell) => boolean, trodden: ReadonlySet<number>): Road | null {
  const queue: Way[] = [{ end: door }];
  const seen = new Set<number>();
  for (const way of queue) {
    if (trodden.has(cellKey(way.end))) return cellsAlong(way);
    for (const step of STEPS) {
      const next = plus(way.end, step);
      if (seen.has(cellKey(next)) || !open(next)) continue;
      seen.add(cellKey(next));
      queue.push({ end: next, before: way });
    }
  }
  return null;
}

/** Older buildings go first, so that a new one adds a path and seldom moves the others. The square's is last. */
export function layRoads(
  { grid, buildings }: Pick<Town, "grid" | "buildings">,
  square: Footprint | null = null,
): Road[] {
  const built = new Set(buildings.flatMap(cellsOf).map(cellKey));
  const open = (cell: Cell): boolean =>
    Math.min(cell.x, cell.y) >= -LANE &&
    cell.x < grid.width + LANE &&
    cell.y < grid.height + LANE &&
    !built.has(cellKey(cell));
  const trodden = new Set([cellKey(gateCell(grid))]);
  const roads: Road[] = [];
  const oldestFirst = [...buildings].sort((a, b) => a.id - b.id);
  for (const building of square ? [...oldestFirst, square] : oldestFirst) {
    const door = doorsOf(building).find((cell) => STEPS.some((step) => open(plus(cell, step))));
    const road = door && wayFrom(door, open, trodden);
    if (!road || road.length < 2) continue;
    roads.push(road);
    for (const cell of road.slice(1)) trodden.add(cellKey(cell));
  }
  return roads;
}

/** The middle line of a road on the grid, with its corners rounded. */
export function centreLine(road: Road): Point[] {
  let line = road.map(({ x, y }): Point => ({ x: x + 0.5, y: y + 0.5 }));
  for (let pass = 0; pass < 2; pass++) {
    line = line.flatMap((point, i, all) => {
      const [before, after] = [all[i - 1], all[i + 1]];
      return before && after ? [between(point, before, 0.25), between(point, after, 0.25)] : [point];
    });
  }
  return line;
}

/** The point so many cells along a line; its end, if the line is shorter. */
export function pointAlong(line: readonly Point[], cells: number): Point {
  let at = line[0] ?? { x: 0, y: 0 };
  let left = cells;
  for (const next of line) {
    const step = distance(at, next);
    if (step > left) return between(at, next, Math.max(0, left) / step);
    left -= step;
    at = next;
  }
  return at;
}
