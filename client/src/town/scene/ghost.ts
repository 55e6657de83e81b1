/** Where a tap, a drag or an arrow key sends the ghost. */
import { clamp, minus, type Point } from "../../base/canvas/geometry.ts";
import type { Cell, Footprint, Size } from "../../base/scenes/town.ts";
import { cornerAround } from "./placement.ts";
import { cellAt, pictureToGrid } from "./projection.ts";

/** The ghost may cross the fence, to show red there, but not wander off into the forest. */
const nearTown = (corner: Cell, ghost: Size, grid: Size): Cell => ({
  x: clamp(corner.x, -ghost.width, grid.width),
  y: clamp(corner.y, -ghost.height, grid.height),
});

export const afterTap = (ghost: Footprint, grid: Size, at: Point): Cell =>
  nearTown(cornerAround(cellAt(at), ghost), ghost, grid);

export const afterStep = (ghost: Footprint, grid: Size, step: Point): Cell =>
  nearTown({ x: ghost.x + Math.round(step.x), y: ghost.y + Math.round(step.y) }, ghost, grid);

/** `ghost` is where it stood when it was grabbed, so the same part of it stays under the finger. */
export const afterDrag = (ghost: Footprint, grid: Size, from: Point, to: Point): Cell =>
  afterStep(ghost, grid, pictureToGrid(minus(to, from)));
