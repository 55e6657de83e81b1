/** Square tiles become shores and glades with no corners: each kind of ground is blurred, then outlined. */
import { contours } from "d3-contour";
import { between, type Point, type Rect } from "../../canvas/geometry";
import type { Shape, Verb } from "../../canvas/shapes";
import { chance } from "../chance";
import { type Ground, type Land, tileToPicture } from "./grid";

/** A value at every place, in tiles and their fractions. */
export type Field = (x: number, y: number) => number;

/** The blur's standard deviation, in tiles: a river one tile wide peaks at 0.72, a lone tile at 0.53. */
const BLUR = 0.55;
const BLUR_REACH = 2;
const WOBBLE = 0.9;
/** Samples along a tile. They lie on one lattice for the whole map, so outlines meet across bitmaps. */
const SAMPLES = 3;

const ease = (share: number): number => share * share * (3 - 2 * share);

/** Smooth swells between 0 and 1, about `span` tiles wide. */
export function swells(seed: number, span: number): Field {
  return (x, y) => {
    const [column, row] = [Math.floor(x / span), Math.floor(y / span)];
    const [across, down] = [ease(x / span - column), ease(y / span - row)];
    const along = (line: number): number =>
      chance(seed, column, line) * (1 - across) + chance(seed, column + 1, line) * across;
    return along(row) * (1 - down) + along(row + 1) * down;
  };
}

const [swayAcross, swayDown] = [swells(1, 2.1), swells(2, 2.1)];

/** How much of the ground around a place is of this kind, from 0 to 1. */
export function shareOf(land: Land, ground: Ground): Field {
  return (exactX, exactY) => {
    const x = exactX + (swayAcross(exactX, exactY) - 0.5) * WOBBLE;
    const y = exactY + (swayDown(exactX, exactY) - 0.5) * WOBBLE;
    let sum = 0;
    for (let row = Math.ceil(y - BLUR_REACH); row <= y + BLUR_REACH; row++) {
      for (let column = Math.ceil(x - BLUR_REACH); column <= x + BLUR_REACH; column++) {
        if (land(column, row) === ground)
          sum += Math.exp(((column - x) ** 2 + (row - y) ** 2) / (-2 * BLUR ** 2));
      }
    }
    return sum / (2 * Math.PI * BLUR ** 2);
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
  return (level) => {
    const rings = tracer.contour(values, level).coordinates.flat();
    const parts = rings.map((ring) => rounded(ring.slice(1).map(toPicture)));
    return { verbs: parts.flatMap((part) => part.verbs), points: parts.flatMap((part) => part.points) };
  };
}
