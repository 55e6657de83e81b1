/** Where the town's camera starts, and how far it may go. */
import { aim, type Camera, type CameraLimits } from "../../base/canvas/camera.ts";
import { clamp, type Extent, enclose, middle, type Point, type Rect } from "../../base/canvas/geometry.ts";
import type { Size, Town } from "../../base/scenes/town.ts";
import { cornersOf, gridToPicture, pictureToGrid } from "./projection.ts";

const MOST_SCALE = 2.4;
/** The opening view reaches up to here if it can, to take in the sunset over the forest. */
const SKY_SHOWN = -205;
/** It draws back as far as this scale to keep the sky from the sun down. */
const SUNSET = { top: -140, leastScale: 0.62 };

/** CSS pixels: a phone on its side draws back further, so that the Town Hall keeps its dome. */
const LOW_VIEW = 380;
/** Units of the picture by which roofs rise over the farthest cells. */
const ROOFS = 110;
/** And those that are shown before the Town Hall. */
const FORECOURT = 90;

const townBounds = (grid: Size): Rect => enclose(cornersOf({ x: 0, y: 0, ...grid }));

/** The town with all the country that is drawn around it. */
export function pictureBounds(grid: Size): Rect {
  const { left, right, bottom } = townBounds(grid);
  return { left: left - 800, top: -800, right: right + 800, bottom: bottom + 900 };
}

export function townLimits(grid: Size, canvas: Extent): CameraLimits {
  const { left, right, bottom } = townBounds(grid);
  const whole = Math.min(canvas.width / (right - left), (0.7 * canvas.height) / bottom);
  return {
    picture: pictureBounds(grid),
    leastScale: Math.min(whole, 1),
    mostScale: MOST_SCALE,
    hold(point) {
      const { x, y } = pictureToGrid(point);
      return gridToPicture({ x: clamp(x, 0, grid.width), y: clamp(y, 0, grid.height) });
    },
  };
}

/** Where build mode first looks. The opening view's middle is behind the Town Hall, which would hide a house. */
export const buildingSite = ({ width, height }: Size): Point =>
  gridToPicture({ x: width * 0.73, y: height * 0.73 });

/** Shows every building, or the Town Hall of a town too wide for that, and the sunset unless the view is too low. */
export function openingCamera({ grid, buildings }: Town, canvas: Extent, uncovered: Rect): Camera {
  const built = buildings.length > 0 ? enclose(buildings.flatMap(cornersOf)) : townBounds(grid);
  const hall = buildings.find(({ type }) => type === "town_hall");
  const heart = hall ? enclose(cornersOf(hall)) : built;
  const [width, height] = [uncovered.right - uncovered.left, uncovered.bottom - uncovered.top];
  const [breadth, bottom] = [built.right - built.left, built.bottom + 40];
  const fitting = Math.min(width / (breadth + 8), height / (bottom - SKY_SHOWN));
  const usual = clamp(fitting, height < LOW_VIEW ? 0.7 : 0.8, 1.5);
  const foot = breadth * usual > width ? heart.bottom + FORECOURT : bottom;
  const withSunset = height / (foot - SUNSET.top);
  const isVista = withSunset >= SUNSET.leastScale;
  const scale = isVista ? Math.min(usual, withSunset) : usual;
  const reach = height / scale / 2;
  const centred = Math.min(bottom - reach, middle(built).y - ROOFS / 2);
  const y = Math.max(SKY_SHOWN + reach, isVista ? Math.min(centred, SUNSET.top + reach) : centred);
  // A town that is wider than the view is centred on its Town Hall, as nearly as its edges allow.
  const spare = Math.max(0, breadth - width / scale) / 2;
  const x = clamp(middle(heart).x, middle(built).x - spare, middle(built).x + spare);
  return aim(canvas, { x, y }, middle(uncovered), scale);
}
