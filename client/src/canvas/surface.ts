/** Painting on a canvas in the picture's own units. */
import type { Point, Rect } from "./geometry";
import { type Drawing, flatten, type Shape, VERB_POINTS } from "./shapes";

export type Tint = (colour: string) => string;

export interface Surface {
  readonly context: CanvasRenderingContext2D;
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

export function blankBitmap(width: number, height: number, alpha = true): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  return contextOf(canvas, alpha);
}

/** Safari frees a canvas's pixels late unless it is emptied, and then refuses to make new ones. */
export function discard(bitmap: HTMLCanvasElement): void {
  bitmap.width = 0;
}

export const visible = ({ context, scale, origin }: Surface): Rect => ({
  left: -origin.x / scale,
  top: -origin.y / scale,
  right: (context.canvas.width - origin.x) / scale,
  bottom: (context.canvas.height - origin.y) / scale,
});

function trace(context: CanvasRenderingContext2D, { verbs, points }: Shape): void {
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
