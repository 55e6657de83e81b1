/** The backdrops of the tales' scenes, each 300 by 200 from its top left corner. People stand at `GROUND`. */
import type { Drawing } from "../../canvas/shapes.ts";
import { chance } from "../chance.ts";
import { light, mix, palette, shade } from "../palette.ts";
import { dome } from "../parts/crowns.ts";
import { haystack } from "../parts/props.ts";
import { disc, inked, line, oval, path, recolour, rect, repeat, shift, turn } from "../pen.ts";
import { birch, firTree, flowers, toadstool, tuft } from "../trees.ts";
import { izba, lattice, logWall } from "./things.ts";

export const [WIDTH, HEIGHT, GROUND] = [300, 200, 180];

const {
  gold,
  red,
  rust,
  cream,
  white,
  teal,
  blue,
  grass,
  meadow,
  fir,
  leaf,
  water,
  straw,
  stone,
  iron,
  timber,
} = palette;
const [DUSK, HAZE] = ["#2b3358", "#8fb0a4"];

/** Fills everything below a wavy line. */
const layer = (y: number, swell: number, colour: string, width = 0.6): Drawing =>
  path(
    `M-5 ${y}Q70 ${y - swell} 150 ${y}Q230 ${y + swell} 305 ${y - swell / 2}L305 205L-5 205Z`,
    colour,
    width,
  );

const sky = (top: string, low: string): Drawing =>
  repeat(6, (i) => layer(i * 22 - 8, i % 2 ? 7 : -5, mix(top, low, i / 5), 0));

/** Strews a drawing across the picture between two heights. */
const strew = (count: number, top: number, bottom: number, drawing: Drawing, scale = 1): Drawing =>
  repeat(count, (i) =>
    shift(((i + chance(i, top)) * WIDTH) / count, top + chance(bottom, i) * (bottom - top), drawing, scale),
  );

const cloud: Drawing = path("M-26 0Q-20 -6 -13 -5Q-10 -14 -1 -11Q7 -16 12 -6Q21 -8 28 0Z", white, 0.5);
const sun = (x: number, y: number): Drawing =>
  shift(x, y, [
    repeat(14, (i) => turn(path("M-3 -14L0 -25L3 -14Z", gold, 0.4), i / 14)),
    disc(0, 0, 14, red),
  ]);
const ripple: Drawing = line("M-8 0q4 3 8 -1q4 4 8 1", 0.9, white);
const reeds: Drawing = [
  line("M0 0L-1 -26M3 0Q5 -12 11 -19M-3 0Q-5 -10 -10 -15", 1, fir),
  oval(-1, -26, 1.7, 5, palette.bark, 0.4),
];
const treeline = (y: number, colour: string): Drawing =>
  strew(46, y, y + 7, path("M-7 6L0 -22L7 6Z", colour, 0.35));
const sunset: Drawing = [sky("#ee9a5c", "#fbe8a6"), strew(3, 30, 62, cloud)];
const day: Drawing = [sky("#9cc9cf", "#fbf0c4"), strew(3, 28, 58, cloud)];
const turf: Drawing = [
  layer(152, 6, grass),
  strew(12, 160, 192, tuft, 1.2),
  strew(6, 182, 192, flowers(white), 1.2),
];
const flanks = (tree: Drawing): Drawing => [shift(16, 162, tree, 2.3), shift(286, 158, tree, 2.1)];

const wood: Drawing = [
  treeline(96, HAZE),
  layer(104, 3, mix(fir, HAZE, 0.4), 0),
  strew(9, 128, 142, firTree(mix(fir, teal, 0.5)), 1.5),
  layer(146, 5, meadow),
  flanks(firTree(fir)),
  strew(9, 160, 192, tuft, 1.2),
  strew(4, 184, 192, toadstool, 1.5),
];

const peak = (colour: string): Drawing => [
  path("M-62 0L-26 -56L-16 -50L0 -88L20 -52L28 -58L62 0Z", colour, 0.7),
  path("M0 -88L20 -52L28 -58L62 0L14 0L4 -44Z", shade(colour, 0.22), 0),
  path("M0 -88L13 -64L5 -68L0 -59L-5 -68L-11 -63Z", white, 0.5),
];

const boards = (colour: string): Drawing => [
  rect(-5, 154, 310, 50, colour),
  repeat(13, (i) => line(`M${i * 25} 154L${i * 33 - 48} 204`, 0.5, shade(colour, 0.5))),
];

