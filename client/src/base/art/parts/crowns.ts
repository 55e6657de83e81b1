/** What tops a roof. All are upright drawings with their foot at the origin, for `stand`. */
import type { Drawing } from "../../canvas/shapes.ts";
import { light, mix, palette, shade } from "../palette.ts";
import { disc, line, path, shift } from "../pen.ts";

const ONION = "M-6 1C-19 -9 -4 -16 0 -26C4 -16 19 -9 6 1Q0 3 -6 1Z";
const STARS = [
  [-4, -4],
  [0, -11],
  [4, -4],
  [6, -9],
] as const;

export function dome(colour: string = palette.gold, drum = 10): Drawing {
  const gilt = colour === palette.gold;
  return [
    path(`M-6 0Q0 4 6 0l0 ${-drum}l-12 0Z`, palette.cream, 0.9),
    path(`M2.6 1.2L5.5 0l0 ${-drum}l-2.9 0Z`, shade(palette.cream, 0.22), 0),
    line(`M-1.6 -1.5L-1.6 ${5 - drum}`, 1.7),
    shift(0, -drum, [
      path(ONION, colour, 0.9),
      path("M2 2C11 -8 2 -16 0 -26C4 -16 19 -9 6 1Z", mix(colour, gilt ? "#b5541c" : palette.shade, 0.42), 0),
      line("M-7 -5Q-8 -10 -3.5 -14.5", 1.7, light(colour, gilt ? 0.85 : 0.45)),
      gilt ? [] : STARS.map(([x, y]) => disc(x, y, 1, palette.gold, 0)),
      path(ONION, null, 0.9),
      line("M0 -26L0 -34", 1),
      disc(0, -27.5, 1.8, palette.gold),
    ]),
  ];
}

/** The horse's head at the end of a ridge, looking right. */
export const horseHead: Drawing = [
  path("M-2 2Q-3.4 -4 -1 -8L-.2 -10.6L1.2 -8.6Q4.8 -7.4 6.6 -4L4.6 -2.8L2 -4.4Q1.4 -1 3 2Z", palette.cream),
  disc(1.8, -6.6, 0.5, palette.ink, 0),
];

export const cockerel: Drawing = [
  line("M0 2L0 -6", 1),
  path("M-2 -8Q-10 -7 -8 -15Q-5 -17 -2 -11Z", palette.red, 0.6),
  path("M2 -15Q3 -19 5.4 -15.4Z", palette.red, 0.5),
  path(
    "M-4 -10Q0 -9.4 1.6 -12Q2 -16.4 5 -15L7.2 -13.6L5 -12.8Q5.6 -5.4 0 -5.4Q-3.6 -6 -4 -10Z",
    palette.gold,
    0.6,
  ),
];

export const FLAG_POSES = 4;

export function flag(pose: number): Drawing {
  const phase = (pose / FLAG_POSES) * 2 * Math.PI;
  const [near, far] = [Math.cos(phase) * 2.6, Math.sin(phase) * 1.8];
  const upper = `M0 -17C6 ${-17 - near} 11 ${-16 + near} 19 ${-16 + far}`;
  const lower = `L18 ${-9.5 + far}C11 ${-9.5 + near} 6 ${-9.5 - near} 0 -9.5Z`;
  return [
    line("M0 1L0 -18", 1.1),
    path(`${upper}L14 ${-12.8 + far * 0.6}${lower}`, palette.red),
    disc(5.4, -13.2 - near * 0.26, 1.7, palette.gold, 0),
    disc(0, -19, 1.5, palette.gold),
  ];
}
