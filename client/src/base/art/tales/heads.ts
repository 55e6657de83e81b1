/** Heads for the tales, seen from the front. The origin is between the eyes, and a face is 18 wide. */
import type { Drawing } from "../../canvas/shapes.ts";
import { light, palette, shade, translucent } from "../palette.ts";
import { disc, inked, line, mirror, oval, path, repeat, shift } from "../pen.ts";

const { ink, gold, red, white, steel, cream } = palette;

export const both = (half: Drawing): Drawing => [half, mirror(half)];

const BROWS = {
  calm: "M1.8 -3.6Q4.2 -5 6.8 -3.4",
  stern: "M1.6 -2.6Q4.4 -4.4 7.2 -4.2",
  merry: "M1.8 -4.2Q4.4 -6.2 6.8 -3.8",
  fierce: "M1.2 -1.6L7.6 -5.4",
  sad: "M1.6 -4.8Q4.4 -4.6 7 -2.6",
};

const BEARDS = {
  short: "M-9 1Q-8 6 -4 6.4Q0 5 4 6.4Q8 6 9 1Q10 13 0 15.6Q-10 13 -9 1Z",
  pointed: "M-9 2Q-7 8 -3.4 7Q0 6 3.4 7Q7 8 9 2Q9 12 0 21Q-9 12 -9 2Z",
  spade:
    "M-9 0Q-8 6 -4 6Q0 5 4 6Q8 6 9 0Q14 12 9 20Q7 19 5 23Q2 21 0 24Q-2 21 -5 23Q-7 19 -9 20Q-14 12 -9 0Z",
  long: "M-9 0Q-8 6 -4 6Q0 5 4 6Q8 6 9 0Q13 14 8 25Q7 33 0 42Q-2 35 -6 31Q-13 18 -9 0Z",
};

const MOUSTACHES = {
  full: "M0 4.6Q4.6 3.2 8 8.6Q3.4 8.8 0 6.6Z",
  curled: "M0 4.8Q4 4.4 6 5.6Q8.4 6 9.4 3.4Q10 8.4 5.4 7.8Q2 7.4 0 6.2Z",
  drooping: "M0 4.8Q6.4 3.6 7 9Q7.4 14 6.4 18Q4.6 12 4.4 8Q2 6.6 0 6.4Z",
};

const braid = (colour: string): Drawing => [
  repeat(7, (i) => oval(10.4 + i * 0.35, 7 + i * 4, 2.7 - i * 0.12, 2.9, colour, 0.6)),
  path("M10.6 33L14.6 33L15.6 39L12.6 37L9.6 39Z", red, 0.5),
];

/** What hangs behind the face. */
const HAIR = {
  cropped: (colour: string) => path("M-11 4Q-14 -14 0 -14Q14 -14 11 4Z", colour),
  curls: (colour: string) =>
    both(repeat(4, (i) => disc(10.4 - (i - 1.6) ** 2 * 0.5, i * 4.4 - 8, 3.3, colour))),
  long: (colour: string) =>
    path("M-14 16Q-11 6 -12 -4Q-11 -14 0 -14Q11 -14 12 -4Q11 6 14 16Q0 12 -14 16Z", colour),
  wild: (colour: string) =>
    both(path("M0 -15L7 -18L8 -13L16 -13L13 -8L20 -3L14 0L19 9L12 8L13 17L0 10Z", colour)),
  braids: (colour: string) => [path("M-11 7Q-14 -14 0 -14Q14 -14 11 7Z", colour), both(braid(colour))],
};

export interface Face {
  readonly hair: string;
  readonly cut: keyof typeof HAIR;
  readonly brows: keyof typeof BROWS;
  readonly beard?: keyof typeof BEARDS;
  readonly moustache?: keyof typeof MOUSTACHES;
  readonly skin?: string;
  readonly eyes?: string;
  readonly woman?: boolean;
  /** Drawn last, over the features: a hat, or whatever else marks this face out. */
  readonly over?: Drawing;
}

export const eye = (iris: string): Drawing => [
  path("M-2.4 0Q0 -2.4 2.4 0Q0 1.8 -2.4 0Z", white, 0.35),
  disc(0.3, -0.2, 1.15, iris, 0),
  disc(0.3, -0.2, 0.6, ink, 0),
  line("M-2.6 0Q0 -2.5 2.6 0", 0.65),
];

