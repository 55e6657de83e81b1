/** A preview of where a building fits, for the ghost's colour. The server decides. */
import type { Cell, Footprint, Ghost, Size, Town } from "../../base/scenes/town.ts";

export const intersect = (a: Footprint, b: Footprint): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const cellsOf = ({ x, y, width, height }: Footprint): Footprint[] =>
  Array.from({ length: width * height }, (_, i) => ({
    x: x + (i % width),
    y: y + Math.floor(i / width),
    width: 1,
    height: 1,
  }));

/** Whether these cells are inside the town and under no building but the one being moved. */
export function fits({ grid, buildings }: Town, place: Footprint, moving?: number): boolean {
  const inside =
    place.x >= 0 &&
    place.y >= 0 &&
    place.x + place.width <= grid.width &&
    place.y + place.height <= grid.height;
  return inside && buildings.every((building) => building.id === moving || !intersect(building, place));
}

export const isFree = (town: Town, ghost: Ghost): boolean => fits(town, ghost, ghost.moving);

/** The lowest corner that puts a building's middle on this cell. A 2×2 building has the cell as its lowest corner. */
export const cornerAround = (cell: Cell, size: Size): Cell => ({
  x: cell.x - Math.floor((size.width - 1) / 2),
  y: cell.y - Math.floor((size.height - 1) / 2),
});

/** The lowest corner of the free place nearest to a cell; of equals, the one nearest the viewer, which nothing hides. */
export function nearestFree(town: Town, size: Size, near: Cell, moving?: number): Cell | null {
  const wanted = cornerAround(near, size);
  let best: Cell | null = null;
  let least = Infinity;
  for (const { x, y } of cellsOf({ x: 0, y: 0, ...town.grid })) {
    const away = (x - wanted.x) ** 2 + (y - wanted.y) ** 2;
    if (away <= least && fits(town, { x, y, width: size.width, height: size.height }, moving)) {
      best = { x, y };
      least = away;
    }
  }
  return best;
}
