/** The world's picture: north is up, and a tile is a little squat, as land looks from a height. */
import type { Point, Rect } from "../../canvas/geometry.ts";

/** Units of the picture. */
export const TILE = { width: 72, height: 60 } as const;

/** Whole numbers are the middles of tiles. */
export const tileToPicture = ({ x, y }: Point): Point => ({ x: x * TILE.width, y: y * TILE.height });
export const pictureToTile = ({ x, y }: Point): Point => ({ x: x / TILE.width, y: y / TILE.height });

export function tileAt(point: Point): Point {
  const { x, y } = pictureToTile(point);
  return { x: Math.floor(x + 0.5), y: Math.floor(y + 0.5) };
}

/** The tiles that a part of the picture touches, and `margin` more on every side; all four edges count. */
export function tilesUnder(part: Rect, margin = 0): Rect {
  const first = tileAt({ x: part.left, y: part.top });
  const last = tileAt({ x: part.right, y: part.bottom });
  return { left: first.x - margin, top: first.y - margin, right: last.x + margin, bottom: last.y + margin };
}

/** Row after row, from the north. */
export function tilesIn({ left, top, right, bottom }: Rect): Point[] {
  const tiles: Point[] = [];
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) tiles.push({ x, y });
  return tiles;
}

export const holds = ({ left, top, right, bottom }: Rect, { x, y }: Point): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

export const sameTile = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

/** `unknown` has not been fetched yet. Past the map's edge lies the sea. */
export type Ground = "meadow" | "forest" | "hills" | "water" | "unknown";
export type Land = (x: number, y: number) => Ground;

/** A copy of these tiles that is quick to read. */
export function patchOf(land: Land, tiles: Rect): Land {
  const { left, top, right, bottom } = tiles;
  const grounds = tilesIn(tiles).map(({ x, y }) => land(x, y));
  return (x, y) => {
    const inside = x >= left && x <= right && y >= top && y <= bottom;
    return (inside && grounds[(y - top) * (right - left + 1) + x - left]) || "unknown";
  };
}