function mouth({ woman, brows }: Face): Drawing {
  if (woman) return path("M-2.4 7Q-1 5.8 0 6.5Q1 5.8 2.4 7Q0 9.6 -2.4 7Z", red, 0.3);
  if (brows === "merry") return path("M-3.2 7Q0 7.8 3.2 7Q0 11.4 -3.2 7Z", white, 0.5);
  return line("M-2.2 8.4Q0 9.2 2.2 8.4", 0.9, shade(red));
}

export function head(face: Face): Drawing {
  const { hair, beard, moustache, woman, skin = palette.skin, eyes = palette.blue } = face;
  const jaw = woman ? "C9 7 4 12 0 12C-4 12 -9 7 -9 0Z" : "C9.6 9 5 12.6 0 12.6C-5 12.6 -9.6 9 -9 0Z";
  const fringe = woman
    ? "M0 -9.6Q5 -5 9.6 -2Q11 -13 0 -13Q-11 -13 -9.6 -2Q-5 -5 0 -9.6Z"
    : "M-9.6 -4Q-6 -8.6 -3 -6.6Q0 -9 3 -6.8Q7 -8.6 9.6 -4Q11 -13.6 0 -13.6Q-11 -13.6 -9.6 -4Z";
  return [
    HAIR[face.cut](hair),
    path(`M-9 0C-10 -15 10 -15 9 0${jaw}`, skin, 0.7),
    both(oval(5.6, 3.6, 2.3, 1.7, translucent(red, woman ? 0.36 : 0.22))),
    path(fringe, hair, 0.6),
    [-4.2, 4.2].map((x) => shift(x, -0.6, eye(eyes))),
    both(line(BROWS[face.brows], woman ? 0.7 : 1.3, shade(hair, 0.5))),
    line(woman ? "M.6 1L1.2 4L-.4 4.4" : "M.8 -1L2 3.6Q.4 5 -1.4 4", 0.55),
    beard
      ? [path(BEARDS[beard], hair, 0.7), both(line("M2 11q1 2 0 4M6 9q1 2 -.4 4", 0.45, shade(hair, 0.45)))]
      : [],
    mouth(face),
    moustache ? both(path(MOUSTACHES[moustache], light(hair, 0.12), 0.5)) : [],
    face.over ?? [],
  ];
}

const studs = (count: number, y: number, colour: string): Drawing =>
  repeat(count, (i) => disc((i - (count - 1) / 2) * 3.8, y, 0.85, colour, 0));

const band = (colour: string, dots: string): Drawing => [
  path("M-10.8 -5.4Q0 -7.6 10.8 -5.4L10.6 -9.4Q0 -11.6 -10.6 -9.4Z", colour, 0.7),
  studs(5, -8.2, dots),
];

export const headband = (colour: string): Drawing => shift(0, -0.6, band(colour, cream));

export const helmet = (metal: string, pennant: string): Drawing => [
  both([
    path("M9 -6L11.4 -6Q14.6 4 14.4 12L9.6 10Q10.4 2 9 -6Z", steel, 0.6),
    line("M10.4 -1l2 0M10.6 2.4l2.4 0M10.6 5.8l3 0", 0.5, palette.iron),
  ]),
  path("M0 -31Q5 -33 11 -29.6Q6 -29.6 0 -27Z", pennant, 0.5),
  path("M-10.4 -9C-11 -18 -2 -19 0 -31C2 -19 11 -18 10.4 -9Z", metal),
  path("M1 -24C4 -18 10 -17 9.8 -10L4.6 -10Q5 -17 1 -24Z", shade(metal, 0.22), 0),
  line("M-6.6 -12Q-6 -16 -3.4 -18", 1, white),
  band(gold, red),
];

export const furCap = (cloth: string, fur: string): Drawing => [
  path("M-9.4 -10Q-9 -24 3 -24Q13 -23 14 -15Q11 -17 9.4 -10Z", cloth),
  line("M-3 -13Q-2 -19 3 -22", 0.7, gold),
  path("M-11.6 -5.6Q0 -8.4 11.6 -5.6Q13.6 -9 11.2 -13Q0 -16 -11.2 -13Q-13.6 -9 -11.6 -5.6Z", fur),
  repeat(7, (i) => line(`M${i * 3 - 9} -12l.6 3`, 0.45, shade(fur, 0.45))),
];

