/** A city as the map shows it: grander with its Town Hall, and ringed by its wall. */
import type { Point } from "../../canvas/geometry.ts";
import type { Drawing } from "../../canvas/shapes.ts";
import { chance } from "../chance.ts";
import { light, mix, palette, shade } from "../palette.ts";
import { haystack } from "../parts/props.ts";
import { inked, line, oval, path, place, polygon, polyline, repeat, shift } from "../pen.ts";
import { bush } from "../trees.ts";
import { TRODDEN } from "./ground.ts";
import { dome, type Fabric, izba, pennant, stake, type Tower, tower } from "./miniatures.ts";
import { birch, fir, shadow } from "./nature.ts";

export type Ruler = "own" | "mate" | "neighbour" | "player";

export const COLOURS: Readonly<Record<Ruler, string>> = {
  own: palette.red,
  mate: palette.gold,
  neighbour: palette.blue,
  player: palette.teal,
};

const RING = { across: 56, up: 33 };
/** The levels from which each look begins. */
const HALL = { terem: 3, church: 5, palace: 8 };
const WALL = { towers: 3, stone: 6 };

/** Something that stands in the city; the nearer is painted later. */
export type Piece = readonly [depth: number, drawing: Drawing];

export const put = (x: number, y: number, drawing: Drawing): Piece => [y, shift(x, y, drawing)];

/** Turn 0 is the gate, which faces the viewer. */
export const onRing = (turn: number): Point => ({
  x: Math.sin(turn * 2 * Math.PI) * RING.across,
  y: Math.cos(turn * 2 * Math.PI) * RING.up,
});

function palisade(height: number): Piece[] {
  const STEPS = 720;
  const pieces: Piece[] = [];
  let last = onRing(0);
  for (let step = 0; step < STEPS; step++) {
    const at = onRing(step / STEPS);
    if (Math.hypot(at.x - last.x, (at.y - last.y) * 1.3) < 3.8) continue;
    last = at;
    pieces.push(put(at.x, at.y, stake(height + chance(step) * 1.5, chance(step, 1))));
  }
  return pieces;
}

export function rampart(): Piece[] {
  const [STRETCHES, HEIGHT] = [36, 12];
  return repeat(STRETCHES, (i): Piece => {
    const at = (along: number, up: number): Point => {
      const { x, y } = onRing((i + along) / STRETCHES);
      return { x, y: y - up };
    };
    const { x, y } = at(0.5, 0);
    const colour = shade(palette.cream, y < 0 ? 0.2 : Math.max(0, x / RING.across) * 0.3);
    const top = [
      at(1, HEIGHT),
      at(0.75, HEIGHT),
      at(0.75, HEIGHT + 3),
      at(0.25, HEIGHT + 3),
      at(0.25, HEIGHT),
      at(0, HEIGHT),
    ];
    const face = [
      polygon([at(0, 0), at(1, 0), ...top], colour, 0.5, colour),
      polyline([at(0, HEIGHT - 3), at(1, HEIGHT - 3)], 1.3, palette.red),
      polyline([at(0.2, 3 + (i % 2) * 2), at(0.6, 3 + (i % 2) * 2)], 1.2, shade(colour, 0.15)),
      polyline(top, 0.9),
      polyline([at(0, 0), at(1, 0)], 1),
    ];
    return [y, face];
  });
}

const GATE = path("M-8.5 1.5L-8.5 -5Q-5 -8 -2 -1.5L-2 5.6Z", palette.bark, 0.7);

export function gatehouse(look: Tower): Piece {
  const at = onRing(-0.06);
  return [at.y + 7, place(at, [tower(look), GATE])];
}

function walls(level: number, colour: string): Piece[] {
  const fabric: Fabric = level >= WALL.stone ? "stone" : "logs";
  const look = { height: level >= WALL.towers ? 15 : 11, fabric, roof: colour, pitch: 1.3 };
  const turret = (turn: number): Piece => {
    const at = onRing(turn);
    return [at.y + 7, place(at, tower({ ...look, side: 7 }))];
  };
  return [
    ...(fabric === "stone" ? rampart() : palisade(level >= WALL.towers ? 10 : 7)),
    ...(level >= WALL.towers ? [0.23, 0.4, 0.6, 0.77].map(turret) : []),
    gatehouse({ ...look, side: 9 }),
  ];
}

