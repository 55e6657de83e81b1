/** A picture too large for one bitmap, baked a tile at a time, and only a few in any one frame. */
import { FIRST_SIGHT } from "./frames.ts";
import { clamp, common, distance, middle, minus, type Point, type Rect, widened } from "./geometry.ts";
import { type Bitmap, type Context, discard, easel, finished, type Surface, visible } from "./surface.ts";

/** Device pixels along a tile's side. */
const TILE = 256;
/** Tiles kept beyond those in view and next to it. */
const SPARE_TILES = 40;
/** How far tiles may be shrunk or stretched in mid-zoom before they are baked anew. */
const STRETCH = { least: 0.6, most: 2.2 };
/** Milliseconds of a frame after which no more is baked: longer when the rest would be left a sketch. */
const BAKING_TIME = { ahead: 3, covered: 4, sketched: 8 };
/** Frames of a pan for which the ground is baked ahead, though never further than one tile. */
const FORESIGHT = 30;

/** Covers its surface with opaque paint, and yields wherever the rest may wait for another frame. */
type TilePainter = (tile: Surface) => Iterator<void>;

export interface TiledPicture {
  readonly paint: TilePainter;
  /** Covers its surface with a rough likeness, quickly. It is shown where no tile is baked yet. */
  sketch(surface: Surface): void;
  /** A part stays a sketch while this is false. Draw again when it changes. */
  isKnown?(part: Rect): boolean;
}

interface Tile {
  readonly bitmap: Bitmap;
  readonly part: Rect;
  /** The picture has changed here since it was baked. */
  outdated: boolean;
}

/** The tiles baked at one scale. A place is a column and a row. */
class Sheet {
  /** In order of last use. */
  private readonly tiles = new Map<string, Tile>();
  private baking: { place: Point; context: Context; steps: Iterator<void> } | null = null;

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

  isFresh({ x, y }: Point): boolean {
    return this.tiles.get(`${x},${y}`)?.outdated === false;
  }

  outdate(changed: (part: Rect) => boolean): void {
    for (const tile of this.tiles.values()) tile.outdated ||= changed(tile.part);
    if (this.baking && changed(this.partAt(this.baking.place))) this.baking = null;
  }

  /** The tile that is begun and not finished. */
  begun(): Point | undefined {
    return this.baking?.place;
  }

  /** Takes one step at least, and leaves the rest for another call once the deadline has passed. */
  bake(place: Point, paintTile: TilePainter, deadline = Infinity): void {
    const { x, y } = place;
    if (this.baking?.place.x !== x || this.baking.place.y !== y) {
      const context = easel(TILE, TILE, false);
      const steps = paintTile({ context, scale: this.scale, origin: { x: -x * TILE, y: -y * TILE } });
      this.baking = { place, context, steps };
    }
    const { context, steps } = this.baking;
    while (!steps.next().done) if (performance.now() >= deadline) return;
    this.baking = null;
    const key = `${x},${y}`;
    this.drop(key);
    this.tiles.set(key, { bitmap: finished(context), part: this.partAt(place), outdated: false });
  }

  draw(place: Point, surface: Surface): void {
    const key = `${place.x},${place.y}`;
    const tile = this.tiles.get(key);
    if (!tile) return;
    this.tiles.delete(key);
    this.tiles.set(key, tile);
    surface.context.drawImage(tile.bitmap, ...this.pixelsAt(place, surface));
  }

  keep(count: number): void {
    for (const key of this.tiles.keys()) {
      if (this.tiles.size <= count) break;
      this.drop(key);
    }
  }

  private drop(key: string): void {
    const tile = this.tiles.get(key);
    if (tile) discard(tile.bitmap);
    this.tiles.delete(key);
  }
}

export class TiledLayer {
  private sheet: Sheet | null = null;
  /** Of another scale or an outdated picture: it stands in for tiles that have not had their turn. */
  private former: Sheet | null = null;
  private lastView: Rect | null = null;
  /** Whether the last frame lacked some tile, and so another is due. */
  behind = false;
  /** Whether some frame has had every tile. */
  wasWhole = false;

  constructor(private readonly picture: TiledPicture) {}

