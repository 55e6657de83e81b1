/** Beasts and monsters of the tales, facing right with their feet at the origin, to the scale of a person. */
import type { Drawing } from "../../canvas/shapes.ts";
import { light, palette, shade } from "../palette.ts";
import { disc, inked, line, mirror, oval, path, repeat, shift, turn } from "../pen.ts";
import { both, eye } from "./heads.ts";

const { ink, gold, red, rust, white, cream, bark, timber, iron, leaf, fir, teal, stone } = palette;

const dot = (x: number, y: number): Drawing => [disc(x, y, 1.7, white, 0.4), disc(x + 0.3, y, 1, ink, 0)];

export const horse = (coat: string, mane: string, cloth: string): Drawing => [
  path("M-31 -52Q-50 -56 -47 -34Q-46 -22 -52 -14Q-34 -18 -36 -44Z", mane),
  inked(line("M-17 -36L-13 -19L-16 -3M20 -38L33 -30L29 -18", 5.4, shade(coat, 0.25))),
  inked(line("M-26 -38L-30 -20L-28 -3M15 -36L16 -3", 6, coat)),
  [-28, -16, 16].map((x) => path(`M${x - 4} -4L${x + 3.6} -4L${x + 5} 0L${x - 4} 0Z`, ink, 0)),
  path(
    "M-34 -44Q-35 -60 -16 -57Q-2 -54 8 -58Q14 -82 30 -83L33 -90L36 -81Q42 -76 49 -62Q48 -55 42 -57L32 -65Q29 -54 28 -44Q25 -29 10 -29L-16 -30Q-33 -28 -34 -44Z",
    coat,
  ),
  path("M32 -83Q12 -90 3 -57L9 -60L10 -53L15 -63L18 -59L20 -70L24 -68L26 -77Z", mane, 0.7),
  path("M-17 -57Q-6 -53 5 -57L7 -34Q-5 -30 -18 -34Z", cloth),
  line("M-17 -37Q-5 -33 6 -37", 1.6, gold),
  line("M33 -79L33 -66M40 -60L45 -67M41 -60Q24 -48 6 -57", 1.2, red),
  dot(38, -73),
];

const bear: Drawing = [
  both(path("M3 -22L20 -24L19 -6Q27 -5 25 0L5 0Z", shade(bark, 0.15))),
  path("M-16 -72Q-34 -40 -22 -16Q0 -6 22 -16Q34 -40 16 -72Z", bark),
  oval(1, -36, 14, 19, timber),
  inked(line("M-18 -62Q-32 -50 -20 -38M18 -62Q32 -58 35 -70", 10, bark)),
  line("M32 -76l-1 -3M36 -77l0 -3M40 -75l1 -3", 1.1, cream),
  both([disc(12, -92, 5.6, bark, 0.8), disc(12, -92, 2.6, timber, 0)]),
  oval(0, -79, 17, 15, bark, 0.8),
  oval(3, -73, 8.4, 6.6, palette.log, 0.6),
  oval(4, -76, 3.4, 2.3, ink),
  line("M4 -74L4 -71M0 -70.4Q4 -68.6 8 -70.4", 0.6),
  [dot(-4, -83), dot(8, -83)],
];

const wolf: Drawing = [
  path("M-28 -40Q-50 -42 -52 -14Q-38 -18 -27 -32Z", iron),
  inked(line("M-16 -28L-12 -14L-15 -2L-10 -2M21 -28L25 -2L30 -2", 4.6, shade(iron))),
  inked(line("M-25 -30L-29 -15L-27 -2L-22 -2M13 -28L13 -2L18 -2", 5, iron)),
  path(
    "M-32 -34Q-30 -49 -10 -46L8 -50L7 -55L14 -56L18 -64L19 -76L26 -66L31 -75L33 -63L38 -58L51 -54Q50 -47 36 -45Q31 -26 16 -22Q0 -22 -12 -27Q-28 -20 -32 -34Z",
    light(iron, 0.15),
  ),
  path("M48 -50Q38 -51 30 -54L24 -46L27 -44L20 -36L24 -35L18 -24Q31 -27 36 -45Z", cream, 0),
  line("M36 -50L48 -50.6M-14 -42l4 4M-6 -43l4 4M2 -44l4 4", 0.6),
  disc(50.4, -54, 2, ink, 0),
  path("M29 -60L36 -58.4Q31 -55 29 -60Z", gold, 0.5),
];

