/** Lines and colours laid on the cells: the grid, the ghost's cells and the ring around a chosen building. */
import { BLOCKED, FREE } from "../art/marks";
import { palette, translucent } from "../art/palette";
import { polygon, polyline, repeat } from "../art/pen";
import type { Drawing } from "../canvas/shapes";
import { cellsOf, fits, isFree } from "./placement";
import { cornersOf, gridToPicture } from "./projection";
import type { Footprint, Ghost, Town } from "./types";

const GRID_LINE = translucent(palette.white, 0.5);

export function gridLines({ grid, buildings }: Town): Drawing {
  const { width, height } = grid;
  const rule = (x: number, y: number, toX: number, toY: number): Drawing =>
    polyline([gridToPicture({ x, y }), gridToPicture({ x: toX, y: toY })], 0.8, GRID_LINE);
  return [
    repeat(width + 1, (x) => rule(x, 0, x, height)),
    repeat(height + 1, (y) => rule(0, y, width, y)),
    buildings.map((building) =>
      polygon(cornersOf(building), translucent(palette.bark, 0.38), 1, palette.bark),
    ),
  ];
}

export const ring = (place: Footprint, colour: string): Drawing => [
  polygon(cornersOf(place), null, 4.6),
  polygon(cornersOf(place), null, 2.8, colour),
];

/** All green, or all red with the cells at fault the reddest. */
export function ghostCells(town: Town, ghost: Ghost): Drawing {
  const free = isFree(town, ghost);
  const colour = free ? FREE : BLOCKED;
  return [
    cellsOf(ghost).map((cell) => {
      const opacity = !free && fits(town, cell, ghost.moving) ? 0.5 : 0.85;
      return polygon(cornersOf(cell), translucent(colour, opacity), 0.9, palette.white);
    }),
    ring(ghost, colour),
  ];
}