  draw(surface: Surface, zooming: boolean): void {
    const sheet = this.sheetFor(surface.scale, zooming);
    const uncovered = this.wasWhole ? BAKING_TIME.sketched : FIRST_SIGHT;
    const deadline = performance.now() + (this.former || zooming ? BAKING_TIME.covered : uncovered);
    const view = visible(surface);
    const away = (place: Point): number => distance(middle(sheet.partAt(place)), middle(view));
    const places = sheet.placesUnder(view);
    const lacking = places.filter((place) => !sheet.has(place)).sort((a, b) => away(a) - away(b));

    const smoothing = surface.context.imageSmoothingEnabled;
    surface.context.imageSmoothingEnabled = false;
    for (const place of places) sheet.draw(place, surface);
    this.behind = false;
    const known = lacking.filter((place) => this.isKnown(common(sheet.partAt(place), view)));
    for (const [turn, place] of known.entries()) {
      this.behind = turn > 0 && performance.now() >= deadline;
      if (this.behind) break;
      sheet.bake(place, this.picture.paint);
      // A browser puts off painting a canvas until it is used, so this too must count against the deadline.
      sheet.draw(place, surface);
    }
    this.standIn(
      sheet,
      lacking.filter((place) => !sheet.has(place)),
      surface,
    );
    surface.context.imageSmoothingEnabled = smoothing;

    if (!this.behind) this.dropFormer();
    this.wasWhole ||= places.every((place) => sheet.has(place));
    const outdated = places.filter((place) => sheet.has(place) && !sheet.isFresh(place));
    if (lacking.length === 0 && !zooming) {
      // A pan would otherwise uncover a whole row of tiles in one frame.
      const coming = sheet
        .placesUnder(this.ahead(view, sheet))
        .filter((place) => !sheet.isFresh(place) && this.isKnown(sheet.partAt(place)));
      const due = (outdated.length > 0 ? outdated : coming).sort((a, b) => away(a) - away(b));
      const next = sheet.begun() ?? due[0];
      if (next) sheet.bake(next, this.picture.paint, performance.now() + BAKING_TIME.ahead);
    }
    this.behind ||= outdated.length > 0 && known.length === lacking.length && !zooming;
    this.lastView = view;
    sheet.keep(sheet.placesUnder(view, 1).length + SPARE_TILES);
  }

  /** Some of the picture has changed. Its old tiles are shown until they are baked again. */
  outdate(changed: (part: Rect) => boolean): void {
    this.sheet?.outdate(changed);
  }

  /** The whole picture has changed. Its old tiles are shown until the new are baked. */
  renew(): void {
    if (this.sheet) this.turnTo(this.sheet.scale);
  }

  clear(): void {
    this.dropFormer();
    this.sheet?.keep(0);
    this.sheet = null;
    this.wasWhole = false;
  }

  /** The view and what a pan is about to uncover; at rest, a tile more on every side. */
  private ahead(view: Rect, { scale }: Sheet): Rect {
    const span = TILE / scale;
    const { x, y } = minus(middle(view), middle(this.lastView ?? view));
    if (x === 0 && y === 0) return widened(view, span);
    const lead = (step: number): number => clamp(step * FORESIGHT, 0, span);
    const { left, top, right, bottom } = view;
    return { left: left - lead(-x), top: top - lead(-y), right: right + lead(x), bottom: bottom + lead(y) };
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

  private isKnown(part: Rect): boolean {
    return this.picture.isKnown?.(part) ?? true;
  }

  /** Fills these places with the former tiles, over a sketch where those do not reach. */
  private standIn(sheet: Sheet, places: readonly Point[], surface: Surface): void {
    const { former } = this;
    const { context } = surface;
    const within = (some: readonly Point[], draw: () => void): void => {
      context.save();
      context.beginPath();
      for (const place of some) context.rect(...sheet.pixelsAt(place, surface));
      context.clip();
      draw();
      context.restore();
    };
    const oldUnder = (place: Point): Point[] =>
      former?.placesUnder(common(sheet.partAt(place), visible(surface))) ?? [];
    const bare = places.filter((place) => !former || oldUnder(place).some((old) => !former.has(old)));
    if (bare.length > 0) {
      within(bare, () => {
        context.imageSmoothingEnabled = true;
        this.picture.sketch(surface);
      });
    }
    if (!former) return;
    for (const place of places) {
      within([place], () => {
        for (const old of oldUnder(place)) former.draw(old, surface);
      });
    }
  }

  private dropFormer(): void {
    this.former?.keep(0);
    this.former = null;
  }
}
