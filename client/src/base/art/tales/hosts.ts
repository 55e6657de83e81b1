/** Soldiers, banners and walls for a battle, in the tales' manner. Figures face right, with their feet at the origin. */
import type { Troop } from "../../api/types.ts";
import type { Drawing } from "../../canvas/shapes.ts";
import { chance } from "../chance.ts";
import { yurt } from "../map/horde.ts";
import { light, mix, palette, shade } from "../palette.ts";
import { dome } from "../parts/crowns.ts";
import { disc, inked, line, oval, path, rect, repeat, shift, turn } from "../pen.ts";
import { horse } from "./beasts.ts";
import * as gear from "./gear.ts";
import { furCap, helmet } from "./heads.ts";
import { FOES } from "./people.ts";
import { type Person, person } from "./person.ts";
import { tower } from "./places.ts";
import { izba, THINGS } from "./things.ts";

const { ink, gold, red, teal, blue, cream, white, log, timber, bark, straw, rust, steel, iron, stone } =
  palette;
const BLACK = "#40302f";

export type Folk = "rus" | "horde" | "bandits";

/** Three faces of each folk. */
export const FACES = 3;

function soldierOf(folk: Folk, colour: string, face: number): Person {
  if (folk === "bandits") return { ...FOES.robber, hair: [rust, BLACK, bark][face] ?? rust, trim: colour };
  if (folk === "horde")
    return {
      hair: BLACK,
      cut: "long",
      brows: "fierce",
      moustache: face === 1 ? "curled" : "drooping",
      eyes: bark,
      over: face === 2 ? helmet(iron, colour) : furCap(colour, log),
      cloth: [colour, shade(rust), iron][face] ?? colour,
      boots: BLACK,
      holds: gear.sabre,
      bears: gear.roundShield(BLACK),
    };
  return {
    hair: [straw, timber, rust][face] ?? straw,
    cut: "curls",
    brows: "stern",
    beard: ([undefined, "short", "pointed"] as const)[face],
    moustache: face > 0 ? "full" : undefined,
    over: helmet(light(steel, 0.3), colour),
    cloth: colour,
    dress: "mail",
    boots: bark,
    holds: gear.spear,
    bears: gear.kiteShield(colour),
  };
}

const wheel = (x: number): Drawing =>
  shift(x, -11, [
    disc(0, 0, 11, bark, 1),
    repeat(3, (i) => turn(line("M-9 0L9 0", 1.4, log), i / 6)),
    disc(0, 0, 3, gold),
  ]);

const engine = (colour: string): Drawing => [
  inked(line("M-22 -16L4 -66L28 -16M-10 -38L17 -38", 5, timber)),
  inked(line("M-40 -92L24 -54", 4, log)),
  disc(-42, -99, 7, stone, 1),
  path("M14 -58L34 -58L37 -38L11 -38Z", colour, 1),
  disc(4, -66, 3.4, gold),
  rect(-38, -22, 76, 9, log, 1),
  [wheel(-24), wheel(24)],
];

export function soldier(folk: Folk, troop: Troop, colour: string, face: number): Drawing {
  const who = soldierOf(folk, colour, face);
  if (troop === "siege") return engine(colour);
  if (troop === "archer") return person({ ...who, dress: undefined, holds: gear.bow, bears: undefined });
  if (troop === "infantry") return person(who);
  return [
    shift(-6, -30, person({ ...who, holds: folk === "rus" ? gear.sword : who.holds }), 0.9),
    horse([white, timber, stone][face] ?? white, BLACK, colour),
    line("M-4 -54L2 -40L0 -28L6 -28", 6, bark),
  ];
}

/** Flies to the left, behind those who advance. */
export const banner = (colour: string): Drawing => [
  inked(line("M0 0L0 -146", 2, timber)),
  path("M-1 -144Q-24 -152 -52 -140L-36 -131L-52 -120Q-24 -126 -1 -114Z", colour, 1.2),
  disc(-17, -132, 6.5, gold),
  disc(-17, -132, 2.4, cream, 0),
  path("M0 -160L4 -148L0 -144L-4 -148Z", gold),
];

export const arrow: Drawing = [
  line("M-26 0L20 0", 2),
  path("M28 0L17 -4L17 4Z", steel),
  path("M-18 0L-25 -5L-31 -5L-26 0L-31 5L-25 5Z", red),
];

