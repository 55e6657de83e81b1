/** Bakes sprites into bitmaps at the very scale they are shown at, so that drawing one is a plain copy of pixels. */
import { FIRST_SIGHT } from "./frames.ts";
import type { Point } from "./geometry.ts";
import type { Sprite } from "./shapes.ts";
import {
  type Bitmap,
  discard,
  easel,
  finished,
  paint,
  type Surface,
  type Tint,
  untinted,
} from "./surface.ts";

interface Baked {
  readonly bitmap: Bitmap;
  readonly scale: number;
  /** The pixel of the bitmap at which the sprite's origin lies. */
  readonly origin: Point;
}

/** Pixels kept in bitmaps, four bytes each; past it the longest unused go. */
const MOST_PIXELS = 16_000_000;

export class Bakery {
  /** In order of last use. */
  private readonly cache = new Map<Sprite, Baked>();
  private pixels = 0;
  private deadline = Infinity;
  private firstDeadline = Infinity;
  private hasBaked = false;
  /** Whether some sprite was left out or stretched from another scale since `allow`, for want of time to bake it. */
  behind = false;

  constructor(private readonly tint: Tint = untinted) {}

  /**
   * Limits the milliseconds spent from now on baking again for a new scale. First bakings may go on for longer,
   * counted from when the frame's drawing began, and one is always made.
   */
  allow(milliseconds: number, began: number): void {
    this.deadline = performance.now() + milliseconds;
    this.firstDeadline = began + FIRST_SIGHT;
    this.hasBaked = false;
    this.behind = false;
  }

  draw(surface: Surface, sprite: Sprite, at: Point, opacity = 1): void {
    const { context, scale, origin, coarseness = 1 } = surface;
    const { left, top, right, bottom } = sprite.bounds;
    const footX = origin.x + Math.round(at.x * scale);
    const footY = origin.y + Math.round(at.y * scale);
    if (footX + right * scale < 0 || footY + bottom * scale < 0) return;
    if (
      footX + left * scale > context.canvas.width * coarseness ||
      footY + top * scale > context.canvas.height * coarseness
    )
      return;
    const baked = this.fetch(sprite, scale);
    this.behind ||= baked?.scale !== scale;
    if (!baked) return;
    const stretch = scale / baked.scale;
    const x = footX - baked.origin.x * stretch;
    const y = footY - baked.origin.y * stretch;
    const width = baked.bitmap.width * stretch;
    const height = baked.bitmap.height * stretch;
    if (opacity < 1) context.globalAlpha = opacity;
    // Edges that fall between the canvas's pixels are slow to copy.
    if (coarseness > 1) context.drawImage(baked.bitmap, x & ~1, y & ~1, width & ~1, height & ~1);
    else context.drawImage(baked.bitmap, x, y, width, height);
    if (opacity < 1) context.globalAlpha = 1;
  }

  clear(): void {
    for (const sprite of this.cache.keys()) this.drop(sprite);
  }

  private hasTime(again: boolean): boolean {
    return again
      ? performance.now() < this.deadline
      : !this.hasBaked || performance.now() < this.firstDeadline;
  }

  private fetch(sprite: Sprite, scale: number): Baked | undefined {
    let baked = this.cache.get(sprite);
    if (baked?.scale !== scale && this.hasTime(baked !== undefined)) {
      this.hasBaked = true;
      this.drop(sprite);
      baked = this.bake(sprite, scale);
    }
    if (!baked) return undefined;
    this.cache.delete(sprite);
    this.cache.set(sprite, baked);
    return baked;
  }

  private bake({ shapes, bounds }: Sprite, scale: number): Baked {
    const origin = { x: Math.ceil(-bounds.left * scale), y: Math.ceil(-bounds.top * scale) };
    const context = easel(origin.x + bounds.right * scale, origin.y + bounds.bottom * scale);
    paint({ context, scale, origin }, shapes, this.tint);
    const bitmap = finished(context);
    this.pixels += bitmap.width * bitmap.height;
    for (const oldest of this.cache.keys()) {
      if (this.pixels <= MOST_PIXELS) break;
      this.drop(oldest);
    }
    return { bitmap, scale, origin };
  }

  private drop(sprite: Sprite): void {
    const bitmap = this.cache.get(sprite)?.bitmap;
    if (!bitmap) return;
    this.pixels -= bitmap.width * bitmap.height;
    discard(bitmap);
    this.cache.delete(sprite);
  }
}
