/** Things that stand in the tales' scenes, to the scale of a person, with their foot at the origin. */
import type { Drawing } from "../../canvas/shapes.ts";
import { chance } from "../chance.ts";
import { light, palette, shade } from "../palette.ts";
import { disc, inked, line, oval, path, rect, repeat, shift, turn } from "../pen.ts";
import { both } from "./heads.ts";

const { gold, red, rust, cream, white, bark, timber, log, iron, leaf, straw, blue } = palette;

const wheel = (radius: number): Drawing => [
  repeat(4, (i) => turn(inked(line(`M${-radius} 0L${radius} 0`, 1.2, log)), i / 8)),
  inked({ ...disc(0, 0, radius, null, 2.4), stroke: timber }),
  disc(0, 0, 2.6, iron),
];

export const logWall = (x: number, across: number, courses: number, colour: string = log): Drawing =>
  repeat(courses, (i) => [
    rect(x, -7 - i * 7, across, 7, i % 2 ? colour : shade(colour, 0.1), 0.5),
    [x, x + across].map((end) => disc(end, -3.5 - i * 7, 3.5, light(colour), 0.5)),
  ]);

export const lattice = (shutters: string): Drawing => [
  both(rect(6, -7, 5, 14, shutters)),
  rect(-6, -7, 12, 14, palette.sunlight),
  line("M0 -7L0 7M-6 0L6 0", 0.7),
  path("M-11 -7L0 -14L11 -7Z", white, 0.6),
];

export const izba = (roof: string): Drawing => [
  logWall(-24, 48, 6),
  path("M-27 -42L0 -68L27 -42Z", timber),
  inked(line("M-32 -38L0 -69L32 -38", 4, roof)),
  { ...line("M-29 -37L0 -65L29 -37", 1.6, white), dots: 3.6 },
  disc(0, -51, 3.6, gold),
  shift(0, -20, lattice(roof)),
];

const BOUGHS = [
  [-26, -76, 17],
  [26, -78, 17],
  [-14, -98, 18],
  [14, -100, 18],
  [0, -80, 19],
] as const;

const oak: Drawing = [
  path("M-20 0Q-8 -8 -9 -44L-26 -70L-4 -56L2 -76L8 -56L26 -70L10 -42Q8 -8 22 0Z", bark),
  line("M-3 -8Q-1 -22 -4 -36M5 -12L4 -24", 0.6, log),
  oval(2, -36, 3.4, 5.4, palette.ink),
  BOUGHS.map(([x, y, radius]) => [
    repeat(9, (i) => shift(x, y, turn(disc(radius - 4, 0, 6.6, shade(leaf, 0.15), 0.7), i / 9))),
    disc(x - 1, y - 1, radius - 2, leaf, 0),
    repeat(7, (i) =>
      oval(
        x + (chance(x, i) - 0.5) * 24,
        y + (chance(i, y) - 0.5) * 22,
        2.2,
        1.4,
        i % 3 ? palette.grass : gold,
      ),
    ),
  ]),
];

const flame = (colour: string): Drawing =>
  path(
    "M-15 -4Q-22 -18 -12 -30Q-11 -22 -6 -22Q-9 -38 2 -50Q2 -36 9 -30Q13 -32 13 -38Q24 -18 15 -4Z",
    colour,
    colour === red ? 0.7 : 0,
  );