function bird(body: string, wing: string, beak: string, tail: Drawing): Drawing {
  return [
    tail,
    line("M-1 -12L-2 0L3 0M5 -12L5 0L10 0", 1.2, shade(beak)),
    path("M-16 -16Q-6 -32 6 -32Q6 -45 14 -44Q21 -42 18 -33Q22 -12 2 -10Z", body),
    path("M18 -41L28 -37L18 -35Z", beak, 0.6),
    path("M8 -27Q0 -52 -22 -54L-17 -46L-24 -44L-16 -38L-21 -34L-12 -30L-14 -25Q0 -16 8 -27Z", wing),
    line("M2 -27L-14 -45M0 -25L-13 -35", 0.6, light(wing, 0.5)),
    dot(14, -39),
  ];
}

const plume: Drawing = [
  path("M0 0Q-20 -9 -44 -7Q-54 0 -44 7Q-20 7 0 0Z", rust),
  oval(-41, 0, 6, 4.4, gold, 0.5),
  disc(-41, 0, 2.2, teal, 0.4),
];

const firebird: Drawing = shift(12, -26, [
  [58, 44].map((radius) => disc(-14, -26, radius, "#ffe27a33", 0)),
  repeat(3, (i) => shift(13, -43, turn(plume, 0.16 + i * 0.08), 0.24)),
  bird(
    gold,
    red,
    rust,
    repeat(5, (i) => shift(-10, -17, turn(plume, (i - 2.4) * 0.055))),
  ),
]);

const swan: Drawing = [
  inked(line("M14 -12C34 -22 6 -44 20 -54Q26 -56 28 -50", 6, white)),
  path("M29 -54L39 -46L27 -47Z", rust, 0.6),
  path("M-32 -22Q-16 -14 4 -20Q24 -22 22 -8Q20 0 0 0Q-26 2 -32 -22Z", white),
  path("M10 -12Q8 -42 -22 -48L-17 -39L-26 -37L-18 -30L-24 -26L-14 -20Q-6 -4 10 -12Z", white),
  line("M2 -16L-14 -38M-2 -15L-15 -28", 0.5, iron),
  disc(25, -52.6, 1, ink, 0),
];

const pike: Drawing = [
  oval(0, -2, 24, 6, shade(palette.water), 0.8),
  path("M-7 -26L-18 -24L-9 -14ZM8 -24L17 -16L7 -14Z", rust, 0.6),
  path("M-8 -1Q-14 -34 10 -60L9 -47L20 -54Q10 -30 8 -1Q0 2 -8 -1Z", palette.meadow),
  repeat(6, (i) => oval(-3 + (i % 2) * 5, -8 - i * 4.4, 1.6, 1, cream)),
  line("M-4 -37Q3 -32 10 -35", 0.6),
  dot(3, -44),
];

/** The origin is where the neck ends. */
const serpentHead: Drawing = [
  path("M-4 -6L-13 -18L1 -9ZM2 -8L-2 -21L7 -8Z", cream, 0.6),
  path("M19 3Q28 -3 37 1Q31 2 39 8Q31 6 32 12Q25 8 19 5Z", rust, 0.5),
  path("M20 3.6Q26 1 30 5Q25 7 20 4.6Z", gold, 0),
  path("M-8 0Q-7 -11 5 -9L12 -5L21 -5Q25 -2 22 1L7 3L19 7Q17 11 6 10Q-8 11 -8 0Z", leaf),
  path("M10 2.6L11.4 5.6L13 2.2ZM16 1.8L17.4 5L19 1.4Z", white, 0.3),
  path("M1 -5L9 -3Q3 1 1 -5Z", gold, 0.5),
  line("M5 -4L5 -1.6M19 -2.6l1 0", 1),
];