export const crown = (metal: string): Drawing => [
  path("M-10.4 -9L-13 -22L-6.6 -15.6L-5 -24L-2.4 -17L0 -27L2.4 -17L5 -24L6.6 -15.6L13 -22L10.4 -9Z", metal),
  both(disc(13, -22.6, 1.4, white, 0.4)),
  disc(0, -27.4, 1.6, red, 0.4),
  band(metal, red),
];

export const kokoshnik = (colour: string): Drawing => [
  path("M-10 -2C-22 -12 -10 -23 0 -28C10 -23 22 -12 10 -2Q8 -11 0 -11Q-8 -11 -10 -2Z", colour),
  { ...line("M-11.4 -6C-17 -13 -8 -21 0 -25C8 -21 17 -13 11.4 -6", 1.5, white), dots: 2.4 },
  path("M0 -21L2.8 -16.6L0 -12.6L-2.8 -16.6Z", gold, 0.4),
  both(disc(7.4, -14.4, 1.5, gold, 0.4)),
];

export const kerchief = (colour: string): Drawing => [
  both(path("M0 12L7 19L1.6 18Z", colour, 0.6)),
  both(path("M0 -16Q14 -15 12.4 2Q10 12 0 14L0 12Q9 9 8.8 -1Q6 -8.4 0 -8.6Z", colour, 0.7)),
  both([disc(4, -12, 0.9, cream, 0), disc(9, -7.6, 0.9, cream, 0), disc(10.6, 0, 0.8, cream, 0)]),
];

export const strawHat: Drawing = [
  path("M-18 -6Q-12 -13 0 -13Q12 -13 18 -6Q0 -10 -18 -6Z", palette.straw),
  path("M-9 -11Q-8 -23 0 -23Q8 -23 9 -11Q0 -13.6 -9 -11Z", palette.straw),
  line("M-8 -13.6Q0 -16 8 -13.6", 2, red),
  disc(6.6, -15, 2, palette.blue, 0.4),
];

/** A wolf's head, worn as a hood. */
export const wolfHood: Drawing = [
  both([
    path("M4 -18L12 -28L13 -12Z", palette.iron),
    path("M8 -18L11.2 -23L11.6 -15Z", palette.skin, 0),
    path("M9 -7L13 -10Q15 2 18 12L13 10L12 14Q9 4 9 -7Z", palette.iron),
  ]),
  path(
    "M-13 -8Q-14 -21 0 -21Q14 -21 13 -8Q7 -9.6 4 -7.4L0 -5.4L-4 -7.4Q-7 -9.6 -13 -8Z",
    light(palette.iron, 0.2),
  ),
  both(path("M3.4 -13L8.6 -15.6Q7.4 -11.6 3.4 -13Z", gold, 0.4)),
  oval(0, -7.6, 2.3, 1.6, ink),
];

export const feather = (colour: string): Drawing => [
  path("M-6 -13Q-17 -20 -15 -32Q-6 -26 -6 -13Z", colour, 0.6),
  line("M-6 -13Q-10 -21 -14 -29", 0.4),
];

export const antlers: Drawing = both([
  inked(line("M5 -12Q9 -21 16 -26M9 -19L7 -27M13 -23L20 -21", 1.6, palette.timber)),
  path("M16 -26q1 -6 6 -5q0 5 -6 5Z", palette.grass, 0.5),
]);

export const hookNose = (skin: string): Drawing => [
  path("M-1 -2Q8 0 9 9Q4 5 -1.6 4.6", skin, 0.6),
  disc(4.6, 2.4, 0.7, palette.bark, 0),
  path("M-2 8.4L-1.2 5.4L0 8.6Z", white, 0.35),
];

export const oneEye = (skin: string): Drawing => [oval(0, -1.6, 8.2, 4.8, skin), shift(0, -2, eye(red), 2.4)];

/** Puffed cheeks, with two fingers in the mouth. */
export const whistling = (skin: string): Drawing => [
  both([disc(7, 5.4, 5, skin, 0.7), disc(7.6, 5.8, 2.6, translucent(red, 0.4), 0)]),
  disc(0, 8, 2.4, shade(red, 0.5)),
  both(inked(line("M1 8.6L4.4 16", 1.7, skin))),
];
