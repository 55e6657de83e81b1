/** What each charter sets up in the town. Each stands on two cells by two, with its middle at the origin. */
import type { Charter } from "../../api/types.ts";
import type { Drawing } from "../../canvas/shapes.ts";
import { box } from "../buildings/plan.ts";
import { light, palette, shade } from "../palette.ts";
import { dome, horseHead } from "../parts/crowns.ts";
import { arch, barnDoor, DARKNESS, loophole, rosette, roundShield } from "../parts/openings.ts";
import { barrel, crate, heap, sack, sheaf, trunk } from "../parts/props.ts";
import { gableRoof, tentRoof } from "../parts/roofs.ts";
import { block, logWalls, plankWalls, posts, stoneWalls } from "../parts/walls.ts";
import { disc, inked, line, mirror, oval, path, repeat, shift, turn } from "../pen.ts";
import { above, beam, onFloor, onWall, onWalls, stand, summit } from "../space.ts";
import { castShadow } from "../trees.ts";

const { bark, blue, cream, gold, iron, log, red, rust, soil, steel, teal, timber, white } = palette;

const pole = (height: number, colour: string = timber): Drawing =>
  inked(line(`M0 0L0 ${-height}`, 1.6, colour));
const ground = (colour: string): Drawing => onFloor(disc(0, 0, 17, colour, 0.5));

const spear: Drawing = [line("M0 0L0 -38", 1.1), path("M0 -46L2.2 -38L0 -36L-2.2 -38Z", light(steel), 0.6)];

const sun = (radius: number): Drawing => [
  repeat(12, (i) =>
    turn(path(`M-2.4 ${1 - radius}L0 ${-radius * 1.7}L2.4 ${1 - radius}Z`, gold, 0.5), i / 12),
  ),
  disc(0, 0, radius, rust),
];

const ploughland: Drawing = [
  ground(soil),
  onFloor(repeat(5, (i) => line(`M-11 ${i * 5 - 10}l22 0`, 0.8, shade(soil)))),
  stand([-7, -7], sheaf, 2.3),
  stand(
    [7, 5],
    [
      inked(line("M-16 -15Q-8 -14 -4 -2M-8 -9L15 -12", 1.6, log)),
      path("M-7 -4L5 1.5L-5 2Z", light(steel), 0.7),
    ],
  ),
];

const carpenters: Drawing = [
  ground(light(log, 0.5)),
  logWalls(box(-12, -12, 18, 18, 13)),
  onFloor(path("M-10 -10L4 -10L4 4L-10 4Z", shade(log, 0.5), 0.5), 13),
  [-12, 6].map((y) => [beam([-12, y, 13], [-3, y, 27], 1.4, log), beam([6, y, 13], [-3, y, 27], 1.4, log)]),
  beam([-3, -13, 27], [-3, 8, 27], 1.6, timber),
  stand([-3, 8, 27], mirror(horseHead)),
  trunk([14, -6, 3], [14, 12, 3], 3.4),
  stand(
    [14, 4, 6],
    [inked(line("M0 0L8 -11", 1.1, red)), path("M-3 1L-3 -5L3 -3.4L1.6 1Z", light(steel), 0.6)],
  ),
];

const druzhina: Drawing = [
  ground(palette.road),
  [-11, -4, 4, 11].map((x) => shift(x, 0, turn(spear, x / 260))),
  inked(line("M-19 2L-19 -22L19 -22L19 2", 1.8, timber)),
  [-12, 0, 12].map((x) => roundShield(x, -12, x ? red : blue, 7.4)),
];

const freeFair: Drawing = [
  ground(palette.road),
  pole(50, white),
  [red, blue, gold, teal, red, blue].map((colour, i) =>
    line(`M0 -47Q${(i - 2.5) * 4} -24 ${(i - 2.5) * 8} ${-9 + (i % 3)}`, 1.6, colour),
  ),
  shift(0, -52, sun(4.4)),
  crate(4, 5),
  stand([-4, 12], barrel),
  stand([13, -2], sack),
];

function watchtowers(): Drawing {
  const legs = box(-6, -6, 12, 12, 27);
  const deck = above(legs, 7, 2.5);
  const eaves = above(deck, 7, -1);
  return [
    castShadow(15),
    posts(legs, 2),
    onWalls(legs, (length) => line(`M0 2L${length} 25M${length} 2L0 25`, 1.1, bark)),
    plankWalls(deck),
    posts(eaves, 1.3),
    stand(summit(deck), path("M-4 0Q-5 -6 -1 -9Q0 -6 2 -6Q5 -3 4 0Z", rust, 0.5)),
    tentRoof(above(eaves, 13), blue),
  ];
}

