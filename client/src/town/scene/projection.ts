/** Cells of the town, points of its picture and points of the canvas. */
import { CELL, project, unproject } from "../../base/art/space.ts";
import { type Camera, toCanvas } from "../../base/canvas/camera.ts";
import { type Extent, type Point, times } from "../../base/canvas/geometry.ts";
import type { Cell, Footprint } from "../../base/scenes/town.ts";

/** Where a place on the grid, in cells and their fractions, is drawn. */
export const gridToPicture = ({ x, y }: Point): Point => project([x * CELL, y * CELL]);

export const pictureToGrid = (point: Point): Point => times(unproject(point), 1 / CELL);

export function cellAt(point: Point): Cell {
  const { x, y } = pictureToGrid(point);
  return { x: Math.floor(x), y: Math.floor(y) };
}

export const centreOf = ({ x, y, width, height }: Footprint): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

/** The far, right, near and left corners in the picture. */
export const cornersOf = ({ x, y, width, height }: Footprint): Point[] =>
  [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ].map(gridToPicture);

/** The middle of a cell, in CSS pixels from the canvas's top left corner. */
export const cellToCanvas = (cell: Cell, camera: Camera, canvas: Extent): Point =>
  toCanvas(camera, canvas, gridToPicture({ x: cell.x + 0.5, y: cell.y + 0.5 }));
