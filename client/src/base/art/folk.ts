/** People and beasts, facing right with their feet at the origin. Each moves through `POSES` poses. */
import type { Drawing } from "../canvas/shapes.ts";
import { light, palette, shade } from "./palette.ts";
import { disc, inked, line, oval, path, shift, turn } from "./pen.ts";
import { castShadow } from "./trees.ts";

export const POSES = 4;
export type Tool = "scythe" | "axe" | "pick" | "hammer" | "spear";

const SHIRTS = [palette.red, palette.white, palette.blue, palette.teal] as const;
export const COSTUMES = SHIRTS.length;

const shirtOf = (costume: number): string => SHIRTS[costume % COSTUMES] ?? palette.red;
/** From -1 to 1 and back over the poses. */
const swing = (pose: number): number => Math.cos((pose / POSES) * 2 * Math.PI);

const legs = (stride: number): Drawing =>
  line(`M-1.2 -5L${-1.4 - stride} -.4l1.2 0M1.2 -5L${1.4 + stride} -.4l1.2 0`, 1.7);

const face: Drawing = [disc(0.2, -14.6, 2.7, palette.skin), disc(1.4, -14.8, 0.42, palette.ink, 0)];

const tunic = (colour: string): Drawing => [
  path("M-4 -4L-2.8 -11.4Q0 -13 2.8 -11.4L4 -4Q0 -2.8 -4 -4Z", colour, 0.7),
  line("M-3 -7.2L3 -7.2", 1, colour === palette.white ? palette.red : palette.gold),
];

const beard = path(
  "M-1.8 -13.6Q.6 -12.8 2.8 -13.8Q2.6 -10.6 .8 -10Q-1.4 -11 -1.8 -13.6Z",
  palette.timber,
  0.4,
);

const man = (costume: number, stride: number): Drawing => [
  castShadow(5.5),
  legs(stride),
  tunic(shirtOf(costume)),
  face,
  beard,
  path("M-2.8 -15.8Q-1 -21.6 3 -16Z", costume % 2 ? palette.red : palette.bark, 0.6),
];

const arm = (colour: string, reach: number): Drawing => [
  inked(line(`M0 -10.4l${reach} 3.2`, 1.2, colour)),
  disc(reach, -6.8, 0.9, palette.skin, 0.4),
];

const HEADS: Readonly<Record<Exclude<Tool, "spear">, Drawing>> = {
  scythe: path("M0 -12Q6 -13.6 9.4 -8.6Q4.6 -11 0 -10Z", light(palette.steel), 0.5),
  axe: path("M-.6 -11.4L4 -12.8Q5.2 -10 4 -7.6L-.6 -9.2Z", light(palette.steel), 0.5),
  pick: path("M-5 -9Q0 -14.4 5 -9Q0 -11.4 -5 -9Z", palette.steel, 0.6),
  hammer: path("M-2.4 -12l4.8 0l0 3l-4.8 0Z", palette.log, 0.6),
};

const helmet = path("M-3 -15.4Q-2.6 -18.6 .2 -22.4Q3 -18.6 3.4 -15.4Z", light(palette.steel), 0.6);

function soldier(pose: number): Drawing {
  const lift = pose === 0 ? -1 : 0;
  return [
    castShadow(5.5),
    legs(0),
    tunic(palette.steel),
    face,
    helmet,
    line("M-2.6 -15.9L3 -15.9", 0.8, palette.gold),
    shift(5.2, lift, [line("M0 0L0 -23", 0.9), path("M0 -28L1.4 -23L0 -22L-1.4 -23Z", palette.white, 0.5)]),
    path("M-6.4 -9.6Q-3 -14 .4 -9.6Q0 -4.4 -3 -1Q-6 -4.4 -6.4 -9.6Z", palette.red, 0.7),
    disc(-3, -8.4, 1.1, palette.gold, 0),
  ];
}

