/** The season's objectives on the map: an outpost under its holder's banner, and Kiev. */
import type { Point } from "../../canvas/geometry.ts";
import type { Drawing } from "../../canvas/shapes.ts";
import { chance } from "../chance.ts";
import { mix, palette, shade, translucent } from "../palette.ts";
import { disc, inked, line, outlined, oval, path, rect, repeat, shift } from "../pen.ts";
import { gatehouse, mound, onRing, type Piece, put, rampart } from "./castles.ts";
import { soldier } from "./figures.ts";
import { TRODDEN } from "./ground.ts";
import { HORDE_COLOUR, standard, yurt } from "./horde.ts";
import { dome, izba, pennant, stake, tower } from "./miniatures.ts";
import { shadow } from "./nature.ts";

const inOrder = (pieces: Piece[]): Drawing => pieces.sort(([a], [b]) => a - b).map(([, drawing]) => drawing);

/** Drawn about 0,0, within four units of it. */
const DEVICES: readonly Drawing[] = [
  [
    repeat(4, (i) =>
      line(
        `M${4 * Math.cos(i * 0.785)} ${4 * Math.sin(i * 0.785)}L${-4 * Math.cos(i * 0.785)} ${-4 * Math.sin(i * 0.785)}`,
        0.9,
        palette.cream,
      ),
    ),
    disc(0, 0, 2.2, palette.gold, 0.4),
  ],
  path("M0 -4L3.4 0L0 4L-3.4 0Z", palette.cream, 0.4),
  path("M-4 -2Q-2 -3 0 0Q2 -3 4 -2Q2 0 1 2L0 4L-1 2Q-2 0 -4 -2Z", palette.cream, 0.4),
  path("M1.5 -3.8Q-4 -3.4 -3.4 1Q-2 5 3 2.6Q-3 1 1.5 -3.8Z", palette.gold, 0.4),
  line("M-4 -1.5L-2 -3L0 -1.5L2 -3L4 -1.5M-4 2.5L-2 1L0 2.5L2 1L4 2.5", 1.2, palette.cream),
];
const FIELDS = [palette.blue, palette.teal, palette.fir, palette.rust] as const;

/** How many banners there are before one comes again. */
export const BANNERS = DEVICES.length * FIELDS.length;

export const bannerColour = (banner: number, own: boolean): string =>
  own ? palette.red : (FIELDS[banner % FIELDS.length] ?? palette.blue);

const gonfalon = (banner: number, own: boolean): Drawing =>
  outlined([
    inked(line("M0 0L0 -62", 1, palette.timber)),
    path("M0 -67l1.8 5l-3.6 0Z", palette.gold, 0.5),
    path(
      "M0 -60Q8 -63 16 -60L30 -58L18 -54.5L29 -51L18 -48.5L27 -44Q10 -47 0 -43Z",
      bannerColour(banner, own),
    ),
    line("M1.6 -59L1.6 -44.5", 1.4, palette.gold),
    shift(10, -53, DEVICES[banner % DEVICES.length] ?? [], 1.25),
  ]);

const onYard = (turn: number): Point => ({
  x: Math.sin(turn * 2 * Math.PI) * 36,
  y: Math.cos(turn * 2 * Math.PI) * 20 + 2,
});

/** With a gap for the gate, which faces the viewer. */
const fence = (height: number): Piece[] =>
  repeat(44, (i) => {
    const { x, y } = onYard((i + 2) / 47);
    return put(x, y, stake(height + chance(i) * 2, chance(i, 1)));
  });

/** The levels of the wall from which each look begins. */
export const OUTPOST_WALLS = [7, 4, 0] as const;

export type Holder = "horde" | "nobody" | "own" | "rival";

export function outpost(holder: Holder, banner: number, wall: number): Drawing {
  const [stone, towers] = OUTPOST_WALLS;
  const isHeld = holder === "own" || holder === "rival";
  const own = holder === "own";
  const roof = isHeld ? bannerColour(banner, own) : holder === "horde" ? HORDE_COLOUR : palette.iron;
  const fabric = wall >= stone ? "stone" : "logs";
  const turret = (turn: number): Piece => {
    const { x, y } = onYard(turn);
    return [y + 5, shift(x, y, tower({ side: 7, height: 14, fabric, roof, pitch: 1.2 }))];
  };
  const pieces: Piece[] = [
    ...fence(wall >= towers ? 10 : 6),
    ...(wall >= towers ? [0.12, 0.88].map(turret) : []),
    put(-9, -1, tower({ side: 12, height: 30, fabric, roof, pitch: 1.1 })),
    ...(holder === "nobody" ? [] : [put(12, 0, isHeld ? gonfalon(banner, own) : standard(52))]),
    ...(holder === "horde" ? [put(19, 8, shift(0, 0, yurt(), 0.7))] : []),
    ...(isHeld ? [put(0, 27, soldier("infantry", roof)), put(19, 9, soldier("archer", roof))] : []),
  ];
  const bank = mix(palette.grass, palette.meadow, 0.55);
  return [
    shift(-4, 10, shadow(46, 22)),
    { ...oval(0, 5, 43, 25, bank, 1), stroke: shade(palette.leaf, 0.45) },
    oval(0, 3, 35, 19, TRODDEN),
    inOrder(pieces),
  ];
}

