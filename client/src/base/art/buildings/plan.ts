import type { Drawing } from "../../canvas/shapes.ts";
import type { Tool } from "../folk.ts";
import type { Box, Spot } from "../space.ts";

/** How grand a building is: 0 at first, then 1 and 2 as its level rises. */
export type Look = 0 | 1 | 2;

export const lookAt = (level: number): Look => (level >= 7 ? 2 : level >= 4 ? 1 : 0);

/** A building's still picture and the places where it comes alive, from the far corner of its cells. */
export interface Plan {
  readonly body: Drawing;
  /** The main mass, which casts the shadow and takes the scaffolding. */
  readonly mass: Box;
  readonly flags?: readonly Spot[];
  readonly smoke?: readonly Spot[];
  /** Where the level's badge hangs, if not at the near corner of the cells. */
  readonly badge?: Spot;
  /** The hub of a windmill's sails. */
  readonly sails?: Spot;
  /** Where its people stand, in the order in which the places fill. Nothing of the body may be in front of them. */
  readonly crew?: { readonly tool: Tool; readonly posts: readonly Spot[] };
}

/** `variant` tells apart buildings of one type and look. */
export type Design = (look: Look, variant: number) => Plan;

export const byLook = <T>(look: Look, ...choices: readonly [T, T, T]): T => choices[look];

export const box = (x: number, y: number, w: number, d: number, h: number, z = 0): Box => ({
  x,
  y,
  z,
  w,
  d,
  h,
});
