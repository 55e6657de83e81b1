/** What the people of the tales hold. The origin is the hand. */
import type { Drawing } from "../../canvas/shapes.ts";
import { light, palette } from "../palette.ts";
import { disc, inked, line, oval, path, repeat, shift, turn } from "../pen.ts";
import { both } from "./heads.ts";

const { gold, red, steel, timber, bark, log, straw, cream, iron } = palette;

const pole = (top: number, foot: number, colour: string = timber): Drawing =>
  inked(line(`M0 ${foot}L0 ${top}`, 1.7, colour));

export const mace: Drawing = [
  pole(-26, 10),
  shift(0, -31, [
    repeat(8, (i) => turn(path("M-2.4 -6L0 -11L2.4 -6Z", light(steel), 0.6), i / 8)),
    disc(0, 0, 7, iron, 0.8),
    disc(0, 0, 2.2, gold, 0.5),
  ]),
];

export const sword: Drawing = [
  path("M-2.4 -4L-2.4 -40L0 -46L2.4 -40L2.4 -4Z", light(steel, 0.5)),
  line("M0 -6L0 -38", 0.5, iron),
  inked(line("M-6 -4L6 -4M0 -4L0 6", 2, gold)),
];

export const sabre: Drawing = [
  path("M-2 -4Q-2 -28 12 -46Q9 -26 3 -4Z", light(steel, 0.5)),
  inked(line("M-5 -4L6 -4M0 -4L0 6", 2, gold)),
];

export const spear: Drawing = [
  pole(-54, 44),
  path("M1 -52Q10 -55 18 -49L12 -47L17 -42Q8 -46 1 -43Z", red, 0.6),
  path("M0 -68L3.4 -56L0 -52L-3.4 -56Z", light(steel, 0.5), 0.6),
];

export const bow: Drawing = [
  line("M-5 -38L-5 30", 0.5),
  inked(line("M-5 -38Q-6 -30 1 -22Q6 -12 0 -4Q6 4 1 14Q-6 22 -5 30", 1.8, red)),
];

export const staff = (top: Drawing = []): Drawing => [pole(-42, 44), shift(0, -44, top)];

export const trident: Drawing = staff(inked(line("M-7 -13Q-8 2 0 2Q8 2 7 -13M0 2L0 -17", 1.8, gold)));
export const icicle: Drawing = staff([
  repeat(3, (i) => turn(inked(line("M0 -8L0 8", 1.3, palette.white)), i / 6)),
  disc(0, 0, 2.4, light(palette.water), 0.5),
]);
export const broom: Drawing = staff([
  path("M-2 6L-9 -16L-3 -13L0 -19L3 -13L9 -16L2 6Z", straw),
  line("M-2.6 3L2.6 3", 1.4, red),
]);

export const cudgel: Drawing = [
  path("M-1.6 8L-5 -26Q0 -35 5.6 -26L1.6 8Z", bark),
  line("M-2 -20l2 -1M1 -12l1.6 -1", 0.7, log),
];

export const hammer: Drawing = [pole(-20, 8), path("M-8 -27L8 -27L8 -18L-8 -18Z", iron)];

export const sheaf: Drawing = [
  repeat(7, (i) =>
    turn(
      [
        line("M0 12L0 -22", 1.1, palette.soil),
        oval(0, -28, 2.2, 7.4, gold, 0.55),
        line("M0 -23L0 -39", 0.35),
      ],
      (i - 3) * 0.028,
    ),
  ),
  line("M-2.4 -6L2.4 -6", 2.2, red),
];

export const gusli: Drawing = [
  path("M4 6L-36 8Q-40 -2 -26 -7Q-8 -12 5 -20Q9 -6 4 6Z", log),
  disc(-10, -2, 3, bark, 0.5),
  repeat(5, (i) => line(`M${-32 + i * 5} ${5 - i * 2.6}L3 ${3 - i * 4.6}`, 0.45, cream)),
];

export const chessman: Drawing = [
  path(
    "M-5 -2L5 -2L3.4 -6Q7 -15 1 -21L0 -24L-2 -20L-7 -15L-5.6 -12.6L-1.6 -14Q-4 -10 -3.4 -6Z",
    palette.white,
  ),
  disc(-1.4, -17.4, 0.6, palette.ink, 0),
];

export const falcon: Drawing = [
  path("M-3 -6L-8 8L-2 5L1 -4Z", bark, 0.6),
  path("M-4 -4Q-7 -16 -1 -22Q1 -28 5 -25Q8 -23 6 -19Q9 -8 2 -2Z", cream, 0.7),
  path("M-1 -20Q-9 -14 -5 0Q3 -8 -1 -20Z", timber, 0.6),
  path("M6 -24Q10.4 -23 8.6 -19.6L6 -21Z", gold, 0.4),
  disc(3.8, -23, 0.8, palette.ink, 0),
];

export const purse: Drawing = [path("M-2 1Q-10 14 0 15Q10 14 2 1Z", red), disc(0, 9, 2.2, gold, 0.4)];

export const roundShield = (colour: string): Drawing => [
  disc(0, 0, 14, gold, 0.9),
  disc(0, 0, 11.6, colour, 0.5),
  repeat(8, (i) => turn(path("M0 -4Q3 -7 0 -10.4Q-3 -7 0 -4Z", cream, 0), i / 8)),
  disc(0, 0, 3, gold),
];

export const kiteShield = (colour: string): Drawing => [
  path("M0 -17C16 -17 14 6 0 27C-14 6 -16 -17 0 -17Z", gold, 0.9),
  path("M0 -14.6C13 -14.6 11 5 0 22.4C-11 5 -13 -14.6 0 -14.6Z", colour, 0.5),
  both(line("M0 12Q1 2 6 0Q8 -4 4 -5M0 -6Q2 -11 5 -10", 1, cream)),
  disc(0, -2, 2.6, gold),
];

export const satchel: Drawing = [
  path("M-6 2L6 2L7 14Q0 17 -7 14Z", bark),
  path("M-6 2L6 2L0 9Z", timber, 0.6),
];