function houses(level: number, colour: string): Piece[] {
  const grand = level >= HALL.terem;
  const hall = tower({
    side: grand ? 17 : 15,
    height: 21 + level * 1.4,
    fabric: level >= HALL.palace ? "stone" : "logs",
    roof: colour,
    trim: grand || colour === COLOURS.own ? palette.gold : light(colour, 0.3),
    top: grand ? dome(palette.gold) : pennant(colour, 15),
  });
  const domes = [
    level >= HALL.palace ? [-9, 9].map((x) => shift(x, 5, dome(palette.blue), 0.7)) : [],
    dome(palette.gold),
  ];
  const church = tower({
    side: 12,
    height: 16,
    fabric: "stone",
    roof: palette.teal,
    pitch: 0.55,
    top: domes,
  });
  return [
    put(0, -6, hall),
    put(-29, 1, izba(grand ? colour : palette.straw, 12, 14, grand ? 13 : 8)),
    put(31, 0, level >= HALL.church ? church : izba(palette.straw)),
    ...(level > 1 ? [put(13, 17, izba(grand ? palette.rust : colour, 10, 11, 7))] : []),
  ];
}

/** An open town has room at its edge for a fence, a tree and hay. */
const outskirts = (): Piece[] => [
  put(-38, -17, birch(palette.gold)),
  put(33, -20, fir(palette.fir)),
  put(-41, 17, shift(0, 0, haystack, 0.65)),
  put(40, 17, bush(palette.red)),
  [30, [0.05, 0.075, 0.1].map((turn) => wattle(onRing(turn - 0.05), onRing(turn - 0.025)))],
];

const wattle = (from: Point, to: Point): Drawing => [
  [2, 4.5].map((up) =>
    inked(
      polyline(
        [from, to].map(({ x, y }) => ({ x, y: y - up })),
        1,
        palette.log,
      ),
    ),
  ),
  [from, to].map((at) => place(at, inked(line("M0 0L0 -7", 1, palette.timber)))),
];

/** A grassy hill with a flat top. */
export function mound(): Drawing {
  const slope = mix(palette.grass, palette.meadow, 0.55);
  const skirt = "M-59 -4C-62 8 -66 14 -70 18C-56 54 56 54 70 18C66 14 62 8 59 -4";
  return [
    shift(-10, 22, shadow(70, 27)),
    path(`${skirt}Z`, slope, 0),
    path("M59 -4C62 8 66 14 70 18C63 36 42 44 16 45L14 20Z", shade(slope, 0.14), 0),
    repeat(15, (i) => {
      const top = onRing((i - 7) / 36);
      return line(`M${top.x * 1.08} ${top.y + 5}l${top.x * 0.06} 5`, 0.7, shade(slope, 0.4));
    }),
    line(skirt, 1, shade(palette.leaf, 0.45)),
    {
      ...oval(0, 0, RING.across + 4, RING.up + 3, light(palette.grass, 0.18), 0.9),
      stroke: shade(palette.leaf, 0.3),
    },
    oval(0, 4, RING.across - 14, RING.up - 13, TRODDEN),
    path("M-17 18C-22 30 -34 36 -42 50Q-35 52 -27 51C-24 38 -12 32 -4 20Z", TRODDEN, 0),
  ];
}

/** The least level at which a wall looks as this one does, so that castles which look alike share a bitmap. */
export const plainWall = (level: number): number =>
  [WALL.stone, WALL.towers, 1].find((from) => level >= from) ?? 0;

export function castle(ruler: Ruler, townHall: number, wall: number): Drawing {
  const colour = COLOURS[ruler];
  const pieces = [...houses(townHall, colour), ...(wall > 0 ? walls(wall, colour) : outskirts())];
  return shift(0, -6, [mound(), pieces.sort(([a], [b]) => a - b).map(([, drawing]) => drawing)], 1.12);
}