const puff = (colour: string): Drawing => {
  const rounds = repeat(
    9,
    (i) => [(chance(i, 1) - 0.5) * 70, -14 - chance(i, 2) * 44, 13 + chance(i) * 9] as const,
  );
  return [
    rounds.map(([x, y, radius]) => ({ ...disc(x, y, radius, colour, 2), stroke: shade(colour, 0.4) })),
    rounds.map(([x, y, radius]) => disc(x, y, radius - 0.5, colour, 0)),
    rounds.map(([x, y]) => line(`M${x - 7} ${y}q1 -8 8 -7q6 2 3 7`, 1, shade(colour, 0.3))),
  ];
};

/** Where the hosts meet. */
export const melee: Drawing = [
  [gear.sword, gear.spear, gear.sabre].map((arm, i) =>
    shift(i * 18 - 18, -52, turn(arm, (i - 1) * 0.1), 0.9),
  ),
  puff(light(palette.road, 0.4)),
  repeat(5, (i) =>
    shift(i * 17 - 34, -26 - chance(i, 5) * 40, path("M0 -9L2 -2L9 0L2 2L0 9L-2 2L-9 0L-2 -2Z", gold)),
  ),
];

const [WALL_FROM, WALL_FOOT] = [186, 128];

const stake = (height: number): Drawing =>
  path(
    `M0 0L0 ${-height}L2.6 ${-height - 5}L5.2 ${-height}L5.2 0Z`,
    mix(log, timber, chance(height) * 0.6),
    0.6,
  );

const logTower: Drawing = [
  repeat(11, (i) => rect(-13, -5 - i * 5, 26, 5, i % 2 ? log : mix(log, timber, 0.3), 0.5)),
  rect(-16, -62, 32, 9, timber),
  rect(-3, -44, 6, 9, ink),
  path("M-20 -62L0 -94L20 -62Z", red),
  line("M-7 -62L0 -94L7 -62", 0.5, gold),
];

function curtain(level: number): Drawing {
  if (level >= 7)
    return [
      repeat(10, (i) => rect(i * 12, -45, 8, 8, cream)),
      rect(0, -38, 120, 38, cream),
      repeat(14, (i) => line(`M${10 + i * 7} ${-5 - chance(i) * 28}l7 0`, 0.6, shade(cream))),
      [0, 104].map((x) => shift(x, 2, tower(x ? teal : red), 0.78)),
    ];
  if (level >= 4)
    return [
      repeat(7, (i) => rect(0, -5 - i * 5, 120, 5, i % 2 ? log : mix(log, timber, 0.3), 0.5)),
      path("M0 -35L3 -44L120 -44L120 -35Z", teal),
      [0, 104].map((x) => shift(x, 2, logTower)),
    ];
  return [
    repeat(23, (i) => shift(i * 5.2, 0, stake(24 + chance(i) * 4))),
    line("M0 -9L120 -9", 1.2, bark),
    shift(0, 2, logTower, 0.8),
  ];
}

export const wall = (level: number): Drawing =>
  level > 0 ? shift(WALL_FROM, WALL_FOOT, curtain(level)) : [];

/** Lies over the wall. */
export const breach: Drawing = shift(WALL_FROM + 52, WALL_FOOT, [
  path("M-22 0L-16 -12L-20 -20L-11 -24L-8 -33L2 -29L10 -34L13 -22L21 -16L17 -9L23 0Z", "#33283c"),
  path("M-9 -6Q-12 -18 -4 -22Q-2 -15 3 -28Q14 -16 9 -6Z", rust, 0),
  repeat(7, (i) => oval(i * 7 - 21, -2 - (i % 2) * 3, 5, 3.4, stone, 0.6)),
]);

/** What stands behind the defenders. */
export const HOMES = {
  town: [
    shift(222, 112, izba(blue), 0.7),
    shift(256, 108, izba(red), 0.95),
    shift(290, 118, izba(teal), 0.7),
  ],
  tents: [shift(222, 116, yurt(), 1.2), shift(290, 118, yurt(), 1.3), shift(256, 120, yurt(stone), 1.8)],
  den: [shift(262, 124, THINGS.oak, 0.75), shift(222, 124, THINGS.fire, 0.5)],
  kiev: shift(150, 104, [
    [-26, 26, 0].map((x) => [
      rect(x - 7, x ? -34 : -44, 14, 40, white),
      shift(x, x ? -34 : -44, dome(x ? blue : gold), x ? 0.8 : 1.05),
    ]),
    repeat(14, (i) => rect(i * 8 - 54, -17, 5, 5, cream, 0.5)),
    rect(-56, -13, 112, 24, cream),
    path("M-7 11L-7 0Q0 -9 7 0L7 11Z", red),
    [-56, 56].map((x) => shift(x, 12, tower(teal), 0.45)),
  ]),
  nothing: [],
} as const satisfies Record<string, Drawing>;
