/** Trees and what grows under them, upright with their foot at the origin. */
import type { Drawing } from "../canvas/shapes.ts";
import { chance } from "./chance.ts";
import { light, mix, palette, shade } from "./palette.ts";
import { disc, line, oval, path, repeat } from "./pen.ts";

export const SHADOW = "#2b3a3038";

export const castShadow = (across: number): Drawing => oval(across * 0.4, 0, across, across * 0.36, SHADOW);

export const firTree = (colour: string): Drawing => [
  path("M-2 1L-2 -9L2 -9L2 1Z", palette.bark),
  repeat(5, (tier) => {
    const [w, y] = [17 - tier * 3, -7 - tier * 9];
    const hem = `Q${-w * 0.7} ${y + 1.5} ${-w * 0.6} ${y}Q${-w * 0.55} ${y + 4.5} ${-w * 0.22} ${y + 1.5}L0 ${y + 5}L${w * 0.22} ${y + 1.5}Q${w * 0.55} ${y + 4.5} ${w * 0.6} ${y}Q${w * 0.7} ${y + 1.5} ${w} ${y - 1}`;
    const back = `Q${w * 0.35} ${y - 5} 0 ${y - 18}Z`;
    return [
      path(`M0 ${y - 18}Q${-w * 0.35} ${y - 5} ${-w} ${y - 1}${hem}${back}`, light(colour, tier * 0.035)),
      path(
        `M0 ${y - 16}L${w * 0.22} ${y + 0.6}L${w - 1.6} ${y - 1}Q${w * 0.3} ${y - 5} 0 ${y - 16}Z`,
        shade(colour),
        0,
      ),
      line(`M${-w * 0.25} ${y - 6}l${-w * 0.25} 4M-1 ${y - 4}l-.8 4`, 0.7, light(colour, 0.4)),
    ];
  }),
];

type Clump = readonly [x: number, y: number, radius: number];

function foliage(clumps: readonly Clump[], colour: string): Drawing {
  const leaf = ([x, y, radius]: Clump, i: number): Drawing => {
    const at = `M${x + (chance(x, y, i) - 0.55) * radius * 1.3} ${y + (chance(i, y, x) - 0.7) * radius * 1.2}`;
    return path(
      `${at}q-1.6 2 0 3.4q1.6 -1.4 0 -3.4Z`,
      i % 3 ? light(colour, 0.55) : mix(colour, palette.bark, 0.45),
      0,
    );
  };
  return [
    clumps.map(([x, y, radius]) => disc(x, y, radius, colour, 1.7)),
    clumps.map((clump) => {
      const [x, y, radius] = clump;
      return [
        disc(x, y, radius, mix(colour, palette.bark, 0.28), 0),
        disc(x - 0.9, y - 1.3, radius - 1.7, colour, 0),
        repeat(radius * 0.7, (i) => leaf(clump, i)),
      ];
    }),
  ];
}

const birchTrunk: Drawing = [
  path("M-2.4 1Q0 -15 -1.5 -34L1.5 -34Q3 -15 2.4 1Z", palette.white),
  line("M-1.4 -4l1.8 0M.6 -9l1.6 0M-.8 -14l1.6 0M.6 -19l1.4 0", 1.1),
];

const CROWN: readonly Clump[] = [
  [-12, -29, 7.5],
  [12, -30, 7.5],
  [-9, -41, 9],
  [9, -42, 9],
  [0, -51, 9],
  [0, -36, 9],
];

export const birch = (colour: string): Drawing => [birchTrunk, foliage(CROWN, colour)];

export const bareBirch: Drawing = [
  line("M0 -32L1 -54M0 -22Q-9 -28 -13 -41M1 -27Q9 -32 12 -46M0 -36Q-5 -42 -6 -51", 1.5),
  line("M-8 -30l-8 -2M8 -35l8 -2M1 -44l5 -8M-11 -36l2 -8", 0.9),
  birchTrunk,
];

const BUSH: readonly Clump[] = [
  [0, -8, 6],
  [-6, -4, 5],
  [6, -4, 5],
];

export const bush = (berries: string): Drawing => [
  foliage(BUSH, palette.leaf),
  repeat(6, (i) => disc(i * 3 - 7.5, -3 - chance(i, 3) * (i % 5 ? 8 : 2), 1.1, berries, 0.3)),
];

export const tuft: Drawing = line("M-2 0q-.4 -2.6 -2 -4M0 0l0 -5.4M2 0q.4 -2.6 2 -4", 0.7, "#66823c");

export const flowers = (petals: string): Drawing =>
  [-4, 0.4, 4.2].map((x, i) => [
    line(`M${x} ${(i % 2) * 3}l0 -3`, 0.6, palette.leaf),
    disc(x, (i % 2) * 3 - 4, 1.5, petals, 0),
    disc(x, (i % 2) * 3 - 4, 0.55, palette.gold, 0),
  ]);

export const toadstool: Drawing = [
  path("M-1.2 0L-.8 -4L.8 -4L1.2 0Z", palette.white, 0.5),
  path("M-4 -3.4Q0 -10.4 4 -3.4Z", palette.red, 0.55),
  disc(-1.2, -5, 0.6, palette.white, 0),
  disc(1.3, -4.7, 0.6, palette.white, 0),
];
