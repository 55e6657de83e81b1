import { palette } from "../art/palette";
import { polygon } from "../art/pen";
import { insidePolygon, type Point } from "../canvas/geometry";
import type { Frame } from "../canvas/stage";
import { paint } from "../canvas/surface";
import { cornersOf } from "./projection";
import type { Ghost, Town, TownState } from "./types";

export class TownPainter {
  draw(frame: Frame, state: TownState | null): number {
    if (!state) return Infinity;
    const { town, ghost } = state;
    frame.context.fillStyle = palette.grass;
    frame.context.fillRect(0, 0, frame.context.canvas.width, frame.context.canvas.height);
    paint(
      frame,
      town.buildings.map((building) => polygon(cornersOf(building), palette.log)),
    );
    if (ghost) paint(frame, polygon(cornersOf(ghost), palette.teal));
    return Infinity;
  }

  destroy(): void {}
}

export const buildingAt = (town: Town, at: Point, _flat: boolean): number | null =>
  town.buildings.find((building) => insidePolygon(cornersOf(building), at))?.id ?? null;
export const touchesGhost = (ghost: Ghost, at: Point): boolean => insidePolygon(cornersOf(ghost), at);