const riverRaiders: Drawing = [
  ground(palette.water),
  pole(50),
  path("M-13 -45L13 -45Q18 -31 13 -17L-13 -17Q-8 -31 -13 -45Z", white, 0.7),
  [-7.8, 2.6].map((x) => path(`M${x} -45l5.2 0q5 14 0 28l-5.2 0q5 -14 0 -28Z`, red, 0)),
  path("M-25 -19Q-21 -9 -12 -9L12 -9Q20 -9 21 -21L25 -21Q27 3 11 3L-11 3Q-26 3 -25 -19Z", timber),
  shift(22, -20, horseHead),
  [-12, -4, 4, 12].map((x, i) => roundShield(x, -6.5, i % 2 ? blue : gold, 3.6)),
];

const smithsQuarter: Drawing = [
  ground(shade(palette.stone, 0.2)),
  block(box(-7, -7, 14, 14, 8), palette.stone),
  shift(0, -9, [
    path("M-9 0L-4 -8Q-17 -9 -21 -18L15 -18L15 -12Q6 -12 4 -8L9 0Z", iron),
    shift(
      14,
      -32,
      turn([inked(line("M0 0L0 19", 1.6, log)), path("M-7 -4L7 -4L7 3L-7 3Z", steel, 0.7)], -0.3),
    ),
    line("M-7 -19.5L5 -19.5", 2.6, rust),
    line("M-8 -24l-4 -5M-2 -25l-1 -7M3 -24l2 -4", 1.3, gold),
  ]),
  stand([4, 14], heap(DARKNESS), 0.8),
];

function openGates(): Drawing {
  const lintel = box(-14, -3, 28, 6, 4, 25);
  return [
    ground(palette.road),
    [-13, 9].map((x) => block(box(x, -2, 4, 4, 25), log)),
    block(lintel, red),
    gableRoof(above(lintel, 7), "right", teal),
    onWall(lintel, "left", rosette(14, 0, 4)),
    [-13, 12].map((x) => plankWalls(box(x, 2, 1, 11, 17, 1), cream)),
    stand(
      [0, 8],
      [
        path("M-5 0L-4 -7L4 -7L5 0Z", white, 0.6),
        line("M-4.6 -2L4.6 -2", 1, red),
        oval(0, -9, 4.6, 2.8, rust, 0.6),
      ],
    ),
  ];
}

function storehouses(): Drawing {
  const bin = box(-11, -11, 19, 17, 14, 8);
  return [
    castShadow(18),
    posts({ ...bin, z: 0, h: 8 }, 3, bark),
    logWalls(bin),
    onWall(bin, "left", barnDoor(9.5, 4, 10, teal)),
    gableRoof(above(bin, 13), "left", palette.straw),
    [stand([14, 2], sack), stand([12, 10], sack), stand([4, 14], sack), stand([-7, 13], barrel)],
  ];
}

function whiteStone(): Drawing {
  const tower = box(-8, -8, 16, 16, 26);
  const cap = above(tower, 8);
  return [
    ground(palette.stone),
    stoneWalls(tower, blue),
    onWall(tower, "left", arch(8, 3.4, 11, red)),
    onWall(tower, "right", loophole(8, 9)),
    tentRoof(cap, teal),
    stand(summit(cap, 3), dome(gold, 6), 0.9),
  ];
}

const princelyHost: Drawing = [
  ground(palette.road),
  block(box(-6, -6, 12, 12, 6), palette.stone),
  shift(0, -7, [
    pole(52, bark),
    path("M1 -51Q14 -55 29 -49L22 -42L30 -36L22 -32L28 -25Q14 -30 1 -26Z", red),
    shift(11, -39, sun(4)),
    path("M0 -60L2.4 -53L0 -51L-2.4 -53Z", gold, 0.6),
  ]),
  [roundShield(-13, -2, blue, 6.4), roundShield(13, -2, red, 6.4)],
];

const goldenTable: Drawing = [
  ground(red),
  block(box(-8, -8, 16, 16, 9), white),
  shift(0, -11, [
    path("M-6 0L-4 -5L4 -5L6 0Q0 3 -6 0Z", gold, 0.7),
    path(
      "M-22 -27Q-17 -19 -11 -18L10 -18Q14 -19 12 -27Q11 -35 17 -35Q21 -35 21 -31L25 -29L19 -28Q24 -4 0 -4Q-21 -4 -22 -27Z",
      gold,
    ),
    oval(-0.5, -18, 11.5, 2.6, rust, 0.6),
    [-8, 0, 8].map((x) => disc(x, -10.5, 1.7, x ? red : teal, 0.4)),
    disc(17.6, -32, 0.7, palette.ink, 0),
  ]),
];

export const SIGNS: Readonly<Record<Charter, () => Drawing>> = {
  ploughland: () => ploughland,
  carpenters: () => carpenters,
  druzhina: () => druzhina,
  free_fair: () => freeFair,
  watchtowers,
  river_raiders: () => riverRaiders,
  smiths_quarter: () => smithsQuarter,
  open_gates: openGates,
  storehouses,
  white_stone: whiteStone,
  princely_host: () => princelyHost,
  golden_table: () => goldenTable,
};
