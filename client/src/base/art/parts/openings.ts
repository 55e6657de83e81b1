/** What is set into a wall or hung on it. All are flat, with y up, for `onWall`. */
import type { Drawing } from "../../canvas/shapes.ts";
import { palette, shade } from "../palette.ts";
import { disc, line, path, rect, repeat, shift } from "../pen.ts";

const GLASS = "#38445c";
export const DARKNESS = "#2a1a1c";

export const arch = (x: number, half: number, h: number, fill: string, width = 0.7): Drawing =>
  path(
    `M${x - half} 0l0 ${h - half}c0 ${half * 1.3} ${2 * half} ${half * 1.3} ${2 * half} 0l0 ${half - h}Z`,
    fill,
    width,
  );

/** A window with shutters and a carved surround; `y` is its sill. */
export const casement = (x: number, y: number, shutters: string, scale = 1): Drawing =>
  shift(
    x,
    y,
    [
      rect(-5.8, 0, 11.6, 7, shutters, 0.7),
      [-4.6, 4.6].map((at) => disc(at, 3.5, 0.7, palette.gold, 0)),
      path(
        "M-3.6 -.6Q0 -3.6 3.6 -.6L3.3 7.4L5.2 7.4Q2.4 9.2 0 11.8Q-2.4 9.2 -5.2 7.4L-3.3 7.4Z",
        palette.white,
        0.7,
      ),
      rect(-2, 0.6, 4, 6, GLASS, 0.5),
      line("M0 .6L0 6.6M-2 4.4L2 4.4", 0.6, palette.gold),
      disc(0, 8.9, 0.9, palette.red, 0),
    ],
    scale,
  );

/** So many windows, evenly along a wall. */
export const casements = (length: number, count: number, y: number, shutters: string): Drawing =>
  repeat(count, (i) => casement((length * (i + 0.5)) / count, y, shutters));

export const door = (x: number, half: number, h: number, colour: string = palette.red): Drawing => [
  arch(x, half + 1.3, h + 1.3, palette.cream, 0.8),
  arch(x, half, h, colour),
  line(`M${x} 0l0 ${h - 0.4}`),
  [0.24, 0.58].map((share) => line(`M${x - half + 0.5} ${h * share}l${2 * half - 1} 0`, 0.9, palette.gold)),
];

export const barnDoor = (x: number, half: number, h: number, colour: string): Drawing => [
  rect(x - half - 1.2, 0, 2 * half + 2.4, h + 1.2, palette.cream, 0.8),
  [x - half, x].map((from) => [
    rect(from, 0, half, h, colour),
    line(`M${from + 0.8} 1l${half - 1.6} ${h - 2}m0 ${2 - h}l${1.6 - half} ${h - 2}`, 1, palette.cream),
  ]),
];

export const loophole = (x: number, y: number): Drawing => shift(x, y, arch(0, 1.5, 5, DARKNESS, 0.5));

/** The carved sun that guards a gable. */
export const rosette = (x: number, y: number, radius: number): Drawing => [
  disc(x, y, radius, palette.red),
  repeat(6, (i) => {
    const angle = (i * Math.PI) / 3;
    const reach = radius * 0.58;
    return disc(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, radius * 0.23, palette.cream, 0);
  }),
  disc(x, y, radius * 0.26, palette.gold, 0),
];

export const roundShield = (x: number, y: number, colour: string, radius = 3.4): Drawing => [
  disc(x, y, radius, palette.gold),
  disc(x, y, radius * 0.76, colour, 0),
  disc(x, y, radius * 0.28, shade(palette.steel, 0.05), 0.4),
];

/** A spoked wheel. */
export const wheel = (x: number, y: number, radius: number): Drawing => [
  repeat(4, (i) => {
    const [across, up] = [Math.cos((i * Math.PI) / 4) * radius, Math.sin((i * Math.PI) / 4) * radius];
    return line(`M${x - across} ${y - up}L${x + across} ${y + up}`, 0.9);
  }),
  disc(x, y, radius, null, 3),
  { ...disc(x, y, radius, null, 1.7), stroke: palette.log },
  disc(x, y, 1.3, palette.red),
];