export const THINGS = {
  oak,
  stone: [
    path("M-25 0L-27 -34Q-22 -62 -2 -66Q20 -64 25 -36L27 0Z", palette.stone),
    path("M12 -62Q22 -54 25 -36L27 0L16 0Q20 -36 12 -62Z", shade(palette.stone, 0.2), 0),
    repeat(3, (row) =>
      repeat(5, (i) =>
        shift(
          i * 6.4 - 17,
          row * 11 - 47,
          line(
            ["M0 6L0 0L4 0L4 6", "M0 6L2 0L4 6", "M0 0L0 6L4 4L0 3", "M0 0L4 0M2 0L2 6"][(i + row * 3) % 4] ??
              "",
            0.9,
            shade(red),
          ),
        ),
      ),
    ),
    path("M-27 0Q-28 -12 -18 -9Q-12 -14 -8 -5Q0 -7 2 0Z", palette.meadow, 0.5),
  ],
  cart: [
    inked(line("M26 -22L50 -12", 2, timber)),
    [-18, 14, -2].map((x, i) => [
      oval(x, i < 2 ? -42 : -50, 14, 10, i < 2 ? cream : straw, 0.7),
      line(`M${x + 8} -49l5 -4`, 1.2),
    ]),
    path("M-36 -40L34 -40L29 -18L-31 -18Z", log),
    line("M-34 -32L32 -32M-32 -25L30 -25", 0.5),
    [-19, 18].map((x) => shift(x, -13, wheel(12))),
  ],
  boat: [
    inked(line("M0 -20L0 -92", 2, timber)),
    path("M-24 -84L24 -84Q32 -60 24 -38Q0 -44 -24 -38Q-16 -60 -24 -84Z", cream),
    both(path("M8 -84L16 -84Q22 -60 16 -40L8 -41Q13 -60 8 -84Z", red, 0)),
    disc(1, -62, 6, gold),
    path(
      "M-44 -40Q-38 -24 -26 -24L26 -24Q38 -26 36 -46Q38 -56 48 -50L52 -44L44 -44Q50 0 20 0L-20 0Q-46 -4 -44 -40Z",
      timber,
    ),
    repeat(5, (i) => [disc(i * 12 - 24, -17, 5, i % 2 ? blue : red), disc(i * 12 - 24, -17, 1.4, gold, 0)]),
  ],
  chest: [
    path("M-22 -24L-19 -46Q0 -52 19 -46L22 -24Z", shade(red, 0.45)),
    repeat(11, (i) => disc(i * 3.6 - 18, -25 - chance(i) * 3 - (5 - Math.abs(i - 5)) * 1.2, 3.6, gold, 0.5)),
    rect(-23, -24, 46, 24, red, 0.8),
    both(rect(12, -24, 4, 24, iron, 0.5)),
    rect(-4, -19, 8, 9, gold),
  ],
  fire: [
    disc(0, -20, 36, "#ffd26a30", 0),
    flame(red),
    shift(0, -1, flame(rust), 0.72),
    shift(0, -2, flame(gold), 0.42),
    inked(line("M-20 0L18 -7M20 0L-18 -7", 4, bark)),
  ],
  well: [
    inked(line("M-16 -20L-16 -60M16 -20L16 -60M-20 -44L24 -44L24 -37", 2.6, timber)),
    line("M0 -44L0 -34", 0.7),
    path("M-5 -35L5 -35L4 -26L-4 -26Z", iron),
    logWall(-19, 38, 3),
    path("M-27 -54L0 -74L27 -54Z", red),
  ],
  plough: [
    path("M-40 0Q-24 -12 -8 -4Q10 -12 34 0Z", shade(palette.soil)),
    inked(line("M-30 -46Q-14 -36 -4 -8M-18 -34L40 -26M-8 -16L10 -30", 3.2, log)),
    path("M-10 -14L0 -16L14 0L-6 -2Z", light(palette.steel)),
  ],
  mill: [
    shift(-6, 0, izba(palette.teal), 1.2),
    shift(26, -24, [repeat(12, (i) => turn(rect(18, -3, 9, 6, timber), i / 12)), wheel(20)]),
  ],
  bell: [
    inked(line("M-28 0L-24 -76L24 -76L28 0M0 -76L0 -66", 3.4, timber)),
    disc(0, -22, 4, iron),
    path("M-21 -24Q-13 -32 -13 -52Q-12 -67 0 -67Q12 -67 13 -52Q13 -32 21 -24Z", gold),
    line("M-15 -33L15 -33M-12 -54L12 -54", 1.4, rust),
    line("M-7 -38L-7 -50", 1.4, white),
  ],
} as const satisfies Record<string, Drawing>;