export function worker(tool: Tool, costume: number, pose: number): Drawing {
  if (tool === "spear") return soldier(pose);
  const held = [line("M0 2L0 -11.6", 1.1, palette.bark), HEADS[tool], disc(0, 0, 1.1, palette.skin, 0.4)];
  const angle = tool === "scythe" ? 0.3 + 0.06 * swing(pose) : 0.15 + 0.13 * swing(pose);
  return [
    man(costume, 0.7),
    inked(line("M0 -10.4L3.6 -8.6", 1.2, shirtOf(costume))),
    shift(4, -8.6, turn(held, angle)),
  ];
}

/** In a plain shirt and a new helmet, he lunges with a blunt pole. */
export function recruit(pose: number): Drawing {
  const lunge = [0, 0, 1, 0.7][pose] ?? 0;
  const pole = [inked(line("M0 6L0 -14", 0.9, palette.log)), disc(0, -14, 1.5, palette.red, 0.5)];
  return [
    castShadow(5.5),
    legs(0.4 + lunge * 1.8),
    shift(lunge * 1.4, lunge * 0.6, [
      tunic(palette.white),
      face,
      helmet,
      shift(3 + lunge * 2, -8.4, [turn(pole, 0.04 + lunge * 0.19), disc(0, 0, 1.1, palette.skin, 0.4)]),
    ]),
  ];
}

const pail = path("M-1.8 0L-1.3 3.6L1.3 3.6L1.8 0Z", palette.log, 0.55);

function woman(costume: number, stride: number): Drawing {
  const hem = stride * 0.5;
  return [
    path(`M${hem - 4.4} -.4L-2.2 -11.8L2.2 -11.8L${hem + 4.4} -.4Q0 1.2 -4.4 -.4Z`, shirtOf(costume), 0.7),
    line("M.3 -11L.5 -.6M-3.4 -1.8Q0 -.8 3.8 -1.8", 0.8, palette.gold),
    path("M-3.6 -14Q-4.6 -18.6 0 -21Q4.6 -18.6 3.8 -14Z", costume ? palette.gold : palette.red, 0.6),
    face,
  ];
}

/** Odd costumes are men; even ones are women, who carry water on a yoke. */
export function walker(costume: number, pose: number): Drawing {
  const stride = swing(pose);
  if (costume % 2) return [man(costume, 0.6 + stride * 1.3), arm(shirtOf(costume), stride * 2)];
  return [
    castShadow(5.5),
    line("M-6.4 -6.4L-6.4 -10.4Q0 -14 6.4 -10.4L6.4 -6.4", 0.8),
    [-6.4, 6.4].map((x) => shift(x + stride * 0.4, -6.6, pail)),
    woman(costume, stride),
  ];
}

/** Stands and talks, with a wave of the hand. */
export const idler = (costume: number, pose: number): Drawing => [
  costume % 2 ? man(costume, 0) : [castShadow(5.5), woman(costume, 0)],
  shift(0.6, -10.4, turn(shift(0, 10.4, arm(shirtOf(costume), 1.6)), pose < 2 ? 0 : -0.1 * pose)),
];

export const sheep = (pose: number): Drawing => [
  castShadow(7),
  line("M-3.4 -3L-3.4 0M3 -3L3 0", 1.3),
  path(
    "M-5 -3Q-8.4 -5.6 -5.4 -8Q-4.4 -11 -1.4 -9.6Q1.4 -11.4 3.4 -9Q7.4 -8 5.4 -4.4Q4 -1.4 1 -2.6Q-2.6 -1 -5 -3Z",
    palette.white,
    0.7,
  ),
  line("M-3.4 -6q1 1.2 2 0M.6 -5q1 1.2 2 0", 0.45, shade(palette.white, 0.4)),
  oval(6.6, pose < 3 ? -2.8 - (pose % 2) * 0.6 : -7.6, 2.3, 1.9, "#54403a", 0.5),
];

export function crow(pose: number): Drawing {
  const tip = -6 * swing(pose);
  return [
    path(`M0 0Q-5 -5 -13 ${tip}Q-6 0 -1 3L1 3Q6 0 13 ${tip}Q5 -5 0 0Z`, "#1d1620", 0.6, "#1d1620"),
    path("M-1.8 0L0 -4.4L1.8 0L1 4L2.6 7.4L-2.6 7.4L-1 4Z", "#1d1620", 0),
  ];
}
