/** Soldiers at the size of a panel's illustration, facing right with their feet at the origin. */
import type { Troop } from "../api/types.ts";
import { light, palette, shade } from "../art/palette.ts";
import { disc, inked, line, outlined, oval, path, repeat, shift } from "../art/pen.ts";
import { SHADOW } from "../art/trees.ts";
import type { Drawing } from "../canvas/shapes.ts";

const { gold, steel, iron, cream, white, skin, timber, bark, log, ink, red, teal } = palette;

const boot = (colour: string): Drawing => [
  path("M-6.2 -18L-6 -8L-1.6 -8L-1 -18Z", palette.blue, 0.6),
  path("M-6.5 -10L-6.4 0L2 0Q2.4 -2.2 -1.6 -3.4L-1.2 -11Z", colour, 0.6),
  line("M-6.2 -8.6L-1.6 -9.4", 0.6, gold),
];

const legs = (colour: string): Drawing => [boot(colour), shift(7.6, 0, boot(colour))];

const face = (hair: string): Drawing => [
  oval(0.8, -48.4, 4.6, 4.9, skin, 0.5),
  path("M-3.8 -47.6Q-1.6 -45 1 -46.4Q3.6 -45 5.4 -47.6Q5.6 -40 1 -37.4Q-4 -40 -3.8 -47.6Z", hair, 0.5),
  line("M-.4 -44.4Q1 -43.6 2.4 -44.4M-1 -42l.6 2M3 -42l-.6 2M1.2 -49.6l.5 2.4l-1 .2", 0.35),
  [-1, 3.2].map((x) => disc(x, -49.2, 0.55, ink, 0)),
];

const helmet = (colour: string): Drawing => [
  path("M.3 -67L-7 -66L-4.6 -64.6L-6.6 -62.6L.3 -63.6Z", colour, 0.4),
  path("M-5.6 -52Q-5.8 -58 -.8 -61L.4 -68L1.6 -61Q6.8 -58 6.6 -52Z", light(steel, 0.5), 0.6),
  line("M-3 -54.4Q-2.8 -57.6 -.6 -59", 0.7, white),
  path("M-6 -53.4Q.4 -54.6 7 -53.4L7 -51.2Q.4 -52.2 -6 -51.2Z", gold, 0.5),
];

const furHat = (colour: string): Drawing => [
  path("M-4.6 -54Q-5 -62 -8 -62Q2 -66 6 -54Z", colour, 0.6),
  path("M-5.6 -55Q.6 -57.4 6.8 -55Q8 -53 6.6 -51.2Q.6 -52.6 -5.4 -51.2Q-7 -53 -5.6 -55Z", bark, 0.6),
];

const TRUNK = "M-9.6 -19L-7.6 -42Q0 -46 7.8 -42L9.8 -19Q0 -16.4 -9.6 -19Z";

const hem: Drawing = [
  path("M-9.6 -21L-10.4 -14.6Q0 -12 10.6 -14.6L9.8 -21Z", cream, 0.6),
  repeat(7, (stitch) => disc(-7.8 + stitch * 2.6, -15.4, 0.65, red, 0)),
];

const belt = path("M-8.7 -29Q0 -27.4 8.9 -29L9.1 -26.6Q0 -25 -8.9 -26.6Z", gold, 0.5);

const mail: Drawing = [
  path(TRUNK, steel, 0.7),
  repeat(7, (row) =>
    line(`M${row % 2 ? -6.2 : -7.4} ${-39.6 + row * 3}${"q1.2 2 2.4 0".repeat(row % 2 ? 5 : 6)}`, 0.35, iron),
  ),
  belt,
  path("M-5.6 -52L-7.6 -42Q0 -39 8.2 -42L6.6 -52Z", iron, 0.6),
];

const cloak = (colour: string): Drawing => [
  path("M-6 -44Q-17 -32 -18 -9Q-8 -5 4 -10L4 -44Z", shade(colour, 0.15), 0.7),
  line("M-17 -11Q-9 -7.6 0 -10.6", 1, gold),
];

const arm = (data: string, colour: string, x: number, y: number): Drawing => [
  inked(line(data, 3.6, colour)),
  disc(x, y, 2, skin, 0.5),
];

const spear = (foot: number): Drawing => [
  inked(line(`M15 ${foot}L15 -62`, 1.1, timber)),
  path("M15 -72Q18 -65 15 -61Q12 -65 15 -72Z", white, 0.5),
];

const shield = (colour: string): Drawing => [
  path("M-15 -32Q-14 -41 -7 -41Q0 -41 1 -32Q0 -20 -7 -9Q-14 -20 -15 -32Z", gold, 0.7),
  path(
    "M-13.4 -32Q-12.6 -39.4 -7 -39.4Q-1.4 -39.4 -.6 -32Q-1.4 -21.6 -7 -12.2Q-12.6 -21.6 -13.4 -32Z",
    colour,
    0.4,
  ),
  line("M-7 -37.4L-7 -18M-11.8 -31L-2.2 -31M-10.2 -34.4L-3.8 -27.6M-3.8 -34.4L-10.2 -27.6", 0.6, gold),
  disc(-7, -31, 2.1, gold, 0.5),
];

const spearman = (colour: string, hair: string, foot: number): Drawing => [
  mail,
  spear(foot),
  arm("M7 -39Q11 -31 14 -35", steel, 15, -35.4),
  face(hair),
  helmet(colour),
];

