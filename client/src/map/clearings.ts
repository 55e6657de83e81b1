/** Keeps trees and flocks from under landmarks, though the ground is baked apart from them. */
import type { MapObject } from "../api/types.ts";
import { FOOTING } from "../art/map";
import { holds, tileAt, tilesIn, tileToPicture } from "../art/map/grid";
import type { Point, Rect } from "../canvas/geometry";

/** More than the ground keeps bitmaps for. */
const MOST_BAKED = 200;
const MOST_KNOWN = 20_000;
/** Units of the picture kept clear around a landmark, and more in front, where a tree would reach up under it. */
const ROOM = { around: 8, front: 30 };

const keyOf = ({ x, y }: Point): number => y * 2 ** 16 + x;

export class Clearings {
  private readonly known = new Map<number, MapObject["kind"]>();
  /** In tiles: every landmark that bears on a bitmap stands within its rectangle. */
  private baked: Rect[] = [];

  /** Tells whether some bitmap was baked without one of these, and so must be baked again. */
  learn(landmarks: readonly MapObject[]): boolean {
    if (this.known.size > MOST_KNOWN) this.known.clear();
    const fresh = landmarks.filter((landmark) => !this.known.has(keyOf(landmark)));
    for (const landmark of fresh) this.known.set(keyOf(landmark), landmark.kind);
    const spoiled = fresh.some((landmark) => this.baked.some((tiles) => holds(tiles, landmark)));
    if (spoiled) this.baked = [];
    return spoiled;
  }

  bakedFor(tiles: Rect): void {
    this.baked = [...this.baked.slice(-MOST_BAKED), tiles];
  }

  /** Whether something may grow at this point of the picture. */
  isFree(point: Point): boolean {
    const { x, y } = tileAt(point);
    return tilesIn({ left: x - 1, top: y - 1, right: x + 1, bottom: y + 1 }).every((tile) => {
      const kind = this.known.get(keyOf(tile));
      if (!kind) return true;
      const { across, up } = FOOTING[kind];
      const middle = tileToPicture(tile);
      const depth = up + (point.y > middle.y ? ROOM.front : ROOM.around);
      return Math.hypot((point.x - middle.x) / (across + ROOM.around), (point.y - middle.y) / depth) > 1;
    });
  }
}