export const tower = (roof: string): Drawing => [
  rect(-17, -74, 34, 74, white),
  rect(-17, -74, 34, 6, red),
  path("M-4 -46L-4 -56Q0 -62 4 -56L4 -46Z", DUSK),
  path("M-23 -74L0 -116L23 -74Z", roof),
  line("M-8 -74L0 -116L8 -74", 0.5, gold),
];

const stall = (colour: string): Drawing => [
  inked(line("M-26 0L-26 -48M26 0L26 -48", 1.6, timber)),
  rect(-28, -18, 56, 18, palette.log),
  repeat(5, (i) => disc(i * 10 - 20, -22, 4.4, i % 2 ? gold : rust)),
  repeat(6, (i) =>
    path(`M${i * 8 - 24} -62l8 0L${i * 11 - 22} -44q-5.5 7 -11 0Z`, i % 2 ? cream : colour, 0.5),
  ),
];

const fish: Drawing = [
  path("M-8 0L-14 -5L-14 5ZM-9 0Q0 -8 9 0Q0 8 -9 0Z", gold, 0.5),
  disc(5, -1, 0.8, palette.ink, 0),
];
const spike = (colour: string): Drawing => path("M-13 0Q-4 10 0 40Q4 12 13 0Z", colour, 0.6);

export const PLACES = {
  field: () => [
    sunset,
    sun(226, 96),
    layer(104, -12, HAZE),
    treeline(116, teal),
    layer(122, 6, straw),
    strew(5, 134, 144, haystack, 1.1),
    turf,
    shift(14, 160, birch(gold), 2),
  ],
  forest: () => [sunset, wood],
  night: () => [
    sky(DUSK, "#5c6a94"),
    strew(22, 12, 76, disc(0, 0, 0.9, palette.sunlight, 0)),
    path("M214 20C188 24 190 58 216 56C202 50 200 30 214 20Z", palette.sunlight),
    recolour(wood, (colour) => mix(colour, DUSK, 0.5)),
  ],
  river: () => [
    day,
    treeline(96, teal),
    layer(100, 4, meadow),
    strew(5, 102, 108, birch(gold), 0.8),
    layer(116, -6, water),
    strew(10, 124, 154, ripple),
    layer(162, 8, palette.road),
    layer(168, 8, grass),
    strew(8, 178, 192, tuft),
    flanks(shift(0, 6, reeds, 0.7)),
  ],
  sea: () => [
    sunset,
    sun(150, 100),
    repeat(4, (i) => [
      layer(102 + i * 16, i % 2 ? 6 : -4, mix(blue, water, i / 3)),
      strew(8, 108 + i * 16, 114 + i * 16, ripple),
    ]),
    layer(164, -7, white),
    layer(169, -7, palette.road),
    strew(7, 180, 192, oval(0, 0, 3, 1.8, stone, 0.4)),
  ],
  deep: () => [
    sky("#5fb3ae", "#23587a"),
    [60, 150, 240].map((x) =>
      shift(
        x,
        164,
        recolour(tower(gold), (colour) => mix(colour, teal, 0.6)),
        x === 150 ? 1.2 : 0.85,
      ),
    ),
    layer(160, 7, mix(palette.road, teal, 0.3)),
    flanks(inked(line("M0 6Q-7 -8 0 -18Q7 -30 0 -44M5 6Q12 -8 7 -24", 1.4, leaf))),
    strew(6, 22, 70, fish),
    strew(14, 16, 130, { ...disc(0, 0, 2, null, 0.6), stroke: white }),
  ],
  village: () => [
    day,
    treeline(108, teal),
    layer(116, 5, meadow),
    shift(150, 128, birch(gold), 1.4),
    shift(48, 146, izba(red), 1.1),
    shift(196, 134, izba(blue), 0.75),
    shift(266, 146, izba(teal)),
    turf,
  ],
  hut: () => [
    shift(0, 154, logWall(-2, 150, 11, timber), 2.05),
    boards(palette.log),
    shift(206, 62, lattice(teal), 2),
    path("M-5 160L-5 -5L38 -5L38 44L74 62L74 160Z", white),
    path("M14 126L14 102Q36 78 58 102L58 126Z", palette.ink),
    path("M22 126Q20 110 30 106Q32 114 37 100Q52 112 50 126Z", rust, 0),
    { ...line("M4 72L68 72M4 142L68 142", 3.4, red), dots: 8 },
  ],
  hall: () => [
    rect(-5, -5, 310, 165, shade(red, 0.15)),
    repeat(60, (i) =>
      shift(
        (i % 12) * 26 + (Math.floor(i / 12) % 2) * 13,
        Math.floor(i / 12) * 30 + 16,
        path("M0 -5L3 0L0 5L-3 0Z", gold, 0),
      ),
    ),
    [50, 150, 250].map((x) =>
      shift(x, 0, [
        path("M-15 96L-15 56Q-15 44 0 34Q15 44 15 56L15 96Z", light(water, 0.5), 1),
        line("M0 36L0 96M-15 58L15 58M-15 77L15 77", 0.7),
        inked(line("M-50 156L-50 56Q-48 22 0 8Q48 22 50 56L50 156", 8, cream)),
        { ...line("M-50 150L-50 56Q-48 22 0 8Q48 22 50 56", 3.2, teal), dots: 8 },
      ]),
    ),
    boards(palette.log),
  ],
  gate: () => [
    day,
    [112, 188, 150].map((x) => shift(x, 84, dome(x === 150 ? gold : blue, 14), x === 150 ? 1.7 : 1.2)),
    repeat(19, (i) => rect(i * 16, 76, 10, 10, cream)),
    rect(-5, 84, 310, 76, cream),
    strew(22, 94, 146, line("M-5 0L5 0", 0.6, shade(cream))),
    path("M126 160L126 118Q150 86 174 118L174 160Z", red, 1),
    line("M150 102L150 160M126 126L174 126M126 146L174 146", 1, gold),
    [shift(40, 158, tower(teal), 1.15), shift(260, 158, tower(red), 1.15)],
    turf,
  ],
  mountains: () => [
    sunset,
    strew(4, 134, 140, peak("#a9a3b8"), 1.15),
    strew(3, 160, 166, peak(mix(iron, stone, 0.4))),
    layer(156, 8, stone),
    flanks(shift(0, 4, firTree(fir), 0.6)),
    strew(7, 176, 192, path("M-6 0L-3 -5L4 -6L7 0Z", iron, 0.5)),
  ],
  cave: () => [
    rect(-5, -5, 310, 210, "#33283c"),
    [130, 100, 68].map((radius, i) => oval(150, 130, radius * 1.2, radius, mix("#43344c", "#8d6a62", i / 2))),
    strew(11, -8, 6, spike("#5d5068"), 1.2),
    layer(158, 6, "#76687a"),
    flanks(turn(spike("#5d5068"), 0.5)),
    strew(7, 176, 194, path("M-4 0L-5 -7L-1 -12L2 -5L6 -8L5 0Z", light(teal), 0.5)),
  ],
  marsh: () => [
    sky("#8fa793", "#eee3ae"),
    disc(84, 54, 15, cream, 0),
    treeline(104, HAZE),
    layer(110, 3, mix(teal, meadow, 0.5)),
    strew(6, 116, 126, firTree(mix(fir, HAZE, 0.4)), 0.9),
    strew(3, 122, 136, oval(0, 0, 52, 4, "#fffaf066")),
    strew(8, 136, 156, oval(0, 0, 7, 2.4, leaf, 0.4)),
    layer(164, 9, meadow),
    strew(9, 166, 172, reeds, 1.1),
  ],
  steppe: () => [
    sky("#d9623e", "#fbdf92"),
    sun(70, 104),
    strew(2, 34, 56, cloud, 1.3),
    layer(118, -5, mix(straw, rust, 0.3)),
    path("M170 124Q222 72 280 122Z", mix(straw, meadow, 0.5), 0.6),
    path("M220 99L220 84Q224 77 228 84L228 99Z", stone),
    layer(138, 7, straw),
    strew(26, 146, 194, line("M0 0Q0 -11 9 -13M2 0Q4 -7 11 -7", 0.8, white)),
  ],
  winter: () => [
    sky("#8ea6c9", "#fbe3cf"),
    treeline(106, "#a9bccb"),
    layer(114, 5, "#dfe8f0"),
    strew(6, 130, 142, firTree("#7fa6a6"), 1.2),
    layer(148, -7, white),
    flanks(firTree("#c9dde0")),
    strew(40, 10, 150, disc(0, 0, 1.2, white, 0)),
  ],
  fair: () => [
    day,
    [70, 150, 230].map((x) =>
      shift(x, 112, [rect(-14, -18, 28, 40, white), shift(0, -18, dome(x === 150 ? gold : teal), 1.4)]),
    ),
    layer(126, 2, palette.road),
    [red, blue, teal, rust].map((colour, i) => shift(34 + i * 78, 148, stall(colour))),
    repeat(15, (i) => path(`M${i * 20} ${34 - (i - 7) ** 2 * 0.4}l18 0l-9 13Z`, i % 2 ? red : gold, 0.5)),
  ],
} as const satisfies Record<string, () => Drawing>;