const batWing: Drawing = [
  path("M0 0L-14 -52L-54 -40Q-42 -34 -46 -22Q-34 -22 -34 -8Q-22 -12 -16 4Z", red),
  line("M-14 -52L-46 -22M-14 -52L-34 -8M-14 -52L-16 4", 0.7),
];

const NECKS = [
  [-4, -100],
  [22, -80],
  [30, -52],
] as const;

const zmey: Drawing = [
  shift(-10, -42, batWing),
  inked(line("M-22 -16Q-56 -2 -54 -26", 7, leaf)),
  path("M-61 -24L-53 -40L-47 -24Z", red),
  NECKS.map(([x, y]) => [
    inked(line(`M2 -32Q${x - 22} ${y + 14} ${x} ${y}`, 10, leaf)),
    { ...line(`M4 -32Q${x - 19} ${y + 16} ${x} ${y + 2}`, 3, palette.straw), dots: 4.4 },
  ]),
  path("M-30 -18Q-28 -48 0 -46Q24 -42 20 -16Q0 0 -30 -18Z", leaf),
  path("M6 -40Q23 -36 18 -17Q10 -10 0 -10Q12 -22 6 -40Z", palette.straw, 0.5),
  repeat(9, (i) => line(`M${(i % 3) * 7 - 21} ${Math.floor(i / 3) * 7 - 37}q3 4 6 0`, 0.6, fir)),
  [-20, 8].map((x) => [
    inked(line(`M${x} -16L${x - 3} -4L${x + 6} -3`, 7, leaf)),
    line(`M${x + 9} -5l4 2M${x + 9} -2l4 2`, 1.3, cream),
  ]),
  NECKS.map(([x, y]) => shift(x, y, serpentHead)),
];

const idolHead: Drawing = [
  both(inked(line("M23 -8Q33 -4 23 7", 2.6, iron))),
  path("M-22 -22Q0 -28 22 -22Q28 0 20 20Q0 27 -20 20Q-28 0 -22 -22Z", stone),
  path("M-22 -22Q0 -28 22 -22L23.4 -16Q0 -22 -23.4 -16Z", gold),
  both([disc(10, -6, 7.4, white, 0.8), shift(9.4, -5, eye(red), 1.7), line("M2 -11L19 -16", 2.2)]),
  oval(0, 2, 4, 3, shade(stone), 0.6),
  path("M-16 7Q0 11 16 7Q13 20 0 20Q-13 20 -16 7Z", shade(red, 0.6)),
  both(path("M3 19.6L5 13L8 18.6ZM10 17L13 5L14.6 12Z", white, 0.5)),
];

const idolishche: Drawing = [
  both(path("M6 -16L26 -16L30 0L6 0Z", shade(stone))),
  inked(line("M-26 -60Q-48 -48 -36 -30M26 -60Q44 -50 46 -62", 11, stone)),
  oval(0, -40, 35, 31, stone, 0.9),
  path("M-34 -32Q0 -20 34 -32Q30 -8 0 -8Q-30 -8 -34 -32Z", shade(red, 0.3)),
  line("M-33 -30Q0 -18 33 -30", 2.6, gold),
  line("M-2 -36q2 3 5 0", 0.8),
  shift(47, -66, [inked(line("M0 4L2 -12", 2.6, white)), oval(3, -21, 8, 11, rust, 0.8)]),
  shift(0, -84, idolHead),
];

export const BEASTS = {
  bear,
  wolf,
  firebird,
  swan,
  pike,
  zmey,
  idolishche,
  horse: horse(white, gold, red),
  raven: bird("#3d3a4d", "#2c2a3a", iron, mirror(path("M10 -20L32 -8L26 -4L8 -13Z", "#2c2a3a"))),
} as const satisfies Record<string, Drawing>;