const archer = (colour: string, hair: string): Drawing => [
  line("M-9 -42l-4 -9M-8 -42l-2 -10M-10 -41l-6 -7", 1.1, white),
  path("M-13.6 -43L-7 -46L-1 -26L-6 -24Z", bark, 0.6),
  legs(timber),
  hem,
  path(TRUNK, colour === red ? teal : colour, 0.7),
  line("M1 -38L1 -18M-2 -35.6l6 0M-2 -32.6l6 0", 0.8, gold),
  belt,
  face(hair),
  furHat(colour),
  line("M16 -59L3 -37L16 -17", 0.35),
  inked(line("M16 -59Q15 -55 19 -51Q24 -44 21.6 -38Q24 -32 19 -25Q15 -21 16 -17", 1.3, log)),
  arm("M8 -39L20 -37.6", cream, 21.4, -37.6),
  line("M3 -37L28 -38.4", 0.7),
  path("M32 -38.6L27.4 -40.2L27.6 -36.6Z", white, 0.4),
  arm("M-7 -39Q-11 -32 1 -36.4", cream, 2.6, -36.8),
];

const horse = (colour: string): Drawing => [
  path("M-19 -33Q-31 -36 -29 -20Q-29 -11 -33 -6Q-22 -8 -22 -21Z", gold, 0.7),
  inked(line("M-11 -22L-9 -12L-11 -2M13 -23L23 -20L20 -12", 3.2, shade(white, 0.16))),
  inked(line("M-16 -24L-19 -12L-18 -2M10 -22L10 -2", 3.6, white)),
  [-18, -11, 10].map((x) => path(`M${x - 2.2} -2.6l4.4 0l1 2.6l-5.6 0Z`, bark, 0.5)),
  path("M3 -35Q3 -54 19 -55L21 -51L12 -34Z", gold, 0.7),
  path(
    "M-21 -29Q-20 -38 -7 -35Q2 -33 7 -37Q10 -50 19 -52L20 -57L23 -52Q28 -47 31 -39Q29 -35 26 -37L20 -42Q21 -30 16 -22Q0 -16 -14 -19Q-21 -22 -21 -29Z",
    white,
    0.8,
  ),
  disc(23.4, -46.4, 0.7, ink, 0),
  line("M20 -50L21.6 -41.6M29 -42.6L25.4 -38Q16 -33 8 -41M6 -33Q12 -27 18 -28", 1, colour),
  path("M-13 -36Q-4 -33 5 -35.6L6 -20Q-4 -17.6 -14 -20Z", colour, 0.6),
  line("M-13 -22Q-4 -19.6 5 -22", 1, gold),
];

const wheel = (x: number): Drawing => [
  disc(x, -7, 7, bark, 0.8),
  disc(x, -7, 5.2, log, 0.5),
  line(`M${x - 5} -7l10 0M${x} -12l0 10M${x - 3.6} -10.6l7.2 7.2M${x + 3.6} -10.6l-7.2 7.2`, 0.6),
  disc(x, -7, 1.5, gold, 0.5),
];

const engine = (colour: string): Drawing => [
  inked(line("M-14 -10L2 -40L18 -10M-7 -23L11 -23", 2.6, timber)),
  inked(line("M-25 -10L25 -10", 3.6, log)),
  line("M-23 -60L-26 -47M-23 -60L-20 -47", 0.5),
  disc(-23, -45, 4, palette.stone, 0.7),
  inked(line("M-23 -60L15 -30", 2.2, log)),
  disc(2, -40, 2.2, gold, 0.6),
  path("M10 -31L21 -31L24 -17L7 -17Z", colour, 0.7),
  line("M9.4 -27L21.6 -27M8.2 -21L22.8 -21", 0.9, gold),
  wheel(-15),
  wheel(15),
];

const HAIR = [timber, palette.straw, bark];

/** `variant` tells apart the soldiers of one rank. */
export function portrait(troop: Troop, colour: string, variant: number): Drawing {
  const hair = HAIR[variant % HAIR.length] ?? timber;
  const figures: Record<Troop, () => Drawing> = {
    infantry: () => [cloak(colour), legs(colour), hem, spearman(colour, hair, 0), shield(colour)],
    archer: () => archer(colour, hair),
    cavalry: () => [
      horse(colour),
      shift(0, -16, boot(bark), 0.8),
      shift(
        -4,
        -16,
        [shift(0, -14, cloak(colour), 0.7), spearman(colour, hair, -16), shift(-2, -12, shield(colour), 0.7)],
        0.8,
      ),
    ],
    siege: () => engine(colour),
  };
  return [
    oval(2, 0, troop === "cavalry" || troop === "siege" ? 27 : 16, 3, SHADOW, 0),
    outlined(figures[troop](), 0.7),
  ];
}

export const brigand = (coat: string): Drawing => [
  oval(2, 0, 16, 3, SHADOW, 0),
  outlined(
    [
      legs(bark),
      path("M-10.6 -15L-7.6 -42Q0 -46 7.8 -42L10.8 -15L7 -18L4 -14L0 -18L-4 -14L-7 -18Z", coat, 0.7),
      path("M-9 -30Q0 -28 9 -30L9.2 -26.4Q0 -24.6 -9.2 -26.4Z", red, 0.5),
      path("M13 -33L16.6 -57Q22 -62 23.6 -55L15.6 -32.4Z", timber, 0.7),
      line("M16.6 -54l-3 -1M22.6 -52l3 1M20.6 -59l.6 -3", 1.1),
      arm("M7 -39Q11 -31 14 -35", skin, 14.6, -35.4),
      arm("M-7 -39Q-14 -33 -8 -29", skin, -7, -28.6),
      face(ink),
      furHat(iron),
    ],
    0.7,
  ),
];
