/** The sunset, the hills and the misty edge of the forest, across the top of the town's picture. */
import type { Point, Rect } from "../../canvas/geometry.ts";
import type { Drawing } from "../../canvas/shapes.ts";
import { chance } from "../chance.ts";
import { mix, palette } from "../palette.ts";
import { disc, line, path, polygon, rect, repeat, shift, turn } from "../pen.ts";

/** Where the far forest meets the meadow. */
export const HORIZON = -34;

const BANDS = [
  "#4a3a68",
  "#6b4270",
  "#8f4a6a",
  "#b8555a",
  "#d9683f",
  "#e57b48",
  "#ec9152",
  "#f1a85c",
  "#f5bf68",
  "#f8d37c",
  "#fbe5a0",
] as const;
const BAND_HEIGHT = 21;
const LOWEST_BAND = HORIZON - 108;
/** Stars show above this. */
const NIGHT = HORIZON - 400;
const SUN: Point = { x: 128, y: HORIZON - 88 };

/** All that lies under a skyline, down to the horizon. */
function under({ left, right }: Rect, step: number, skyline: (x: number, i: number) => number): Point[] {
  const top = repeat((right - left) / step + 2, (i) => ({
    x: left + i * step,
    y: skyline(left + i * step, i),
  }));
  return [...top, { x: right + step, y: HORIZON }, { x: left, y: HORIZON }];
}

const cloud: Drawing = [
  path(
    "M-40 0Q-34 -5 -25 -4Q-24 -12 -14 -10Q-10 -20 1 -15Q9 -19 14 -10Q23 -12 25 -5Q35 -6 42 0Q0 3 -40 0Z",
    palette.cream,
    0.7,
    "#c9764a",
  ),
  line("M-14 -10q-4 5 2 6M1 -15q-6 4 -1 7M14 -10q1 5 -5 5", 0.6, "#dc9a68"),
];

const sun: Drawing = [
  repeat(20, (i) =>
    turn(path(`M-4.4 -23L0 ${i % 2 ? -35 : -43}L4.4 -23Z`, palette.gold, 0.6, "#b5541c"), i / 20),
  ),
  disc(0, 0, 24, "#dc4a2c", 0.8),
  { ...disc(0, 0, 19.5, null, 1.5), stroke: palette.gold, dots: 4.2 },
];

const star = path("M0 -5Q.8 -.8 5 0Q.8 .8 0 5Q-.8 .8 -5 0Q-.8 -.8 0 -5Z", palette.sunlight, 0);
const moon = path("M8 -30C-36 -30 -36 30 8 30C-16 20 -16 -20 8 -30Z", palette.sunlight, 1, palette.gold);

function firLine(picture: Rect, y: number, colour: string): Drawing {
  const jagged = (x: number, i: number): number =>
    y + Math.sin(x / 70 + y) * 4 - (i % 2 ? 10 + chance(x, y) * 10 : 0);
  return polygon(under(picture, 4.5, jagged), colour, 0.6, mix(colour, palette.ink, 0.35));
}

/** Its layers from back to front. */
export function sky(picture: Rect): Drawing[] {
  const { left, right, top } = picture;
  const hills = (y: number, phase: number, colour: string): Drawing =>
    polygon(
      under(picture, 12, (x) => y + Math.sin(x / 62 + phase) * 8 + Math.sin(x / 171) * 3),
      colour,
      0.7,
      "#5f7f78",
    );
  return [
    rect(left, top, right - left, HORIZON - top, BANDS[0], 0),
    ...BANDS.slice(1).map((colour, i) => {
      const y = LOWEST_BAND - (BANDS.length - 2 - i) ** 1.25 * BAND_HEIGHT;
      return polygon(
        under(picture, 16, (x) => y + Math.sin(x / 58 + i * 1.7) * 4.5),
        colour,
        0,
      );
    }),
    ...repeat((right - left) / 26, (i) =>
      shift(left + i * 26, NIGHT - chance(i, 4) * (NIGHT - top), star, 0.6 + chance(i, 6)),
    ),
    shift(-SUN.x * 2, NIGHT - 110, moon),
    shift(SUN.x, SUN.y, sun),
    ...repeat((right - left) / 150, (i) => {
      const x = (i - Math.floor((right - left) / 300)) * 150 + 30;
      return shift(x, LOWEST_BAND - 4 - (i % 2) * 34 - chance(i, 5) * 22, cloud, 0.75 + chance(i) * 0.45);
    }),
    hills(HORIZON - 78, 2.6, "#a3b8a4"),
    hills(HORIZON - 64, 0.2, "#86a89c"),
    firLine(picture, HORIZON - 42, "#649488"),
    firLine(picture, HORIZON - 26, "#4b7f70"),
    firLine(picture, HORIZON - 10, "#3c6c58"),
  ];
}
