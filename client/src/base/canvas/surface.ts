/** Painting on a canvas in the picture's own units. */
import type { Point, Rect } from "./geometry.ts";
import { type Drawing, flatten, type Shape, VERB_POINTS } from "./shapes.ts";

export type Tint = (colour: string) => string;

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type Bitmap = ImageBitmap | HTMLCanvasElement;

export interface Surface {
  readonly context: Context;
  /** Device pixels to a unit of the picture. */
  readonly scale: number;
  /** The whole device pixel at which the picture's origin lies. */
  readonly origin: Point;
  /** Device pixels to one of the canvas, if not 1. The context is scaled to match. */
  readonly coarseness?: 1 | 2;
}

export const untinted: Tint = (colour) => colour;

export function contextOf(canvas: HTMLCanvasElement, alpha = true): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", { alpha });
  if (!context) throw new Error("this browser gives no 2D canvas");
  return context;
}

const wholePixels = (length: number): number => Math.max(1, Math.ceil(length));

export function blankBitmap(width: number, height: number, alpha = true): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = wholePixels(width);
  canvas.height = wholePixels(height);
  return contextOf(canvas, alpha);
}

/** Easels whose bitmaps have been taken. To make one costs more than to paint a small sprite. */
const vacant = { clear: [] as Context[], opaque: [] as Context[] };
const racks = new WeakMap<Context, Context[]>();

const isLost = (context: Context): boolean => "isContextLost" in context && context.isContextLost();

/** Where a bitmap is painted: off the page if the browser can, so that `finished` gives an `ImageBitmap`. */
export function easel(width: number, height: number, alpha = true): Context {
  const rack = alpha ? vacant.clear : vacant.opaque;
  const spare = rack.pop();
  const context =
    spare && !isLost(spare)
      ? spare
      : typeof OffscreenCanvas === "function" && new OffscreenCanvas(1, 1).getContext("2d", { alpha });
  if (!context) return blankBitmap(width, height, alpha);
  racks.set(context, rack);
  context.canvas.width = wholePixels(width);
  context.canvas.height = wholePixels(height);
  return context;
}

/** Ends the use of an easel. An `ImageBitmap` is the cheaper to copy, for a canvas has a snapshot taken each time. */
export function finished(context: Context): Bitmap {
  const { canvas } = context;
  if (!("transferToImageBitmap" in canvas)) return canvas;
  racks.get(context)?.push(context);
  return canvas.transferToImageBitmap();
}

/** Safari frees a bitmap's pixels late unless it is emptied, and then refuses to make new ones. */
export function discard(bitmap: Bitmap): void {
  if ("close" in bitmap) bitmap.close();
  else bitmap.width = 0;
}

export const visible = ({ context, scale, origin, coarseness = 1 }: Surface): Rect => ({
  left: -origin.x / scale,
  top: -origin.y / scale,
  right: (context.canvas.width * coarseness - origin.x) / scale,
  bottom: (context.canvas.height * coarseness - origin.y) / scale,
});

export function cover({ context, coarseness = 1 }: Surface, colour: string): void {
  context.fillStyle = colour;
  context.fillRect(0, 0, context.canvas.width * coarseness, context.canvas.height * coarseness);
}

/** Stretches a bitmap over a part of the picture. */
export function stretch({ context, scale, origin }: Surface, bitmap: Bitmap, part: Rect): void {
  const { left, top, right, bottom } = part;
  const [x, y] = [origin.x + left * scale, origin.y + top * scale];
  context.drawImage(bitmap, x, y, (right - left) * scale, (bottom - top) * scale);
}

function trace(context: Context, { verbs, points }: Shape): void {
  let next = 0;
  context.beginPath();
  for (const verb of verbs) {
    const a = points[next];
    const b = points[next + 1];
    const c = points[next + 2];
    if (verb === "Z") context.closePath();
    else if (verb === "M" && a) context.moveTo(a.x, a.y);
    else if (verb === "L" && a) context.lineTo(a.x, a.y);
    else if (verb === "Q" && a && b) context.quadraticCurveTo(a.x, a.y, b.x, b.y);
    else if (a && b && c) context.bezierCurveTo(a.x, a.y, b.x, b.y, c.x, c.y);
    next += VERB_POINTS[verb];
  }
}

export function paint({ context, scale, origin }: Surface, drawing: Drawing, tint: Tint = untinted): void {
  context.save();
  context.transform(scale, 0, 0, scale, origin.x, origin.y);
  context.lineJoin = "round";
  context.lineCap = "round";
  for (const shape of flatten(drawing)) {
    trace(context, shape);
    if (shape.fill) {
      context.fillStyle = tint(shape.fill);
      context.fill();
    }
    if (shape.width > 0) {
      context.strokeStyle = tint(shape.stroke);
      context.lineWidth = shape.width;
      if (shape.dots) context.setLineDash([0, shape.dots]);
      context.stroke();
      if (shape.dots) context.setLineDash([]);
    }
  }
  context.restore();
}
