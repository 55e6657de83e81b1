/** A standing figure, 100 tall with its feet at the origin, put together from a face, clothes and gear. */
import type { Drawing } from "../../canvas/shapes.ts";
import { palette, shade } from "../palette.ts";
import { disc, inked, line, path, repeat, shift, warp } from "../pen.ts";
import { both, type Face, head } from "./heads.ts";

const { gold, steel, iron, cream } = palette;

export interface Person extends Face {
  readonly cloth: string;
  readonly trim?: string;
  readonly dress?: "mail" | "robe";
  readonly cloak?: string;
  readonly boots?: string;
  /** Breadth of the body; 1 is ordinary. */
  readonly build?: number;
  /** In the raised hand, on the picture's right. */
  readonly holds?: Drawing;
  /** In the other hand. */
  readonly bears?: Drawing;
  /** Behind the shoulders. */
  readonly back?: Drawing;
}

export const HEAD_AT = -80;

const hem = (half: number, y: number, colour: string): Drawing => [
  path(
    `M${-half} ${y}Q0 ${y + 5} ${half} ${y}L${half - 1} ${y - 5}Q0 ${y} ${1 - half} ${y - 5}Z`,
    colour,
    0.6,
  ),
  repeat(7, (i) => disc((i - 3) * half * 0.28, y - 0.2 - (i - 3) ** 2 * 0.2, 0.9, palette.red, 0)),
];

const mail: Drawing = [
  path("M-13 -66Q0 -72 13 -66L12 -47L15.4 -31Q0 -26 -15.4 -31L-12 -47Z", steel),
  repeat(7, (row) =>
    repeat(6, (i) => line(`M${i * 3.8 - 11.4} ${row * 4.6 - 62}q1.9 2.6 3.8 0`, 0.45, iron)),
  ),
  disc(0, -55, 5, gold),
  disc(0, -55, 1.8, palette.red, 0.4),
];

function clothes({ cloth, trim = gold, dress, cloak, boots = palette.red }: Person): Drawing {
  const [half, foot] = dress === "robe" ? [21, -4] : [18, -22];
  return [
    cloak
      ? [
          path("M-14 -68Q-27 -44 -29 -10Q-14 -6 0 -10Q14 -6 26 -11Q25 -44 14 -68Z", cloak),
          both(line("M19 -44Q22 -28 21 -12", 0.6, shade(cloak, 0.5))),
        ]
      : [],
    both([
      path("M2 -26L12 -26L10.6 -13L3 -13Z", shade(palette.blue, 0.4), 0.7),
      path("M2.6 -15L11 -17L10.4 -6Q13 -3.6 17 -4.4Q16 0 11 0L3 0Z", boots, 0.7),
    ]),
    path(`M-13 -66Q0 -72 13 -66L12 -46L${half} ${foot}Q0 ${foot + 5} ${-half} ${foot}L-12 -46Z`, cloth),
    path(`M7 -66L13 -66L12 -46L${half - 0.6} ${foot}L${half - 7} ${foot + 1}L7 -46Z`, shade(cloth, 0.18), 0),
    dress === "robe"
      ? [inked(line("M0 -66L0 -4", 3.4, trim)), repeat(8, (i) => disc(0, i * 7 - 61, 1, cream, 0.3))]
      : [],
    hem(half, foot, trim),
    dress === "mail" ? mail : path("M-9 -68Q0 -54 9 -68Z", trim, 0.6),
    inked(line("M-11.6 -44Q0 -41.6 11.6 -44", 2.4, dress === "mail" ? palette.bark : trim)),
    cloak ? both(path("M0 -64Q8 -63 16 -60Q17 -69 6 -71Z", cloak, 0.7)) : [],
  ];
}

export function person(who: Person): Drawing {
  const { build = 1, skin = palette.skin } = who;
  const [shoulder, hand] = [13 * build, 13 * build + 12];
  const sleeve = who.dress === "mail" ? steel : who.cloth;
  return [
    shift(0, -62, who.back ?? []),
    warp(clothes(who), ({ x, y }) => ({ x: x * build, y })),
    inked(line(`M${-shoulder} -62Q${-shoulder - 9} -54 ${-shoulder - 4} -42`, 6.6, sleeve)),
    disc(-shoulder - 3.4, -38.6, 3.1, skin),
    inked(line(`M${shoulder} -62Q${shoulder + 3} -48 ${hand - 3} -46`, 6.6, sleeve)),
    shift(-shoulder - 4, -40, who.bears ?? []),
    shift(0, HEAD_AT, head(who), 1.2),
    shift(hand, -46, who.holds ?? []),
    disc(hand, -46, 3.2, skin),
  ];
}
