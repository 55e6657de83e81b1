/** Places to gather at, each unlike the wild land around it. */
import type { Resource } from "../../api/types.ts";
import type { Drawing } from "../../canvas/shapes.ts";
import { chance } from "../chance.ts";
import { light, mix, palette, shade } from "../palette.ts";
import { haystack } from "../parts/props.ts";
import { disc, inked, line, outlined, oval, path, repeat, shift } from "../pen.ts";
import { facet, onWalls, stand } from "../space.ts";
import { TRODDEN, TRODDEN_EDGE } from "./ground.ts";
import { birch, boulder, crag } from "./nature.ts";

const YARD = { ...oval(0, 3, 32, 17, TRODDEN, 1), stroke: TRODDEN_EDGE };
const CUT = light(palette.log, 0.6);

const stump = (): Drawing => [
  path("M-5 1L-4 -5L4 -5L5 1Q0 4 -5 1Z", palette.timber),
  oval(0, -5, 4, 2.2, CUT, 0.7),
];

function wood(full: boolean): Drawing {
  const log = ([x, y]: readonly [number, number]): Drawing => [
    inked(line(`M${x} ${y}l19 -11`, 6.4, palette.timber)),
    line(`M${x + 3} ${y - 3.6}l15 -8.6`, 0.9, palette.log),
    disc(x, y, 3.7, CUT, 0.8),
    disc(x, y, 1.5, null, 0.4),
  ];
  const pile = [
    [-19, 5],
    [-12, 8],
    [-5, 11],
    [-15.5, 0.5],
    [-8.5, 3.5],
    [-12, -4],
  ] as const;
  const axe = [
    inked(line("M1 -7l7 -9", 1.2, palette.log)),
    path("M-3 -6l3 -5l4 3l-2 3Z", palette.steel, 0.6),
  ];
  return [
    YARD,
    full
      ? [shift(14, -5, birch(palette.leaf), 0.95), pile.map(log)]
      : [shift(-14, 4, stump()), shift(3, -3, stump())],
    shift(20, 11, [stump(), full ? axe : []]),
  ];
}

function food(full: boolean): Drawing {
  const ear = (row: number, i: number): Drawing => [
    line("M0 0l0 -5", 0.7, palette.bark),
    full
      ? path("M0 -3Q-2.8 -7 .6 -12Q3 -6 0 -3Z", light(palette.gold, chance(row, i) * 0.6), 0.45, palette.bark)
      : [],
  ];
  return [
    facet(
      [
        [-11, -11],
        [17, -11],
        [17, 15],
        [-11, 15],
      ],
      palette.soil,
    ),
    full ? shift(19, -7, haystack, 0.85) : [],
    repeat(6, (row) => repeat(8, (i) => stand([-8.5 + i * 3.3, -8.5 + row * 4.3], ear(row, i)))),
  ];
}

function stone(full: boolean): Drawing {
  const colour = light(palette.stone, 0.4);
  const block = [
    onWalls({ x: 0, y: 0, z: 0, w: 7, d: 5, h: 5 }, (length) =>
      path(`M0 0L${length} 0L${length} 5L0 5Z`, colour),
    ),
    facet(
      [
        [0, 0, 5],
        [7, 0, 5],
        [7, 5, 5],
        [0, 5, 5],
      ],
      palette.white,
    ),
  ];
  const blocks = [
    [10, 3],
    [19, 5],
    [-2, 7],
    [13, -3],
  ] as const;
  return [
    YARD,
    shift(-6, 0, crag(palette.stone), full ? 0.8 : 0.55),
    full
      ? outlined(
          blocks.map(([x, y]) => shift(x, y, block)),
          0.5,
        )
      : [],
    shift(-21, 12, boulder(), 0.8),
  ];
}

function mine(rock: string, ore: string, full: boolean): Drawing {
  const vein = path("M-3 0L-1 -3.5L3 -2L2.5 1.5L-1 2.5Z", ore, 0.6);
  const veins = [
    [-6, -24],
    [13, -11],
    [-20, -2],
    [4, -18],
  ] as const;
  const heap = [
    [-5, 0],
    [5, 0],
    [0, -4],
    [0, 3],
  ] as const;
  return [
    YARD,
    shift(0, 2, crag(rock), 0.9),
    path("M-13 9L-12 -6L0 -6L1 10Z", palette.ink, 0),
    inked(line("M-13 9L-12 -6M1 10L0 -6M-15 -6.5L3 -6.5", 2, palette.log)),
    full ? veins.map(([x, y]) => shift(x, y, vein)) : [],
    full ? heap.map(([x, y]) => shift(17 + x, 12 + y, boulder(ore), 0.75)) : [],
  ];
}

export function node(resource: Resource, full: boolean): Drawing {
  if (resource === "wood") return wood(full);
  if (resource === "food") return food(full);
  if (resource === "stone") return stone(full);
  if (resource === "gold") return mine(mix(palette.timber, palette.stone, 0.35), palette.gold, full);
  return mine(shade(palette.iron, 0.05), resource === "metal" ? "#b5d3ea" : palette.water, full);
}
