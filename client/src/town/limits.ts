/** Where the town's camera starts, and how far it may go. */
import { aim, type Camera, type CameraLimits } from "../canvas/camera.ts";
import { clamp, type Extent, enclose, middle, type Point, type Rect } from "../canvas/geometry.ts";
import { centreOf, cornersOf, gridToPicture, pictureToGrid } from "./projection.ts";
import type { Size, Town } from "./types.ts";

const MOST_SCALE = 2.4;
/** The opening view reaches up to here if it can, to take in the sunset over the forest. */
const SKY_SHOWN = -205;

/** CSS pixels: a phone on its side draws back further, so that the Town Hall keeps its dome. */
const LOW_VIEW = 380;
/** Units of the picture by which roofs rise over the farthest cells. */
const ROOFS = 110;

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

/** Shows every building if they stay large enough to tap, and the sky above them if there is room. */
export function openingCamera({ grid, buildings }: Town, canvas: Extent, uncovered: Rect): Camera {
  const built = buildings.length > 0 ? enclose(buildings.flatMap(cornersOf)) : townBounds(grid);
  const [width, height] = [uncovered.right - uncovered.left, uncovered.bottom - uncovered.top];
  const bottom = built.bottom + 40;
  const fitting = Math.min(width / (built.right - built.left + 8), height / (bottom - SKY_SHOWN));
  const scale = clamp(fitting, height < LOW_VIEW ? 0.7 : 0.8, 1.5);
  const underSky = SKY_SHOWN + height / scale / 2;
  const y = Math.max(underSky, Math.min(bottom - height / scale / 2, middle(built).y - ROOFS / 2));
  // A town that is wider than the view is centred on its Town Hall, as nearly as its edges allow.
  const hall = buildings.find(({ type }) => type === "town_hall");
  const spare = Math.max(0, built.right - built.left - width / scale) / 2;
  const x = clamp(
    hall ? gridToPicture(centreOf(hall)).x : 0,
    middle(built).x - spare,
    middle(built).x + spare,
  );
  return aim(canvas, { x, y }, middle(uncovered), scale);
}
