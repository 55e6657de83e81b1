/** Things that lie about a yard. A constant is an upright drawing for `stand`; a function takes its place. */
import type { Drawing } from "../../canvas/shapes.ts";
import { chance } from "../chance.ts";
import { light, mix, palette, shade } from "../palette.ts";
import { disc, line, oval, path, rect, repeat, shift, warp } from "../pen.ts";
import { type Box, beam, onWall, onWalls, type Spot, stand, thread } from "../space.ts";
import { wheel } from "./openings.ts";
import { block } from "./walls.ts";

export const barrel: Drawing = [
  path("M-3.8 -1Q-5.6 -6 -3.8 -10.5L3.8 -10.5Q5.6 -6 3.8 -1Q0 1.8 -3.8 -1Z", palette.timber, 0.7),
  line("M-2 -1.5Q-3 -5 -2 -8.5", 1.3, palette.log),
  line("M-4.4 -3.6Q0 -1 4.4 -3.6M-4.5 -7.6Q0 -5 4.5 -7.6", 0.8),
  oval(0, -10.5, 3.8, 1.8, light(palette.log), 0.6),
];

const SACKING = "#f0ddb0";

export const sack: Drawing = [
  path(
    "M-4.4 -.4Q-6 -6 -1.6 -8.6L-2.8 -11.4Q0 -10.2 2.8 -11.4L1.6 -8.6Q6 -6 4.4 -.4Q0 1.8 -4.4 -.4Z",
    SACKING,
    0.7,
  ),
  path("M1.6 -7.6Q5.2 -5.6 4 -.7L1.4 .2Q3.2 -4 1.6 -7.6Z", shade(SACKING, 0.2), 0),
  line("M-1.8 -8.5L1.8 -8.5", 1.1, palette.red),
];

export const haystack: Drawing = [
  line("M0 -18L.6 -25", 1),
  path("M-10 -1C-11 -11 -5 -19 0 -20C5 -19 11 -11 10 -1Q0 4.6 -10 -1Z", palette.straw),
  path("M2 -18.6C7 -15 10.2 -9 9.5 -1.3L4.6 .8Q7 -10 2 -18.6Z", mix(palette.straw, palette.bark, 0.3), 0),
  line("M-6 -3l.6 -5M-2 -1l0 -5M-3 -11l1 -4M2 -6l-.3 -5M6.4 -2l-.4 -4", 0.5, palette.timber),
];

export const sheaf: Drawing = [
  path("M-4 0L-1.4 -6L-4 -11L4 -11L1.4 -6L4 0Q0 1.4 -4 0Z", palette.straw, 0.6),
  [-5, 5, -2.6, 2.6, 0].map((x) => oval(x, -14 + Math.abs(x) * 0.6, 1.5, 3.2, palette.gold, 0.55)),
  line("M-1.6 -6L1.6 -6", 1.3, palette.red),
];

export function crate(x: number, y: number, z = 0, side = 7): Drawing {
  const box = { x, y, z, w: side, d: side, h: side * 0.9 };
  const braces = line(`M0 0L${side} ${box.h}M0 ${box.h}L${side} 0`, 0.55);
  return [block(box, palette.log), onWalls(box, () => braces)];
}

/** A felled trunk whose sawn end is at `to`. */
export const trunk = (from: Spot, to: Spot, radius = 2.9): Drawing => [
  beam(from, to, radius * 2 - 0.8, palette.timber),
  shift(0, -radius * 0.45, thread([from, to], 0.9, palette.log)),
  stand(to, [disc(0, 0, radius, light(palette.log, 0.62), 0.7), disc(0, 0, radius * 0.42, null, 0.35)]),
];

/** Trunks lying along y, `across` of them in the lowest row. */
export const logPile = (x: number, y: number, length: number, across: number): Drawing =>
  repeat(across, (row) =>
    repeat(across - row, (i) => {
      const [at, z] = [x + (i + row / 2) * 4.8, 2.2 + row * 3.7];
      return trunk([at, y, z], [at, y + length + chance(i, row) * 1.5, z]);
    }),
  );

export const boards = (x: number, y: number, count: number): Drawing =>
  repeat(count, (i) =>
    block({ x: x + (i % 2), y, z: i * 1.6, w: 16, d: 6, h: 1.6 }, light(palette.log, 0.4)),
  );

