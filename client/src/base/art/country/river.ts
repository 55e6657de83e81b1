/** The river with its bridge and its boat. */
import type { Rect } from "../../canvas/geometry.ts";
import type { Drawing } from "../../canvas/shapes.ts";
import { chance } from "../chance.ts";
import { light, mix, palette } from "../palette.ts";
import { rosette, roundShield } from "../parts/openings.ts";
import { fence } from "../parts/props.ts";
import { disc, line, path, polygon, rect, repeat, shift } from "../pen.ts";
import { onFloor } from "../space.ts";

/** From the middle of the stream up or down to the edge of the sand. */
export const RIVER_REACH = 48;

const ripple: Drawing = line("M-10 0q3.4 0 5 -3q1.6 3 5 3q3.4 0 5 -3q1.6 3 5 3", 0.9, "#e4f3ee");

/** `course` gives the middle of the stream at each x. */
export function river({ left, right }: Rect, course: (x: number) => number): Drawing[] {
  const bank = (reach: number) =>
    repeat((right - left) / 14 + 2, (i) => {
      const x = left + i * 14;
      return { x, y: course(x) + reach + Math.sin(x / 47 + reach) * 2.2 };
    });
  const band = (reach: number, colour: string, ink: number): Drawing =>
    polygon([...bank(-reach), ...bank(reach).reverse()], colour, ink);
  return [
    band(RIVER_REACH, palette.road, 0.7),
    band(RIVER_REACH - 7, light(palette.water, 0.4), 0.8),
    band(RIVER_REACH - 12, palette.water, 0),
    band(17, mix(palette.water, palette.blue, 0.28), 0),
    ...repeat((right - left) / 44, (i) => {
      const x = left + i * 44;
      return shift(x, course(x) + (chance(i, 9) - 0.5) * 50, ripple);
    }),
  ];
}

/** Runs along y from the origin. */
export const bridge = (length: number): Drawing => [
  onFloor(rect(-8, 8, 26, length - 16, "#1f3a4a44", 0)),
  onFloor(
    repeat(length / 5, (i) => rect(-12, i * 5, 24, 5, mix(palette.log, palette.bark, chance(i, 2) * 0.4))),
    1,
  ),
  [-11, 11].map((x) => fence([x, 2], [x, length - 2])),
];

const sailStripe = (i: number): Drawing => {
  const x = -20 + i * 8;
  return path(`M${x} -56q6 17 0 34l8 0q6 -17 0 -34Z`, i % 2 ? palette.cream : palette.red, 0.8);
};

/** A ladya under sail. */
export const boat: Drawing = [
  line("M0 -8L0 -66", 1.8),
  path("M0 -66q6 -3 14 1q-7 1 -14 4Z", palette.red, 0.7),
  repeat(5, sailStripe),
  line("M-22 -56L22 -56", 1.8),
  rosette(3, -39, 7),
  path(
    "M-24 2Q-38 -6 -36 -26L-43 -25L-44 -29Q-38 -38 -32 -33Q-29 -28 -30 -22Q-29 -14 -20 -13L22 -13Q33 -14 34 -27Q40 -31 41 -23Q40 -4 26 2Z",
    palette.timber,
    1.1,
  ),
  line("M-30 -7Q0 -1 33 -7", 0.5),
  disc(-36.4, -30.4, 0.9, palette.gold, 0),
  repeat(6, (i) => roundShield(-19 + i * 8, -10.5, i % 2 ? palette.blue : palette.red, 3.9)),
  line(`M-34 2${"q4 3.4 8 0".repeat(9)}`, 1.5, palette.white),
];
