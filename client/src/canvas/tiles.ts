/** A picture too large for one bitmap, baked a tile at a time as it comes into view. */
import { blankBitmap, discard, type Surface, visible } from "./surface";

/** Device pixels along a tile's side. */
const TILE = 256;
/** Tiles kept beyond those in view. */
const SPARE_TILES = 48;
/** How far tiles may be shrunk or stretched in mid-zoom before they are baked anew. */
const STRETCH = { least: 0.6, most: 2.2 };

export class TiledLayer {
  /** In order of last use. */
  private readonly tiles = new Map<string, HTMLCanvasElement>();
  private scale = 0;

  /** `paintTile` must cover the whole surface with opaque paint. */
  constructor(private readonly paintTile: (tile: Surface) => void) {}

  draw(surface: Surface, zooming: boolean): void {
    const stretch = surface.scale / this.scale;
    if (stretch !== 1 && !(zooming && stretch > STRETCH.least && stretch < STRETCH.most)) {
      this.clear();
      this.scale = surface.scale;
    }
    const { context, origin, scale } = surface;
    const { left, top, right, bottom } = visible(surface);
    const span = TILE / this.scale;
    // Neighbours share a rounded edge, or stretched tiles would show seams.
    const edge = (index: number): number => Math.round(index * span * scale);
    let shown = 0;
    context.imageSmoothingEnabled = false;
    for (let row = Math.floor(top / span); row * span < bottom; row++) {
      for (let column = Math.floor(left / span); column * span < right; column++, shown++) {
        const [x, y] = [edge(column), edge(row)];
        context.drawImage(
          this.fetch(column, row),
          origin.x + x,
          origin.y + y,
          edge(column + 1) - x,
          edge(row + 1) - y,
        );
      }
    }
    context.imageSmoothingEnabled = true;
    this.keep(shown + SPARE_TILES);
  }

  clear(): void {
    this.keep(0);
  }

  private fetch(column: number, row: number): HTMLCanvasElement {
    const key = `${column},${row}`;
    let tile = this.tiles.get(key);
    if (!tile) {
      const context = blankBitmap(TILE, TILE, false);
      this.paintTile({ context, scale: this.scale, origin: { x: -column * TILE, y: -row * TILE } });
      tile = context.canvas;
    }
    this.tiles.delete(key);
    this.tiles.set(key, tile);
    return tile;
  }

  private keep(count: number): void {
    for (const [key, tile] of this.tiles) {
      if (this.tiles.size <= count) break;
      discard(tile);
      this.tiles.delete(key);
    }
  }
}
