/** The isometric space of the pictures: x runs down to the right, y down to the left, z up. */
import type { Point } from "../canvas/geometry.ts";
import type { Drawing, Shape } from "../canvas/shapes.ts";
import { shade } from "./palette.ts";
import { inked, place, polygon, polyline, recolour, warp } from "./pen.ts";

/** Units along a cell's side. */
export const CELL = 20;

export type Spot = readonly [x: number, y: number, z?: number];

/** The two walls of a box that the viewer sees: the lit one faces +y, the shaded one +x. */
export type Side = "left" | "right";

/** From its far lower corner: `w` along x, `d` along y, `h` up. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly w: number;
  readonly d: number;
  readonly h: number;
}

const ACROSS = 1.2;
const DOWN = 0.75;
const UP = 1.25;
const SHADED_SIDE = 0.3;

/** By index: to take the spot apart would make an iterator, for every point of every building. */
export const project = (spot: Spot): Point => ({
  x: (spot[0] - spot[1]) * ACROSS,
  y: (spot[0] + spot[1]) * DOWN - (spot[2] ?? 0) * UP,
});

/** The place on the ground, in units, that is drawn at this point. */
export const unproject = ({ x, y }: Point): Point => ({
  x: (y / DOWN + x / ACROSS) / 2,
  y: (y / DOWN - x / ACROSS) / 2,
});

/** The box that stands on this one, wider by `overhang` on every side. */
export const above = (box: Box, h: number, overhang = 0): Box => ({
  x: box.x - overhang,
  y: box.y - overhang,
  z: box.z + box.h,
  w: box.w + 2 * overhang,
  d: box.d + 2 * overhang,
  h,
});

export const summit = (box: Box, lower = 0): Spot => [
  box.x + box.w / 2,
  box.y + box.d / 2,
  box.z + box.h - lower,
];
export const wallLength = (box: Box, side: Side): number => (side === "left" ? box.w : box.d);
export const litFrom = (side: Side, colour: string): string =>
  side === "left" ? colour : shade(colour, SHADED_SIDE);

/** Stands a flat drawing (y down, as on paper) upright at a spot, facing the viewer. */
export const stand = (spot: Spot, drawing: Drawing, scale = 1): Drawing =>
  place(project(spot), drawing, scale);

/** Maps a flat drawing (x along the wall from its left end, y up) onto a wall, in that wall's light. */
export function onWall(box: Box, side: Side, drawing: Drawing): Drawing {
  if (side === "left") return warp(drawing, ({ x, y }) => project([box.x + x, box.y + box.d, box.z + y]));
  const shaded = recolour(drawing, (colour) => litFrom(side, colour));
  return warp(shaded, ({ x, y }) => project([box.x + box.w, box.y + box.d - x, box.z + y]));
}

export const onWalls = (box: Box, draw: (length: number, side: Side) => Drawing): Drawing =>
  (["right", "left"] as const).map((side) => onWall(box, side, draw(wallLength(box, side), side)));

/** Lays a flat drawing level, at height `z`. */
export const onFloor = (drawing: Drawing, z = 0): Drawing => warp(drawing, ({ x, y }) => project([x, y, z]));

export const facet = (corners: readonly Spot[], fill: string | null, width = 0.8, stroke?: string): Shape =>
  polygon(corners.map(project), fill, width, stroke);

export const thread = (spots: readonly Spot[], width = 0.6, colour?: string): Shape =>
  polyline(spots.map(project), width, colour);

export const beam = (from: Spot, to: Spot, width: number, colour: string): Drawing =>
  inked(thread([from, to], width, colour));
