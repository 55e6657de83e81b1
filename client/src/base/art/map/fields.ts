/** Square tiles become shores and glades with no corners: each kind of ground is blurred, then outlined. */
import { contours } from "d3-contour";
import { between, type Point, type Rect } from "../../canvas/geometry.ts";
import type { Shape, Verb } from "../../canvas/shapes.ts";
import { chance } from "../chance.ts";
import { type Ground, type Land, tileToPicture } from "./grid.ts";

/** A value at every place, in tiles and their fractions. */
export type Field = (x: number, y: number) => number;

/** The blur's standard deviation, in tiles: a river one tile wide peaks at 0.72, a lone tile at 0.53. */
const BLUR = 0.55;
const BLUR_REACH = 2;
const WOBBLE = 0.9;
/** Samples along a tile. They lie on one lattice for the whole map, so outlines meet across bitmaps. */
const SAMPLES = 3;

const ease = (share: number): number => share * share * (3 - 2 * share);

const blend = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Smooth swells between 0 and 1, about `span` tiles wide. */
export function swells(seed: number, span: number): Field {
  // Places are asked for in rows, so the last cell's corners usually serve again.
  let cell = { column: Number.NaN, row: Number.NaN, nw: 0, ne: 0, sw: 0, se: 0 };
  return (x, y) => {
    const column = Math.floor(x / span);
    const row = Math.floor(y / span);
    if (column !== cell.column || row !== cell.row) {
      const at = (east: number, south: number): number => chance(seed, column + east, row + south);
      cell = { column, row, nw: at(0, 0), ne: at(1, 0), sw: at(0, 1), se: at(1, 1) };
    }
    const across = ease(x / span - column);
    return blend(blend(cell.nw, cell.ne, across), blend(cell.sw, cell.se, across), ease(y / span - row));
  };
}

const [swayAcross, swayDown] = [swells(1, 2.1), swells(2, 2.1)];

const BELL_STEPS = 256;
/** The blur's weight by distance, `BELL_STEPS` entries to a tile. */
const BELL = Float64Array.from(
  { length: BLUR_REACH * BELL_STEPS + 1 },
  (_, i) => Math.exp((i / BELL_STEPS / BLUR) ** 2 / -2) / (BLUR * Math.sqrt(2 * Math.PI)),
);
const bell = (distance: number): number => BELL[(Math.abs(distance) * BELL_STEPS) | 0] ?? 0;

/** How much of the ground around a place is of this kind, from 0 to 1. */
export function shareOf(land: Land, ground: Ground): Field {
  return (exactX, exactY) => {
    const x = exactX + (swayAcross(exactX, exactY) - 0.5) * WOBBLE;
    const y = exactY + (swayDown(exactX, exactY) - 0.5) * WOBBLE;
    let sum = 0;
    for (let row = Math.ceil(y - BLUR_REACH); row <= y + BLUR_REACH; row++) {
      for (let column = Math.ceil(x - BLUR_REACH); column <= x + BLUR_REACH; column++) {
        if (land(column, row) === ground) sum += bell(column - x) * bell(row - y);
      }
    }
    return sum;
  };
}

type Outline = Pick<Shape, "verbs" | "points">;

function rounded(ring: readonly Point[]): Outline {
  const [first] = ring;
  const last = ring.at(-1);
  if (!first || !last) return { verbs: [], points: [] };
  return {
    verbs: ["M", ...ring.map((): Verb => "Q"), "Z"],
    points: [between(last, first), ...ring.flatMap((at, i) => [at, between(at, ring[i + 1] ?? first)])],
  };
}

/** Samples a field over these tiles. The result outlines where it passes a level, truly only within them. */
export function outlinesOf(field: Field, tiles: Rect): (level: number) => Outline {
  const [left, top] = [tiles.left - 1, tiles.top - 1];
  const [width, height] = [(tiles.right + 1 - left) * SAMPLES + 1, (tiles.bottom + 1 - top) * SAMPLES + 1];
  const values = Array.from({ length: width * height }, (_, i) =>
    field(left + (i % width) / SAMPLES, top + Math.floor(i / width) / SAMPLES),
  );
  const tracer = contours().size([width, height]);
  // The tracer puts a sample at the middle of its cell, and repeats a ring's first point at its end.
  const toPicture = ([x = 0, y = 0]: readonly number[]): Point =>
    tileToPicture({ x: left + (x - 0.5) / SAMPLES, y: top + (y - 0.5) / SAMPLES });
  const highest = values.reduce((most, value) => Math.max(most, value));
  return (level) => {
    if (highest < level) return { verbs: [], points: [] };
    const rings = tracer.contour(values, level).coordinates.flat();
    const parts = rings.map((ring) => rounded(ring.slice(1).map(toPicture)));
    return { verbs: parts.flatMap((part) => part.verbs), points: parts.flatMap((part) => part.points) };
  };
}