/** A white drum under an onion dome. */
const cupola = (colour: string, drum: number): Drawing =>
  outlined([
    rect(-3.4, -drum, 6.8, drum, palette.white, 0.6),
    rect(-0.8, 1.5 - drum, 1.6, drum - 3.5, "#38445c", 0),
    shift(0, 1 - drum, dome(colour), 1.15),
  ]);

/** Saint Sophia from the front: white bays under round gables, and seven domes. */
function cathedral(gilt: string): Drawing {
  const bay = (x: number, half: number, height: number): Drawing => [
    path(
      `M${x - half} 0L${x - half} ${-height}Q${x} ${-height - half * 1.7} ${x + half} ${-height}L${x + half} 0Z`,
      x > 0 ? shade(palette.white, 0.12) : palette.white,
      0.7,
    ),
    line(`M${x - half} ${-height}Q${x} ${-height - half * 1.7} ${x + half} ${-height}`, 1.4, palette.teal),
    path(
      `M${x - 1.2} ${6 - height}L${x - 1.2} ${1 - height}Q${x} ${-1.5 - height} ${x + 1.2} ${1 - height}L${x + 1.2} ${6 - height}Z`,
      "#38445c",
      0,
    ),
  ];
  return [
    [-9, 9].map((x) => shift(x, -29, cupola(gilt, 9), 0.85)),
    shift(0, -28, cupola(gilt, 12), 1.35),
    [-22, 22].map((x) => shift(x, -16, cupola(gilt, 7), 0.8)),
    [-13, 13].map((x) => shift(x, -21, cupola(gilt, 7), 0.9)),
    outlined([
      [-22, 22].map((x) => bay(x, 4.5, 14)),
      [-12.5, 12.5].map((x) => bay(x, 5.5, 19)),
      bay(0, 7, 24),
      line("M-26.5 -9L26.5 -9", 1, palette.red),
      path("M-3 0L-3 -6Q0 -11 3 -6L3 0Z", gilt, 0.6),
    ]),
  ];
}

const smoke = (x: number, y: number): Drawing =>
  repeat(4, (i) =>
    disc(x + i * 3 + (i % 2) * 3, y - i * 8, 4 + i * 1.5, translucent(palette.shade, 0.5 - i * 0.09), 0),
  );

export type KievLook = "whole" | "besieged" | "fallen";

export function kiev(look: KievLook): Drawing {
  const gilt = look === "fallen" ? mix(palette.gold, palette.iron, 0.7) : palette.gold;
  const roof = look === "fallen" ? palette.iron : palette.red;
  const turret = (turn: number): Piece => {
    const { x, y } = onRing(turn);
    const top = look === "fallen" ? [] : pennant(palette.red, 9);
    return [y + 7, shift(x, y, tower({ side: 7, height: 17, fabric: "stone", roof, pitch: 1.3, top }))];
  };
  const town = inOrder([
    ...rampart(),
    ...[0.12, 0.26, 0.39, 0.61, 0.74].map(turret),
    gatehouse({ side: 11, height: 17, fabric: "stone", roof: gilt, pitch: 0.6, top: dome(gilt) }),
    put(0, 0, shift(0, 0, cathedral(gilt), 1.1)),
    put(-38, 6, izba(roof, 9, 10, 9)),
    put(38, 6, izba(look === "fallen" ? roof : palette.teal, 9, 10, 9)),
    put(12, 20, izba(look === "fallen" ? roof : palette.rust, 8, 9, 6)),
  ]);
  const camp = [
    [-98, 30],
    [100, 28],
    [-76, 66],
    [82, 60],
    [48, 84],
  ].map(([x = 0, y = 0], i) =>
    shift(x, y, [i % 2 === 0 ? shift(15, -2, standard(38)) : [], yurt(i === 4 ? palette.gold : undefined)]),
  );
  return [
    shift(0, -4, [mound(), town, look === "fallen" ? [smoke(-36, -10), smoke(34, -8)] : []], 1.55),
    look === "whole" ? [] : camp,
  ];
}
