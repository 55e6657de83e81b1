/** The terrain, fetched a chunk at a time as it is needed. It never changes, so nothing is asked for twice. */

import type { Terrain } from "../../base/api/types.ts";
import { type Land, tilesIn } from "../../base/art/map/grid.ts";
import { clamp, type Point, type Rect } from "../../base/canvas/geometry.ts";
import { mendRivers } from "./rivers.ts";

/** The most that the map's views give. */
export const MOST_RADIUS = 32;
/** Tiles along a chunk's side. Each is fetched with a rim, so that neighbours mend a river alike. */
const CHUNK = 52;
const MOST_CHUNKS = 64;

export interface Square extends Point {
  readonly radius: number;
}

const chunkOf = (coordinate: number): number => Math.floor(coordinate / CHUNK);

export class Atlas {
  /** In order of arrival. */
  private readonly chunks = new Map<number, Land>();

  constructor(
    readonly size: number,
    private readonly fetchTerrain: (square: Square) => Promise<Terrain>,
  ) {}

  readonly land: Land = (x, y) => {
    if (x < 0 || y < 0 || x >= this.size || y >= this.size) return "water";
    return this.chunks.get(this.keyOf(chunkOf(x), chunkOf(y)))?.(x, y) ?? "unknown";
  };

  covers(tiles: Rect): boolean {
    return this.missing(tiles).length === 0;
  }

  async load(tiles: Rect): Promise<void> {
    const middle = (chunk: number): number => this.onMap(chunk * CHUNK + CHUNK / 2);
    const loading = this.missing(tiles).map(async ({ x, y }) => {
      const terrain = await this.fetchTerrain({ x: middle(x), y: middle(y), radius: MOST_RADIUS });
      this.chunks.set(this.keyOf(x, y), mendRivers(terrain));
    });
    await Promise.all(loading);
    for (const oldest of [...this.chunks.keys()].slice(0, -MOST_CHUNKS)) this.chunks.delete(oldest);
  }

  private keyOf(column: number, row: number): number {
    return row * this.size + column;
  }

  private onMap(coordinate: number): number {
    return clamp(coordinate, 0, this.size - 1);
  }

  private missing({ left, top, right, bottom }: Rect): Point[] {
    const chunk = (coordinate: number): number => chunkOf(this.onMap(coordinate));
    const needed = tilesIn({
      left: chunk(left),
      top: chunk(top),
      right: chunk(right),
      bottom: chunk(bottom),
    });
    return needed.filter(({ x, y }) => !this.chunks.has(this.keyOf(x, y)));
  }
}