/** A faceted rock, `across` to each side of its foot. */
export const crag = (across: number, up: number, colour: string): Drawing =>
  warp(
    [
      path(
        "M-10 0L-8.6 -4.4L-6.4 -5.4L-4.6 -8.8L-.6 -10L3.4 -8.8L5.2 -6L8 -4.6L10 0L5.4 1.7L0 2.4L-5.6 1.7Z",
        colour,
        0.9,
      ),
      path(
        "M-.4 -9.8L3.3 -8.6L5.1 -5.9L7.9 -4.5L9.8 -.1L5.4 1.6L1 2.2L2.6 -2.4L.6 -5.6Z",
        shade(colour, 0.32),
        0,
      ),
      path("M-4.4 -8.6L-.7 -9.8L.4 -6L-2.8 -6.4L-6 -5.2Z", light(colour, 0.42), 0),
      line(
        "M-.6 -10L.6 -5.6L2.6 -2.4L1 2.2M-6.4 -5.4L-5 -2.4L-6 -.4M5.2 -6L5.6 -2.6L7 -1M.6 -5.6L-2.4 -4.2",
        0.5,
      ),
    ],
    ({ x, y }) => ({ x: (x * across) / 10, y: y < 0 ? (y * up) / 10 : (y * across) / 10 }),
  );

const LUMPS = [
  [0, -6],
  [-2.4, -3.4],
  [2.4, -3.6],
  [-4.8, -0.8],
  [4.8, -0.8],
  [0, -0.6],
] as const;

export const heap = (colour: string): Drawing =>
  LUMPS.map(([x, y]) =>
    shift(x, y, [
      path("M-2.9 .6L-1.8 -2L1.2 -2.5L3 -.2L1.6 2L-1.4 2.1Z", colour, 0.55),
      line("M-1.4 -.4L-.6 -1.3L.6 -1.4", 0.8, light(colour, 0.75)),
    ]),
  );

/** A tub on wheels that rolls along y. */
export function cart(x: number, y: number, load: string): Drawing {
  const tub: Box = { x, y, z: 2.4, w: 7.5, d: 10, h: 4.6 };
  return [
    block(tub, palette.timber),
    stand([x + 4, y + 5.4, 7], heap(load), 0.85),
    onWall(tub, "right", [shift(2.2, 0, wheel(0, 0, 3.4), 0.6), shift(7.8, 0, wheel(0, 0, 3.4), 0.6)]),
  ];
}

/** Leans from its foot up to `top`, with rungs along x. */
export function ladder(foot: Spot, top: Spot): Drawing {
  const at = (share: number, out: number): Spot => [
    foot[0] + (top[0] - foot[0]) * share + out,
    foot[1] + (top[1] - foot[1]) * share,
    (top[2] ?? 0) * share,
  ];
  const rungs = Math.round((top[2] ?? 0) / 3.4);
  return [
    repeat(rungs, (i) => beam(at((i + 0.5) / rungs, -2.2), at((i + 0.5) / rungs, 2.2), 0.6, palette.log)),
    [-2.2, 2.2].map((out) => beam(at(0, out), at(1, out), 0.8, light(palette.log))),
  ];
}

/** A rail fence between two places on the ground. */
export function fence(from: Spot, to: Spot): Drawing {
  const spans = Math.round(Math.hypot(to[0] - from[0], to[1] - from[1]) / 7);
  const at = (i: number, z: number): Spot => [
    from[0] + ((to[0] - from[0]) * i) / spans,
    from[1] + ((to[1] - from[1]) * i) / spans,
    z,
  ];
  return [
    [2, 4.6].map((z) => beam(at(0, z), at(spans, z), 0.7, palette.log)),
    repeat(spans + 1, (i) => beam(at(i, 0), at(i, 6.4), 1, light(palette.log))),
  ];
}

export function chimney([x, y, z = 0]: Spot, h = 8): Drawing {
  const stack = { x: x - 2.2, y: y - 2.2, z: z - h, w: 4.4, d: 4.4, h };
  return [
    block(stack, palette.cream),
    onWalls(stack, (length) => rect(0, h - 1.8, length, 1.8, palette.red, 0.5)),
    stand([x, y, z], oval(0, 0, 2.4, 1.3, palette.ink)),
  ];
}

export const sunflower: Drawing = [
  line("M0 0Q1 -6 0 -12", 1.1, palette.fir),
  path("M.4 -4q3 -4 5 -2q-2 3 -5 2Z", palette.leaf, 0.4),
  disc(0, -13, 3.3, palette.gold, 0.55),
  disc(0, -13, 1.5, palette.bark, 0),
];
