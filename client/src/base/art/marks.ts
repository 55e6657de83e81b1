/** Signs that stand over the town: badges, bubbles and smoke. Upright, about the origin. */
import type { Drawing } from "../canvas/shapes.ts";
import { palette, translucent } from "./palette.ts";
import { sheaf } from "./parts/props.ts";
import { disc, line, path, repeat, shift } from "./pen.ts";

export const FREE = "#35c24f";
export const BLOCKED = "#ea2f24";

/** Strokes rather than type, so that a badge waits for no font and bakes like any other sprite. */
const DIGITS = [
  "M0 -3.4C3 -3.4 3 3.4 0 3.4C-3 3.4 -3 -3.4 0 -3.4",
  "M-1.5 -2L.5 -3.4L.5 3.4",
  "M-2 -2.2C-1 -4.4 3.2 -3.6 1.7 -.6L-2 3.4L2.2 3.4",
  "M-1.8 -2.8C2.4 -4.8 3 -.4 -.4 -.3C3.8 -.2 2.4 5 -2 2.9",
  "M1.1 3.4L1.1 -3.4L-2.4 1.4L2.4 1.4",
  "M1.8 -3.4L-1.4 -3.4L-1.7 -.5C3.6 -1.8 3 5 -2 3",
  "M1.4 -3.4C-3 -3 -3 3.4 0 3.4C3 3.4 2.8 -2 -1.9 .2",
  "M-2.1 -3.4L2.1 -3.4L-.7 3.4",
  "M0 -.3C-3 -1.4 -2 -3.4 0 -3.4C2 -3.4 3 -1.4 0 -.3C-3.4 .8 -2.4 3.4 0 3.4C2.4 3.4 3.4 .8 0 -.3",
  "M-1.4 3.4C3 3 3 -3.4 0 -3.4C-3 -3.4 -2.8 2 1.9 -.2",
] as const;

/** So that a phone shows the digit at its opening zoom. */
const BADGE_SCALE = 1.3;

export function levelBadge(level: number): Drawing {
  const digits = [...String(level)];
  const half = 4 + digits.length * 2.4;
  const shield = `M${-half} -7L${half} -7L${half} 2Q${half} 6.6 0 9Q${-half} 6.6 ${-half} 2Z`;
  return shift(
    0,
    0,
    [
      path(shield, palette.gold, 2.8),
      path(shield, "#a82c20", 1.3, palette.gold),
      digits.map((digit, i) =>
        shift((i - (digits.length - 1) / 2) * 5.4, 0, line(DIGITS[Number(digit)] ?? "", 1.6, palette.white)),
      ),
    ],
    BADGE_SCALE,
  );
}

/** A struck-out sheaf in a bubble whose tail ends at the origin. */
export const noBread: Drawing = [
  path("M0 0L-5 -6.6C-20 -12 -16 -34 0 -34C16 -34 20 -12 5 -6.6Z", BLOCKED, 1.2),
  disc(0, -20, 10.8, palette.white, 0),
  shift(0, -11.4, sheaf),
  line("M-7.8 -27.8L7.8 -12.2", 2.4, BLOCKED),
];

export const upArrow: Drawing = shift(3, 0, [
  disc(0, 0, 7.4, palette.teal, 1),
  path("M0 -5L4.4 0L1.8 0L1.8 4.4L-1.8 4.4L-1.8 0L-4.4 0Z", palette.white, 0),
]);

/** Says what the cells' colour says, for a player who cannot tell green from red. */
export const verdict = (free: boolean): Drawing => [
  disc(0, 0, 8, free ? "#23913a" : BLOCKED, 1.1),
  line(free ? "M-4 .2L-1.2 3.2L4 -3" : "M-3.2 -3.2L3.2 3.2M3.2 -3.2L-3.2 3.2", 2.1, palette.white),
];

export const SMOKE_POSES = 10;
const PUFFS = 5;

export const smoke = (pose: number): Drawing =>
  repeat(PUFFS, (i) => {
    const age = (i + pose / SMOKE_POSES) / PUFFS;
    const [x, y, radius] = [age * age * 13 + Math.sin(age * 7) * 2, -2 - age * 32, 1.8 + age * 5];
    return disc(x, y, radius, translucent(palette.white, 0.85 * (1 - age * age)), 0);
  });
