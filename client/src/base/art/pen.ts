/** Flat drawing in brown ink. */
import type { Point } from "../canvas/geometry.ts";
import { type Drawing, flatten, isOpaque, type Shape, VERB_POINTS, type Verb } from "../canvas/shapes.ts";
import { palette } from "./palette.ts";

const isVerb = (letter: string): letter is Verb => letter in VERB_POINTS;

const WORD = /-?[\d.]+(?:e-?\d+)?|[a-z]/gi;

/** Reads SVG path data made of M, L, Q, C and Z; a small letter is relative, as in SVG. */
function parse(data: string): Pick<Shape, "verbs" | "points"> {
  const verbs: Verb[] = [];
  const points: Point[] = [];
  const words = data.match(WORD) ?? [];
  for (let next = 0; next < words.length; ) {
    const letter = words[next++] ?? "";
    const verb = letter.toUpperCase();
    if (!isVerb(verb)) throw new Error(`"${letter}" is no path command in "${data}"`);
    const origin = (letter !== verb && points.at(-1)) || { x: 0, y: 0 };
    verbs.push(verb);
    for (let i = 0; i < VERB_POINTS[verb]; i++) {
      const x = origin.x + Number(words[next++]);
      const y = origin.y + Number(words[next++]);
      if (Number.isNaN(x + y)) throw new Error(`too few numbers after "${letter}" in "${data}"`);
      points.push({ x, y });
    }
  }
  return { verbs, points };
}

export function path(data: string, fill: string | null, width = 0.8, stroke: string = palette.ink): Shape {
  return { ...parse(data), fill, width, stroke };
}

export const line = (data: string, width = 0.6, colour: string = palette.ink): Shape =>
  path(data, null, width, colour);

const verbsThrough = (count: number, closed: boolean): Verb[] =>
  repeat(count + Number(closed), (i) => (i === count ? "Z" : i === 0 ? "M" : "L"));

export function polyline(points: readonly Point[], width = 0.6, stroke: string = palette.ink): Shape {
  return { verbs: verbsThrough(points.length, false), points, fill: null, width, stroke };
}

export function polygon(
  points: readonly Point[],
  fill: string | null,
  width = 0.8,
  stroke: string = palette.ink,
): Shape {
  return { verbs: verbsThrough(points.length, true), points, fill, width, stroke };
}

export function rect(x: number, y: number, across: number, up: number, fill: string, width = 0.6): Shape {
  const corners = [
    { x, y },
    { x: x + across, y },
    { x: x + across, y: y + up },
    { x, y: y + up },
  ];
  return polygon(corners, fill, width);
}

const UNIT_CIRCLE = parse(
  "M1 0C1 .552 .552 1 0 1C-.552 1 -1 .552 -1 0C-1 -.552 -.552 -1 0 -1C.552 -1 1 -.552 1 0Z",
);

export function oval(
  x: number,
  y: number,
  across: number,
  up: number,
  fill: string | null,
  width = 0,
): Shape {
  const points = UNIT_CIRCLE.points.map((point) => ({ x: x + point.x * across, y: y + point.y * up }));
  return { verbs: UNIT_CIRCLE.verbs, points, fill, width, stroke: palette.ink };
}

export const disc = (x: number, y: number, radius: number, fill: string | null, width = 0.6): Shape =>
  oval(x, y, radius, radius, fill, width);

/** A coloured stroke with ink along both edges: a pole, a beam, a rope. */
export const inked = (stroke: Shape): Drawing => [
  { ...stroke, width: stroke.width + 1.3, stroke: palette.ink },
  stroke,
];

export function repeat<T>(count: number, make: (index: number) => T): T[] {
  const made: T[] = [];
  for (let index = 0; index + 1 <= count; index++) made.push(make(index));
  return made;
}

/** Moves every point; strokes keep their width. */
export const warp = (drawing: Drawing, move: (point: Point) => Point): Shape[] =>
  flatten(drawing).map((shape) => ({ ...shape, points: shape.points.map(move) }));

/** Puts a drawing's origin at a point. Ink thins more slowly than the drawing shrinks, so small things stay legible. */
export function place(at: Point, drawing: Drawing, scale = 1): Drawing {
  if (at.x === 0 && at.y === 0 && scale === 1) return drawing;
  const move = ({ x, y }: Point): Point => ({ x: at.x + x * scale, y: at.y + y * scale });
  return flatten(drawing).map((shape) => ({
    ...shape,
    points: shape.points.map(move),
    width: shape.width * (shape.fill ? Math.sqrt(scale) : scale),
  }));
}

export const shift = (x: number, y: number, drawing: Drawing, scale = 1): Drawing =>
  place({ x, y }, drawing, scale);
export const mirror = (drawing: Drawing): Drawing => warp(drawing, ({ x, y }) => ({ x: -x, y }));

export function turn(drawing: Drawing, turns: number): Drawing {
  const [cos, sin] = [Math.cos(turns * 2 * Math.PI), Math.sin(turns * 2 * Math.PI)];
  return warp(drawing, ({ x, y }) => ({ x: x * cos - y * sin, y: x * sin + y * cos }));
}

export const recolour = (drawing: Drawing, change: (colour: string) => string): Drawing =>
  flatten(drawing).map((shape) => ({
    ...shape,
    fill: shape.fill && change(shape.fill),
    stroke: shape.stroke === palette.ink ? shape.stroke : change(shape.stroke),
  }));

/** Thickens the ink around the whole drawing, which lifts it off the ground as in a woodcut. */
export function outlined(drawing: Drawing, extra = 0.9): Drawing {
  const shapes = flatten(drawing);
  const edges = shapes.filter(
    (shape) => shape.stroke === palette.ink && shape.width >= 0.55 && isOpaque(shape.fill),
  );
  return [edges.map((shape) => ({ ...shape, fill: null, width: shape.width + extra })), shapes];
}
