/** A picture too large for one bitmap, baked a tile at a time, and only a few in any one frame. */
import { distance, middle, type Point, type Rect } from "./geometry";
import { blankBitmap, discard, type Surface, visible } from "./surface";

/** Device pixels along a tile's side. */
const TILE = 256;
/** Tiles kept beyond those in view and next to it. */
const SPARE_TILES = 40;
/** How far tiles may be shrunk or stretched in mid-zoom before they are baked anew. */
const STRETCH = { least: 0.6, most: 2.2 };
/** Milliseconds of a frame after which no further tile is begun: longer when the rest would be left blank. */
const BAKING_TIME = { covered: 4, blank: 40 };

/** The tiles baked at one scale. A place is a column and a row. */
class Sheet {
  /** In order of last use. */
  private readonly tiles = new Map<string, HTMLCanvasElement>();

  constructor(readonly scale: number) {}

  placesUnder({ left, top, right, bottom }: Rect, margin = 0): Point[] {
    const span = TILE / this.scale;
    const places: Point[] = [];
    for (let y = Math.floor(top / span) - margin; (y - margin) * span < bottom; y++) {
      for (let x = Math.floor(left / span) - margin; (x - margin) * span < right; x++) places.push({ x, y });
    }
    return places;
  }

  partAt({ x, y }: Point): Rect {
    const span = TILE / this.scale;
    return { left: x * span, top: y * span, right: (x + 1) * span, bottom: (y + 1) * span };
  }

  /** Neighbours share a rounded edge, or stretched tiles would show seams. */
  pixelsAt(place: Point, { origin, scale }: Surface): [x: number, y: number, width: number, height: number] {
    const { left, top, right, bottom } = this.partAt(place);
    const [x, y] = [Math.round(left * scale), Math.round(top * scale)];
    return [origin.x + x, origin.y + y, Math.round(right * scale) - x, Math.round(bottom * scale) - y];
  }

  has({ x, y }: Point): boolean {
    return this.tiles.has(`${x},${y}`);
  }

  bake({ x, y }: Point, paintTile: (tile: Surface) => void): void {
    const context = blankBitmap(TILE, TILE, false);
    paintTile({ context, scale: this.scale, origin: { x: -x * TILE, y: -y * TILE } });
    this.tiles.set(`${x},${y}`, context.canvas);
  }

  draw(place: Point, surface: Surface): void {
    const key = `${place.x},${place.y}`;
    const tile = this.tiles.get(key);
    if (!tile) return;
    this.tiles.delete(key);
    this.tiles.set(key, tile);
    surface.context.drawImage(tile, ...this.pixelsAt(place, surface));
  }

  keep(count: number): void {
    for (const [key, tile] of this.tiles) {
      if (this.tiles.size <= count) break;
      discard(tile);
      this.tiles.delete(key);
    }
  }
}

export class TiledLayer {
  private sheet: Sheet | null = null;
  /** Of another scale or an outdated picture: it stands in for tiles that have not had their turn. */
  private former: Sheet | null = null;
  /** Whether the last frame lacked some tile, and so another is due. */
  behind = false;

  /** `paintTile` must cover its surface with opaque paint. `blank` is the colour of land not yet baked. */
  constructor(
    private readonly paintTile: (tile: Surface) => void,
    private readonly blank: string,
  ) {}

  draw(surface: Surface, zooming: boolean): void {
    const isFirst = !this.sheet;
    const sheet = this.sheetFor(surface.scale, zooming);
    const allowed = this.former || zooming ? BAKING_TIME.covered : BAKING_TIME.blank;
    const deadline = isFirst ? Infinity : performance.now() + allowed;
    const view = visible(surface);
    const away = (place: Point): number => distance(middle(sheet.partAt(place)), middle(view));
    const places = sheet.placesUnder(view);
    const lacking = places.filter((place) => !sheet.has(place)).sort((a, b) => away(a) - away(b));

    surface.context.imageSmoothingEnabled = false;
    for (const place of places) sheet.draw(place, surface);
    this.behind = false;
    for (const [turn, place] of lacking.entries()) {
      if (turn === 0 || performance.now() < deadline) {
        sheet.bake(place, this.paintTile);
        // A browser puts off painting a bitmap until it is used, so this too must count against the deadline.
        sheet.draw(place, surface);
      } else this.standIn(sheet, place, surface);
    }
    surface.context.imageSmoothingEnabled = true;

    const near = sheet.placesUnder(view, 1);
    if (lacking.length === 0 && !zooming) {
      // A pan would otherwise uncover a whole row of tiles in one frame.
      const [next] = near.filter((place) => !sheet.has(place)).sort((a, b) => away(a) - away(b));
      if (next) sheet.bake(next, this.paintTile);
    }
    if (!this.behind) this.dropFormer();
    sheet.keep(near.length + SPARE_TILES);
  }

  /** The picture has changed. Its old tiles are shown until the new are baked. */
  renew(): void {
    if (this.sheet) this.turnTo(this.sheet.scale);
  }

  clear(): void {
    this.dropFormer();
    this.sheet?.keep(0);
    this.sheet = null;
  }

  private sheetFor(scale: number, zooming: boolean): Sheet {
    if (!this.sheet) return this.turnTo(scale);
    const stretch = scale / this.sheet.scale;
    const serves = stretch === 1 || (zooming && stretch > STRETCH.least && stretch < STRETCH.most);
    return serves ? this.sheet : this.turnTo(scale);
  }

  /** A sheet that is still unfinished would be a worse stand-in than the one before it. */
  private turnTo(scale: number): Sheet {
    if (this.former) this.sheet?.keep(0);
    else this.former = this.sheet;
    this.sheet = new Sheet(scale);
    return this.sheet;
  }

  private standIn(sheet: Sheet, place: Point, surface: Surface): void {
    const { context } = surface;
    this.behind = true;
    context.save();
    context.beginPath();
    context.rect(...sheet.pixelsAt(place, surface));
    context.clip();
    context.fillStyle = this.blank;
    context.fill();
    for (const old of this.former?.placesUnder(sheet.partAt(place)) ?? []) this.former?.draw(old, surface);
    context.restore();
  }

  private dropFormer(): void {
    this.former?.keep(0);
    this.former = null;
  }
}
