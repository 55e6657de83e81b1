/** What grows and lies on the world map, each standing on its origin. */
import type { Drawing } from "../../canvas/shapes.ts";
import { crow, sheep } from "../folk.ts";
import { light, palette, shade, translucent } from "../palette.ts";
import { disc, line, mirror, outlined, oval, path, repeat, shift } from "../pen.ts";
import { castShadow, firTree, SHADOW, birch as townBirch } from "../trees.ts";

export const shadow = (across: number, up: number): Drawing => oval(across * 0.25, 0, across, up, SHADOW);

export const fir = (colour: string): Drawing => shift(0, 0, [castShadow(16), firTree(colour)], 0.7);

export const birch = (colour: string): Drawing => shift(0, 0, [castShadow(15), townBirch(colour)], 0.62);

export function hill(colour: string): Drawing {
  const ridge = "M-42 6C-28 2 -22 -30 -3 -31C16 -32 24 0 42 6";
  return [
    path(`${ridge}Q0 17 -42 6Z`, colour, 0),
    path("M-3 -31C16 -32 24 0 42 6Q26 11 8 11C17 -2 10 -24 -3 -31Z", shade(colour, 0.2), 0),
    line("M-24 -6Q-18 -22 -8 -26", 2.2, light(colour, 0.5)),
    line(
      "M12 -17q4 6 5 12M19 -8q3 5 5 10M27 1l3 4M-14 2q5 -3 10 -1M-8 -9q4 -3 8 -1",
      0.7,
      shade(colour, 0.5),
    ),
    line(ridge, 1.1),
  ];
}

export function crag(colour: string): Drawing {
  const outline = "M-32 6L-23 -13L-16 -15L-6 -40L2 -35L9 -20L16 -26L25 -8L33 6Q0 15 -32 6Z";
  return [
    shadow(34, 9),
    path(outline, colour, 0),
    path("M-6 -40L2 -35L9 -20L16 -26L25 -8L33 6Q18 10 3 10L7 -4L-2 -14L0 -24Z", shade(colour, 0.3), 0),
    path("M16 -26L9 -20L13 -6L17 -12Z", colour, 0),
    line("M-6 -40L0 -24L-2 -14L7 -4L3 10M-16 -15L-12 -4L-17 5M16 -26L17 -12L22 0", 0.6),
    line("M-12 -19L-7 -32M-26 1L-22 -9", 1.4, light(colour, 0.7)),
    path(outline, null, 1.1),
  ];
}

export const boulder = (colour: string = palette.stone): Drawing => [
  path("M-7 1L-5 -5L1 -8L6 -4L8 1Q0 4 -7 1Z", colour, 0.8),
  path("M1 -7.4L5.6 -3.8L7.4 .8L2 2.1L2.5 -3Z", shade(colour), 0),
];

export const knoll = (): Drawing => [
  path("M-24 0C-14 -2 -10 -11 0 -11C11 -11 14 -2 26 0Q0 5 -24 0Z", translucent(palette.sunlight, 0.22), 0),
  line("M-24 0C-14 -2 -10 -11 0 -11C11 -11 14 -2 26 0M7 -7l2 4M12 -4l2 4", 0.9, palette.leaf),
];

/** The stone at the crossroads of every tale. */
export const waystone = (): Drawing => [
  shadow(11, 3.5),
  path("M-8 1L-8 -12Q-5 -21 2 -20Q8 -17 8 1Q0 4 -8 1Z", palette.stone, 0.9),
  line("M-5 -12l8 0M-5 -8l9 0M-5 -4l6 0", 0.8, palette.iron),
  shift(0, -20, crow(0), 0.8),
];

export const flock = (): Drawing => [
  shift(4, -7, sheep(0)),
  shift(-11, 1, mirror(sheep(1))),
  shift(10, 6, sheep(2), 0.75),
];

export const ripple = (): Drawing =>
  line("M-9 0q3 0 4.5 -3q1.5 3 4.5 3q3 0 4.5 -3q1.5 3 4.5 3", 1, translucent(palette.white, 0.85));

export const reeds = (): Drawing => [
  line("M-3 0q0 -6 -3 -9M0 1l0 -13M3 0q0 -6 2 -10M1 1q4 -3 7 -4", 0.9, palette.fir),
  line("M0 -10l0 -4M4.4 -8.4l1.2 -3", 2.2, palette.bark),
];

export const swan = (): Drawing => [
  line("M-11 2q11 3 21 0", 0.9, palette.white),
  path("M-9 -6Q-3 -9 2 -4Q5 -5 3 -10C2 -16 9 -16 8 -11L6 -12Q9 -4 7 0Q-6 4 -9 -6Z", palette.white, 0.7),
  line("M8 -12l2.6 1.6", 1.4, palette.red),
  line("M-5 -4q3 3 7 2", 0.5),
];

export const longboat = (): Drawing => [
  line("M-22 4q5 3 9 0q5 3 9 0q5 3 9 0q5 3 9 0q4 3 8 0", 1.1, palette.white),
  outlined([
    line("M0 -4L0 -37", 1.4),
    path("M0 -37l9 2l-9 3Z", palette.red),
    path("M-12 -30L12 -30Q16 -20 12 -10Q0 -13 -12 -10Q-8 -20 -12 -30Z", palette.cream),
    [-9, -1.7, 5.6].map((x) => path(`M${x} -29.6l3.8 0q3.6 9 0 18l-3.8 0q3.6 -9 0 -18Z`, palette.red, 0)),
    disc(2, -21, 3.6, palette.gold),
    path(
      "M-21 -13Q-18 -5 -10 -5L11 -5Q18 -6 17 -15Q20 -20 25 -15L21 -13Q23 3 10 4L-10 4Q-21 2 -21 -13Z",
      palette.timber,
    ),
  ]),
  repeat(5, (i) => disc(-10 + i * 5.2, -2, 2.3, i % 2 ? palette.blue : palette.gold)),
];
