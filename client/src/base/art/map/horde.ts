/** Tsar Kalin's Horde: felt tents, horsetail standards, and riders in their dust. */
import type { Drawing } from "../../canvas/shapes.ts";
import { light, mix, palette, shade, translucent } from "../palette.ts";
import { disc, inked, line, outlined, oval, path, repeat, shift } from "../pen.ts";
import { stake } from "./miniatures.ts";
import { shadow } from "./nature.ts";

const { ink, gold, cream, skin, bark, rust, log } = palette;

export const HORDE_COLOUR = "#7c1d24";
const DUST = mix(palette.road, palette.soil, 0.25);

export function yurt(felt: string = cream): Drawing {
  const outline = "M-16 0L-16 -10Q-11 -19 0 -21.5Q11 -19 16 -10L16 0Q0 6.5 -16 0Z";
  return outlined([
    path(outline, felt),
    path("M-16 -10Q0 -4.5 16 -10L16 -6.4Q0 -.8 -16 -6.4Z", HORDE_COLOUR, 0.5),
    { ...line("M-14 -7.6Q0 -2.6 15 -8", 1.3, gold), dots: 3.4 },
    line("M-2 -20.6Q-8 -16 -10 -8.4M2 -20.6Q8 -16 10 -8.4M0 -20.6L0 -7.4", 0.45, bark),
    path("M2 -21Q11 -19 16 -10L16 0Q12 1.8 8 2.6L8 -8Q7 -16 2 -21Z", translucent(palette.shade, 0.24), 0),
    path("M-7.5 2.6L-7.5 -6L-.5 -5.2L-.5 3.3Z", rust, 0.6),
    oval(0, -21.4, 3.6, 1.5, HORDE_COLOUR, 0.6),
    path(outline, null),
  ]);
}

export const standard = (height: number): Drawing => [
  line(`M0 0L0 ${-height}`, 1.3),
  path(`M0 ${5 - height}q7 -2 15 1l-5 3l6 4q-9 -2 -16 0Z`, HORDE_COLOUR, 0.7),
  path(`M-2.6 ${1 - height}q-4 8 -3 15q3 -2 5.6 -1q-1 -7 2.6 -14Z`, ink, 0),
  oval(0, -height, 3.4, 1.4, gold, 0.5),
  path(`M0 ${-7 - height}l1.8 6l-3.6 0Z`, gold, 0.5),
];

/** Faces right. `stride` is −1, 0 or 1. */
export const rider = (coat: string, steed: string, stride = 0): Drawing => [
  shadow(8, 2),
  outlined(
    [
      line(
        `M-6 -6l${-3 - stride * 2} 5M-4 -6l${stride * 2} 6M4 -6l${-stride * 2} 6M6 -6l${3 + stride * 2} 4`,
        1.4,
      ),
      line("M-8 -10q-5 -2 -7 3", 1.8),
      path(
        "M-8 -10Q-4 -13 4 -12Q7 -17 10 -17L15 -12L13 -10.5L10 -12Q9 -5 5 -5L-6 -5Q-9 -6 -8 -10Z",
        steed,
        0.7,
      ),
      line("M3.6 -12.6Q6 -17.6 10 -17.6", 1.3),
      path("M-4.6 -7L-3.2 -17L1.6 -17L3 -7Z", coat, 0.7),
      line("M-3.6 -12.4L2 -12.4", 1, gold),
      line("M1 -15L5 -19", 1.2),
      path("M4.4 -19Q10 -23 8 -29Q7.6 -23 3.8 -20.4Z", palette.white, 0.45),
      disc(-0.6, -18.8, 2.3, skin, 0.5),
      path("M-3.4 -20Q-2.4 -23 -2 -27Q1.6 -23 2 -20Z", coat, 0.6),
      inked(line("M-3.4 -20L2.2 -20", 1, log)),
    ],
    0.5,
  ),
];

function dust(stride: number): Drawing {
  const puffs = repeat(6, (i) => [-16 - i * 6, -3 - (i % 2) * 5 - i + stride, 8.5 - i * 0.9] as const);
  return [
    puffs.map(([x, y, radius]) => ({ ...disc(x, y, radius, DUST, 1.2), stroke: shade(DUST, 0.35) })),
    puffs.map(([x, y, radius]) => disc(x, y - 0.4, radius - 0.3, light(DUST, 0.35), 0)),
  ];
}

export const raiders = (stride: number): Drawing =>
  shift(
    0,
    4,
    [
      dust(stride),
      shift(-2, -9, standard(30)),
      shift(-12, -5, rider(palette.iron, palette.stone, stride)),
      shift(11, -2, rider(rust, bark, -stride)),
      shift(-3, 5, rider(HORDE_COLOUR, log, stride)),
    ],
    1.3,
  );

const captive = (shirt: string): Drawing => [
  path("M-3 0L-2 -7.5L2 -7.5L3 0Z", shirt, 0.6),
  disc(0, -9.4, 2.1, skin, 0.5),
  path("M-2.2 -9.8Q0 -13.4 2.2 -9.8Z", palette.straw, 0.4),
];

export const hordeCamp = (): Drawing => [
  { ...oval(0, 2, 35, 19, DUST, 1), stroke: shade(DUST, 0.25) },
  shift(15, -3, yurt(palette.stone), 0.8),
  shift(3, -4, standard(36)),
  shift(-14, 4, yurt(), 1.1),
  [palette.white, palette.red, palette.teal].map((shirt, i) =>
    shift(9 + i * 7, 13 - (i % 2) * 2, captive(shirt)),
  ),
  repeat(7, (i) => shift(3 + i * 4.3, 19 - (i - 2) ** 2 * 0.38, stake(4, i % 2), 0.8)),
];
