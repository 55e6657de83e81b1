/** The veche's bell, a feast, and those who wait at the gate. */
import type { Drawing } from "../../canvas/shapes.ts";
import { box } from "../buildings/plan.ts";
import { idler, POSES } from "../folk.ts";
import { light, palette } from "../palette.ts";
import { barrel } from "../parts/props.ts";
import { block } from "../parts/walls.ts";
import { disc, inked, line, mirror, oval, path, repeat, shift, turn } from "../pen.ts";
import { beam, onWall, project, stand, thread } from "../space.ts";

const { blue, gold, iron, log, red, rust, teal, timber, white } = palette;

/** It hangs from the origin, and swings through `POSES` poses. */
export const bell = (pose: number): Drawing =>
  turn(
    [
      disc(0, 17, 2.2, iron),
      path("M0 0Q6.4 0 6.4 8Q6.4 13 10 16L-10 16Q-6.4 13 -6.4 8Q-6.4 0 0 0Z", gold),
      line("M-6 5.4L6 5.4M-7.6 13L7.6 13", 0.9, red),
    ],
    0.05 * Math.sin((pose / POSES) * 2 * Math.PI),
  );

export const belfry = (): Drawing => [
  inked(line("M-15 0L-15 -36M15 0L15 -36M-15 -31L15 -31", 2.4, timber)),
  path("M-22 -34L0 -50L22 -34L17 -32L0 -44L-17 -32Z", red),
  shift(0, -30, bell(0), 1.1),
];

/** Over a roof, like the sign of hunger. */
export const summons = (pose: number): Drawing => [
  disc(0, 0, 14, palette.cream, 1.2),
  shift(0, -9.5, bell(pose)),
];

const DISHES: readonly Drawing[] = [
  [oval(0, 0, 4.4, 2, white, 0.5), oval(0, -1.6, 3.2, 2.2, rust, 0.5)],
  path("M-1.6 0L-.6 -2Q-3 -3 -2.6 -6L2.6 -6Q3 -3 .6 -2L1.6 0Z", gold, 0.5),
  [
    oval(0, 0, 5.4, 2.2, gold, 0.5),
    path("M-5 -4Q-1 -3 1.6 -3.4Q0 -9 3 -9.4Q5 -9.4 6.4 -7.6L3.6 -7.4Q6 0 0 0Q-4.6 0 -5 -4Z", white, 0.5),
  ],
  [oval(0, 0, 4, 1.9, blue, 0.5), [-1.6, 1.6, 0].map((x) => disc(x, x ? -1.4 : -3, 1.6, red, 0.4))],
  path("M-2 0Q-4 -3 -1.4 -5.4L-2 -7.4L2 -7.4L1.4 -5.4Q4 -3 2 0Z", teal, 0.5),
];

function garland(from: readonly [number, number], to: readonly [number, number]): Drawing {
  const at = (share: number) =>
    [
      from[0] + (to[0] - from[0]) * share,
      from[1] + (to[1] - from[1]) * share,
      36 - 26 * share * (1 - share),
    ] as const;
  return [
    [from, to].map(([x, y]) => beam([x, y, 0], [x, y, 37], 1.2, log)),
    thread(repeat(11, (i) => at(i / 10))),
    repeat(9, (i) => {
      const { x, y } = project(at((i + 1) / 10));
      return shift(x, y, path("M-2.4 0L2.4 0L0 6Z", [red, gold, blue, white][i % 4] ?? red, 0.5));
    }),
  ];
}

const raisedCup = (pose: number): Drawing => shift(5, pose < 2 ? -11 : -17, DISHES[1] ?? [], 0.8);

/** On a square of three cells by three, from its far corner. The guests raise their cups and two dance. */
export function feast(pose: number): Drawing {
  const table = box(9, 20, 44, 13, 7);
  const hop = pose % 2 ? -2.4 : 0;
  return [
    garland([3, 3], [57, 3]),
    garland([3, 3], [3, 57]),
    [stand([55, 10], barrel, 1.2), stand([9, 10], barrel)],
    repeat(5, (i) => stand([13 + i * 9, 17], [idler(i + 1, 0), raisedCup((pose + i) % POSES)], 1.2)),
    block(table, white),
    onWall(table, "left", [
      line("M0 1.4l44 0", 1.2, red),
      repeat(8, (i) => path(`M${2.7 + i * 5.5} 2.8l1.6 1.6l-1.6 1.6l-1.6 -1.6Z`, red, 0)),
    ]),
    DISHES.map((dish, i) => stand([14 + i * 8.6, 27, 7], dish, 1.1)),
    block(box(12, 37, 38, 4, 3.6), light(timber)),
    stand([20, 55], shift(0, hop, turn(idler(0, pose), hop / 90)), 1.25),
    stand([38, 51], shift(0, -2.4 - hop, mirror(idler(3, 3 - pose))), 1.25),
  ];
}

/** With all that they own in a bundle on a stick. */
export const newcomer = (costume: number, pose: number): Drawing => [
  line("M2 -9L-7 -16", 1, palette.bark),
  path(
    "M-7 -16Q-12 -12 -10 -9.4Q-7 -7.4 -4.6 -9.6Q-3.4 -12.6 -7 -16Z",
    costume % 3 ? palette.cream : red,
    0.6,
  ),
  idler(costume, pose),
];
