import type { MapObject } from "../api/types.ts";
import { FOOTING } from "../art/map";
import { tileToPicture } from "../art/map/grid";
import { distance, type Point } from "../canvas/geometry";

/** CSS pixels: however far the map is zoomed out, a tap this near a thing takes it. */
const FINGER = 26;
/** A landmark rises from its tile, so the middle of its picture is this share of its reach higher. */
const RISE = 0.15;

/** The landmark that a tap at this point of the picture means. */
export function landmarkAt(
  landmarks: readonly MapObject[],
  point: Point,
  scale: number,
): MapObject | undefined {
  let best: MapObject | undefined;
  let least = 1;
  for (const landmark of landmarks) {
    const reach = Math.max(FOOTING[landmark.kind].across * 1.15, FINGER / scale);
    const { x, y } = tileToPicture(landmark);
    const share = distance(point, { x, y: y - reach * RISE }) / reach;
    if (share <= least) [best, least] = [landmark, share];
  }
  return best;
}

export const touches = (thing: Point, point: Point, scale: number): boolean =>
  distance(thing, point) <= FINGER / Math.min(scale, 1);
