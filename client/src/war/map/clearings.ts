/** Keeps trees and flocks from under landmarks, though the ground is baked apart from them. */
import type { MapObject } from "../../base/api/types.ts";
import { tileAt, tilesIn, tileToPicture } from "../../base/art/map/grid.ts";
import { footingOf } from "../../base/art/map/index.ts";
import type { Point } from "../../base/canvas/geometry.ts";

const MOST_KNOWN = 20_000;
/** Units of the picture kept clear around a landmark, and more in front, where a tree would reach up under it. */
const ROOM = { around: 8, front: 30 };

const keyOf = ({ x, y }: Point): number => y * 2 ** 16 + x;

export class Clearings {
  private readonly known = new Map<number, MapObject["kind"]>();

  /** Gives those that are new, which any bitmap so far was baked without. */
  learn(landmarks: readonly MapObject[]): MapObject[] {
    if (this.known.size > MOST_KNOWN) this.known.clear();
    const fresh = landmarks.filter((landmark) => !this.known.has(keyOf(landmark)));
    for (const landmark of fresh) this.known.set(keyOf(landmark), landmark.kind);
    return fresh;
  }

  /** Whether something may grow at this point of the picture. */
  isFree(point: Point): boolean {
    const { x, y } = tileAt(point);
    return tilesIn({ left: x - 1, top: y - 1, right: x + 1, bottom: y + 1 }).every((tile) => {
      const kind = this.known.get(keyOf(tile));
      if (!kind) return true;
      const { across, up } = footingOf(kind);
      const middle = tileToPicture(tile);
      const depth = up + (point.y > middle.y ? ROOM.front : ROOM.around);
      return Math.hypot((point.x - middle.x) / (across + ROOM.around), (point.y - middle.y) / depth) > 1;
    });
  }
}
