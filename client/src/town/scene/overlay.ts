/** Lines and colours laid on the cells: the grid, the ghost's cells and the ring around a chosen building. */
import { BLOCKED, FREE } from "../../base/art/marks.ts";
import { palette, translucent } from "../../base/art/palette.ts";
import { line, place, polygon, polyline, repeat } from "../../base/art/pen.ts";
import type { Drawing } from "../../base/canvas/shapes.ts";
import type { Footprint, Ghost, Town } from "../../base/scenes/town.ts";
import { cellsOf, fits, isFree } from "./placement.ts";
import { centreOf, cornersOf, gridToPicture } from "./projection.ts";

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

export const ring = (cells: Footprint, colour: string): Drawing => [
  polygon(cornersOf(cells), null, 4.6),
  polygon(cornersOf(cells), null, 2.8, colour),
];

/** All green, or all red with the cells at fault crossed out. */
export function ghostCells(town: Town, ghost: Ghost): Drawing {
  const free = isFree(town, ghost);
  const colour = free ? FREE : BLOCKED;
  return [
    cellsOf(ghost).map((cell) => {
      const atFault = !fits(town, cell, ghost.moving);
      const corners = cornersOf(cell);
      return [
        polygon(corners, translucent(colour, free || atFault ? 0.85 : 0.5), 0.9, palette.white),
        atFault
          ? place(gridToPicture(centreOf(cell)), line("M-9 -5.6L9 5.6M-9 5.6L9 -5.6", 2, palette.white))
          : [],
      ];
    }),
    ring(ghost, colour),
  ];
}
