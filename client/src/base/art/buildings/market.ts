/** Stalls under striped awnings around a great pair of scales; a trading row, then a stone guest court, rises behind. */
import type { Drawing } from "../../canvas/shapes.ts";
import { idler } from "../folk.ts";
import { light, palette, shade } from "../palette.ts";
import { cockerel } from "../parts/crowns.ts";
import { arch, casement, casements, DARKNESS } from "../parts/openings.ts";
import { barrel, crate, heap, sack } from "../parts/props.ts";
import { gableRoof, keelRoof, tentRoof } from "../parts/roofs.ts";
import { block, logWalls, posts, stoneWalls } from "../parts/walls.ts";
import { disc, inked, line, mirror, oval, path, repeat, shift } from "../pen.ts";
import { above, type Box, facet, onFloor, onWall, onWalls, stand, summit } from "../space.ts";
import { box, byLook, type Design } from "./plan.ts";

/** Cloth that slopes from the back of the box's top, `rise` above it, to a scalloped edge at the front. */
function awning(frame: Box, rise: number, colour: string): Drawing {
  const { x, y, w, d, h } = frame;
  const count = 2 * Math.round(w / 8) + 1;
  const step = w / count;
  const stripe = (i: number): string => (i % 2 ? palette.white : colour);
  const cloth = (from: number, to: number, fill: string | null, ink: number): Drawing =>
    facet(
      [
        [x + from, y, h + rise],
        [x + to, y, h + rise],
        [x + to, y + d, h],
        [x + from, y + d, h],
      ],
      fill,
      ink,
    );
  const scallop = (i: number): Drawing =>
    path(`M${i * step} ${h}l0 -1.2q${step / 2} -3 ${step} 0l0 1.2Z`, shade(stripe(i), 0.12), 0.55);
  return [
    cloth(0, w, colour, 0.8),
    repeat(count, (i) => cloth(i * step, (i + 1) * step, stripe(i), 0.3)),
    onWall(frame, "left", repeat(count, scallop)),
  ];
}

const JUG: Drawing = [
  path("M-1.6 0Q-3.6 -3 -1.2 -5L-1.6 -6.4L1.6 -6.4L1.2 -5Q3.6 -3 1.6 0Z", palette.rust, 0.5),
  line("M-2.2 -2.8L2.2 -2.8", 0.7, palette.cream),
];
const BOLT: Drawing = [
  inked(line("M-3 -2.6L2 -1", 2.6, palette.blue)),
  disc(2.2, -1, 1.4, light(palette.blue, 0.6), 0.45),
];
const APPLES = shift(0, -1, heap(palette.red), 0.5);
const LOAVES = shift(0, -1, heap(palette.gold), 0.5);

function stall(x: number, y: number, colour: string, wares: readonly Drawing[]): Drawing {
  const frame = box(x, y, 19, 9, 18);
  return [
    posts(frame, 1.1),
    block(box(x, y + 7, 19, 6, 6), palette.log),
    wares.map((ware, i) => stand([x + 3.5 + i * 6, y + 11, 6], ware)),
    awning(box(x - 1, y - 1, 21, 11, 18), 5, colour),
  ];
}

const pan = (x: number, y: number, load: Drawing): Drawing =>
  shift(x, y, [
    line("M-4 9L0 0L4 9", 0.45),
    shift(0, 9, load, 0.55),
    path("M-4.6 9L4.6 9Q3.4 12 0 12Q-3.4 12 -4.6 9Z", palette.gold, 0.6),
  ]);

const SCALES: Drawing = [
  oval(0, 0, 4.6, 2.4, palette.stone, 0.6),
  inked(line("M0 0L0 -25", 1.6, palette.red)),
  pan(-9, -21, sack),
  pan(9, -24, heap(palette.gold)),
  inked(line("M-9 -21L9 -24", 1, palette.gold)),
  disc(0, -26, 1.7, palette.gold),
];

const openings = (length: number, count: number, h: number): Drawing =>
  repeat(count, (i) => arch((length * (i + 0.5)) / count, 3.4, h, DARKNESS));

function tradingRow(): Drawing {
  const row = box(4, 3, 50, 15, 21);
  const loft = box(21, 12, 16, 7, 8, row.h);
  return [
    logWalls(row),
    onWall(row, "left", openings(row.w, 5, 11)),
    onWall(row, "right", casement(7.5, 7, palette.red, 0.9)),
    awning(box(4, 18, 50, 5, 14), 4, palette.gold),
    gableRoof(above(row, 12), "right", palette.teal),
    logWalls(loft),
    onWall(loft, "left", casement(8, 1.5, palette.red, 0.8)),
    gableRoof(above(loft, 8), "left", palette.red),
  ];
}

const GATE = box(21, 7, 17, 16, 42);

function guestCourt(): Drawing {
  const wing = (x: number, w: number): Drawing => {
    const walls = box(x, 3, w, 16, 27);
    return [
      stoneWalls(walls, palette.teal),
      onWalls(walls, (length) => [openings(length, 2, 11), casements(length, 1, 14, palette.red)]),
      keelRoof(above(walls, 12), "right", palette.teal),
    ];
  };
  // The right wing hides the foot of the tower, and the tower's front stands out before it.
  const front = { ...GATE, y: 19, d: 4 };
  const top = above(GATE, 24);
  return [
    wing(3, 18),
    stoneWalls(GATE),
    onWall(GATE, "left", [arch(8.5, 5.4, 17, palette.red), arch(8.5, 4, 15, DARKNESS)]),
    onWall(front, "left", casement(8.5, 25, palette.teal)),
    wing(38, 19),
    tentRoof(top, palette.red, palette.gold),
    stand(summit(top), cockerel),
  ];
}

export const market: Design = (look) => {
  const earth = byLook(look, palette.road, palette.road, light(palette.stone));
  return {
    body: [
      onFloor(path("M6 2L54 2Q59 2 59 7L59 54Q59 59 54 59L6 59Q1 59 1 54L1 7Q1 2 6 2Z", earth, 0)),
      byLook<() => Drawing>(
        look,
        () => [
          stall(6, 5, palette.teal, [JUG, JUG, BOLT]),
          stall(33, 5, palette.gold, [LOAVES, JUG, LOAVES]),
        ],
        tradingRow,
        guestCourt,
      )(),
      stall(3, 40, palette.red, [APPLES, LOAVES, APPLES]),
      look === 0
        ? [crate(50, 26), stand([55, 38], barrel)]
        : [stand([56, 27], barrel), stand([57, 34], sack)],
      stand([44, 44], SCALES),
      stand([30, 54], idler(1, 0)),
      look === 0 ? [] : stand([41, 58], mirror(idler(2, 0))),
      look === 2 ? stand([57, 46], mirror(idler(3, 2))) : [],
    ],
    mass: look === 0 ? box(6, 5, 46, 12, 20) : box(4, 3, 52, 16, byLook(look, 0, 21, 27)),
    flags: look === 1 ? [[8, 10.5, 33]] : [],
  };
};
