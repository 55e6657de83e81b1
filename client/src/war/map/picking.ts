import type { MapObject } from "../../base/api/types.ts";
import { tileToPicture } from "../../base/art/map/grid.ts";
import { footingOf } from "../../base/art/map/index.ts";
import { distance, type Point } from "../../base/canvas/geometry.ts";

/** CSS pixels: however far the map is zoomed out, a tap this near a thing takes it. */
const FINGER = 26;
/** A landmark rises from its tile, so the middle of its picture is this share of its reach higher. */
const RISE = 0.15;
/** Units of the picture. */
const AIM_REACH = 220;

/** The landmark that a tap at this point of the picture means. */
export function landmarkAt(
  landmarks: readonly MapObject[],
  point: Point,
  scale: number,
): MapObject | undefined {
  let best: MapObject | undefined;
  let least = 1;
  for (const landmark of landmarks) {
    const reach = Math.max(footingOf(landmark.kind).across * 1.15, FINGER / scale);
    const { x, y } = tileToPicture(landmark);
    const share = distance(point, { x, y: y - reach * RISE }) / reach;
    if (share <= least) [best, least] = [landmark, share];
  }
  return best;
}

/** The landmark that Enter opens, with this point of the picture in the middle of the view. */
export function landmarkNearest(landmarks: readonly MapObject[], point: Point): MapObject | undefined {
  const away = (landmark: MapObject): number => distance(tileToPicture(landmark), point);
  return landmarks.filter((landmark) => away(landmark) < AIM_REACH).sort((a, b) => away(a) - away(b))[0];
}

export const touches = (thing: Point, point: Point, scale: number): boolean =>
  distance(thing, point) <= FINGER / Math.min(scale, 1);
