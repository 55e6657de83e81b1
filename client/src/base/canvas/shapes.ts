/** Pictures as plain data, so that one drawing can be painted, measured, tapped and written as SVG. */
import { enclose, insidePolygon, overlap, type Point, type Rect } from "./geometry.ts";

/** How many points each of SVG's absolute path commands takes. */
export const VERB_POINTS = { M: 1, L: 1, Q: 2, C: 3, Z: 0 } as const;
export type Verb = keyof typeof VERB_POINTS;

export interface Shape {
  readonly verbs: readonly Verb[];
  readonly points: readonly Point[];
  readonly fill: string | null;
  readonly stroke: string;
  /** Width of the stroke; 0 for none. */
  readonly width: number;
  /** Turns the stroke into dots this far apart. */
  readonly dots?: number;
}

/** Shapes in painting order, nested at will. */
export type Drawing = Shape | readonly Drawing[];

/** A drawing that is ready to be baked. Its identity is the key of its bitmap. */
export interface Sprite {
  readonly shapes: readonly Shape[];
  readonly bounds: Rect;
}

export function flatten(drawing: Drawing, into: Shape[] = []): Shape[] {
  if ("verbs" in drawing) into.push(drawing);
  else for (const part of drawing) flatten(part, into);
  return into;
}

export function sprite(drawing: Drawing): Sprite {
  const shapes = flatten(drawing);
  const widest = shapes.reduce((most, shape) => Math.max(most, shape.width), 0);
  const points: Point[] = [];
  for (const shape of shapes) points.push(...shape.points);
  return { shapes, bounds: enclose(points, widest / 2 + 1) };
}

const tenths = (length: number): number => Math.round(length * 10) / 10;

export function pathData({ verbs, points }: Shape): string {
  let next = 0;
  let data = "";
  for (const verb of verbs) {
    const own = points.slice(next, next + VERB_POINTS[verb]);
    data += verb + own.map(({ x, y }) => `${tenths(x)} ${tenths(y)}`).join(" ");
    next += own.length;
  }
  return data;
}

export const isOpaque = (colour: string | null): boolean => colour?.length === 7;

/** Whether solid paint lies at the point. Curves count by their control points, which is close enough for a finger. */
export function covers({ shapes, bounds }: Sprite, point: Point): boolean {
  if (!overlap(bounds, enclose([point]))) return false;
  return shapes.some((shape) => isOpaque(shape.fill) && insidePolygon(shape.points, point));
}

function svgPath(shape: Shape): string {
  const stroke = shape.width > 0 ? ` stroke="${shape.stroke}" stroke-width="${+shape.width.toFixed(2)}"` : "";
  const dots = shape.dots ? ` stroke-dasharray="0 ${shape.dots}"` : "";
  return `<path d="${pathData(shape)}" fill="${shape.fill ?? "none"}"${stroke}${dots}/>`;
}

export function toSvg({ shapes, bounds }: Sprite): string {
  const [width, height] = [Math.ceil(bounds.right - bounds.left), Math.ceil(bounds.bottom - bounds.top)];
  const frame = `viewBox="${bounds.left.toFixed(1)} ${bounds.top.toFixed(1)} ${width} ${height}"`;
  const pen = 'stroke-linejoin="round" stroke-linecap="round"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame} ${pen}>${shapes.map(svgPath).join("")}</svg>`;
}
