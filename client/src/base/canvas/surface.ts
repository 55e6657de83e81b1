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

/** Where a bitmap is painted: off the page if the browser can, so that `finished` gives an `ImageBitmap`. */
export function easel(width: number, height: number, alpha = true): Context {
  const offscreen =
    typeof OffscreenCanvas === "function" &&
    new OffscreenCanvas(wholePixels(width), wholePixels(height)).getContext("2d", { alpha });
  return offscreen || blankBitmap(width, height, alpha);
}

/** An `ImageBitmap` is the cheaper to copy, for a canvas has a snapshot taken each time. */
export const finished = ({ canvas }: Context): Bitmap =>
  "transferToImageBitmap" in canvas ? canvas.transferToImageBitmap() : canvas;

/** Safari frees a bitmap's pixels late unless it is emptied, and then refuses to make new ones. */
export function discard(bitmap: Bitmap): void {
  if ("close" in bitmap) bitmap.close();
  else bitmap.width = 0;
}

export const visible = ({ context, scale, origin }: Surface): Rect => ({
  left: -origin.x / scale,
  top: -origin.y / scale,
  right: (context.canvas.width - origin.x) / scale,
  bottom: (context.canvas.height - origin.y) / scale,
});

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
    const [a, b, c] = [points[next], points[next + 1], points[next + 2]];
    if (verb === "Z") context.closePath();
    else if (verb === "M" && a) context.moveTo(a.x, a.y);
    else if (verb === "L" && a) context.lineTo(a.x, a.y);
    else if (verb === "Q" && a && b) context.quadraticCurveTo(a.x, a.y, b.x, b.y);
    else if (a && b && c) context.bezierCurveTo(a.x, a.y, b.x, b.y, c.x, c.y);
    next += VERB_POINTS[verb];
  }
}

export function paint({ context, scale, origin }: Surface, drawing: Drawing, tint: Tint = untinted): void {
  context.setTransform(scale, 0, 0, scale, origin.x, origin.y);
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
  context.resetTransform();
}
