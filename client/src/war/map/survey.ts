/** What stands in the square of the map around the part in view. */

import type { MapObject } from "../../base/api/types.ts";
import { clamp, middle, type Rect } from "../../base/canvas/geometry.ts";
import { MOST_RADIUS, type Square } from "./atlas.ts";

/** Tiles fetched beyond the view, so that a short pan asks for nothing. */
const SPARE = 8;

/** Strangers' lairs, which the player can do nothing with, would bury a late season's map. */
const matters = ({ kind, missions }: MapObject): boolean => kind !== "lair" || missions.length > 0;

export class Survey {
  /** From the north, which is the order of painting. */
  landmarks: readonly MapObject[] = [];
  private square: Square | null = null;

  constructor(
    private readonly size: number,
    private readonly fetchLandmarks: (square: Square) => Promise<readonly MapObject[]>,
  ) {}

  covers(tiles: Rect): boolean {
    if (!this.square) return false;
    const needed = this.around(tiles, 0);
    const [across, down] = [Math.abs(needed.x - this.square.x), Math.abs(needed.y - this.square.y)];
    const part = this.onMap(tiles);
    const { x, y, radius } = this.square;
    const inside = Math.max(x - part.left, part.right - x, y - part.top, part.bottom - y) <= radius;
    // A view wider than any square has all that it can get once the square is in its middle.
    return inside || (radius === MOST_RADIUS && across === 0 && down === 0);
  }

  async load(tiles: Rect): Promise<void> {
    const square = this.around(tiles, SPARE);
    this.landmarks = (await this.fetchLandmarks(square))
      .filter(matters)
      .sort((a, b) => a.y - b.y || a.x - b.x);
    this.square = square;
  }

  /** Whether a camp or a node should be back by this game time. */
  isOverdue(time: number): boolean {
    return this.landmarks.some(({ back_at }) => back_at !== undefined && back_at <= time);
  }

  private onMap({ left, top, right, bottom }: Rect): Rect {
    const held = (coordinate: number): number => clamp(coordinate, 0, this.size - 1);
    return { left: held(left), top: held(top), right: held(right), bottom: held(bottom) };
  }

  private around(tiles: Rect, spare: number): Square {
    const part = this.onMap(tiles);
    const { x, y } = middle(part);
    const radius = Math.ceil(Math.max(part.right - x, part.bottom - y)) + spare;
    return { x: Math.round(x), y: Math.round(y), radius: Math.min(radius, MOST_RADIUS) };
  }
}
