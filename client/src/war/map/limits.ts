import { TILE, tileToPicture } from "../../base/art/map/grid.ts";
import type { CameraLimits } from "../../base/canvas/camera.ts";
import { clamp, type Extent } from "../../base/canvas/geometry.ts";
import { MOST_RADIUS } from "./atlas.ts";

const LEAST_SCALE = 0.36;
const MOST_SCALE = 2;
/** Tiles along either side of the widest view: one square of the `map` view holds it, with room to pan. */
const WIDEST_VIEW = 2 * MOST_RADIUS - 20;
/** Tiles of sea past the map's edge, enough for any view of its corner. */
const SEA = WIDEST_VIEW;

export function mapLimits(size: number, canvas: Extent): CameraLimits {
  const last = tileToPicture({ x: size - 1, y: size - 1 });
  const sea = tileToPicture({ x: SEA, y: SEA });
  return {
    picture: { left: -sea.x, top: -sea.y, right: last.x + sea.x, bottom: last.y + sea.y },
    leastScale: Math.max(LEAST_SCALE, canvas.width / sea.x, canvas.height / sea.y),
    mostScale: MOST_SCALE,
    hold: ({ x, y }) => ({ x: clamp(x, 0, last.x), y: clamp(y, 0, last.y) }),
  };
}

/** Seven tiles across a phone show a city's own camp; a wider screen shows more, and larger. */
export const openingScale = (canvas: Extent): number =>
  clamp(Math.min(canvas.width, canvas.height) / (7 * TILE.width), 0.75, 1);
