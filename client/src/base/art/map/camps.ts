/** Bandit camps: a tent by a fire at first, a stockade at the last. */
import type { Drawing } from "../../canvas/shapes.ts";
import { chance } from "../chance.ts";
import { light, mix, palette, shade, translucent } from "../palette.ts";
import { disc, inked, line, outlined, oval, path, repeat, shift } from "../pen.ts";
import { bandit } from "./figures.ts";
import { stake } from "./miniatures.ts";

export const BANDIT_COLOUR = "#5b3358";
const EARTH = mix(palette.road, palette.soil, 0.45);

/** The levels from which each look begins. */
const CAMP = { band: 3, stockade: 5, lair: 8 };

const clearing = (colour: string): Drawing => ({
  ...oval(0, 2, 33, 18, colour, 1),
  stroke: shade(colour, 0.2),
});

function tent(cloth: string, stripe: string): Drawing {
  const outline = "M0 -27Q-6 -12 -16 0Q0 7 16 0Q6 -12 0 -27Z";
  return outlined([
    line("M-3 -33L1 -25M3 -33L-1 -25", 1.2),
    path(outline, cloth),
    path("M-7 -13Q0 -10 7 -13L10.5 -7.5Q0 -3 -10.5 -7.5Z", stripe, 0.5),
    { ...line("M-7.5 -9.6Q0 -6.5 8 -9.8", 1.3, palette.cream), dots: 3.2 },
    path("M0 -27Q6 -12 16 0Q11 2.4 6 3Q4 -12 0 -27Z", translucent(palette.shade, 0.3), 0),
    path("M-2 -9Q-4 -2 -8 2.4Q-3 4 2.5 3.4Q-1 -2 -2 -9Z", palette.ink, 0),
    path(outline, null),
  ]);
}

const LOGS = inked(line("M-5 1.5L5 -1.5M-5 -1.5L5 1.5", 1.4, palette.bark));
const FIRE = [
  oval(0, 0, 10, 5, translucent(palette.gold, 0.45)),
  LOGS,
  path(
    "M-3.5 0Q-6 -4 -2.5 -8L-1.5 -5.5Q-1 -10 1.5 -12Q1 -8 4 -5Q5.5 -2 3.5 0Q0 1.5 -3.5 0Z",
    palette.rust,
    0.6,
  ),
  path("M-1.6 0Q-2.5 -3 .3 -6Q3 -2 1.6 0Z", light(palette.gold), 0),
];

const BLACK_FLAG = [
  line("M0 0L0 -40", 1.2),
  path("M0 -40q8 -2 16 1l-3 4l3 5q-8 -3 -16 -1Z", mix(palette.ink, palette.shade, 0.5), 0.7),
  disc(6, -36.4, 2.3, palette.cream, 0),
  line("M5 -33.8l2 0", 1.3, palette.cream),
  [5.1, 6.9].map((x) => disc(x, -36.4, 0.6, palette.ink, 0)),
];

const stockade = (height: number): Drawing =>
  repeat(9, (rank) =>
    [-1, 1].map((side) => {
      const angle = (rank + 0.5) * (0.13 + rank * 0.006);
      const post = stake(height + chance(rank, side) * 3, 0.5 + chance(side, rank));
      return shift(side * Math.sin(angle) * 32, 2 - Math.cos(angle) * 17, post);
    }),
  );

export function camp(level: number): Drawing {
  const lair = level >= CAMP.lair;
  const hide = mix(palette.log, palette.stone, 0.5);
  const chief = lair
    ? tent(shade(palette.red, 0.2), palette.ink)
    : tent(
        level >= CAMP.stockade ? light(BANDIT_COLOUR, 0.15) : hide,
        level >= CAMP.stockade ? palette.rust : BANDIT_COLOUR,
      );
  return [
    clearing(EARTH),
    level >= CAMP.stockade ? stockade(lair ? 15 : 9) : [],
    shift(12, -2, BLACK_FLAG, level >= CAMP.band ? 1.1 : 0.85),
    level >= CAMP.band ? shift(17, 1, tent(hide, palette.red), 0.75) : [],
    shift(-11, 4, chief, lair ? 1.25 : 1.05),
    shift(7, 12, FIRE),
    shift(22, 12, bandit(palette.rust), 1.05),
    level >= CAMP.stockade ? shift(-26, 13, bandit(palette.iron), 1.05) : [],
  ];
}

export const beatenCamp = (): Drawing => [
  clearing(mix(EARTH, palette.stone, 0.5)),
  oval(8, 8, 10, 5, translucent(palette.ink, 0.3)),
  inked(line("M-22 3L-10 -16M-4 4L-14 -15", 1.2, palette.bark)),
  path("M-25 5L-16 -6L-11 -1L-8 -3L-1 6Q-12 10 -25 5Z", palette.stone, 0.8),
  shift(8, 8, LOGS),
  line("M8 3C2 -4 14 -7 9 -14C6 -19 13 -23 15 -19", 2.2, translucent(palette.white, 0.75)),
];
