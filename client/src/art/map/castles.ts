/** A city as the map shows it: grander with its Town Hall, and ringed by its wall. */
import type { Point } from "../../canvas/geometry";
import type { Drawing } from "../../canvas/shapes";
import { chance } from "../chance";
import { light, palette, shade } from "../palette";
import { line, oval, path, place, polygon, polyline, repeat, shift } from "../pen";
import { TRODDEN, TRODDEN_EDGE } from "./ground";
import { dome, type Fabric, izba, pennant, stake, tower } from "./miniatures";
import { shadow } from "./nature";

export type Ruler = "own" | "neighbour" | "player";

export const COLOURS: Readonly<Record<Ruler, string>> = {
  own: palette.red,
  neighbour: palette.blue,
  player: palette.teal,
};

const RING = { across: 56, up: 33 };
/** The levels from which each look begins. */
const HALL = { terem: 3, church: 5, palace: 8 };
const WALL = { towers: 3, stone: 6 };

/** Something that stands in the city; the nearer is painted later. */
type Piece = readonly [depth: number, drawing: Drawing];

const put = (x: number, y: number, drawing: Drawing): Piece => [y, shift(x, y, drawing)];

/** Turn 0 is the gate, which faces the viewer. */
const onRing = (turn: number): Point => ({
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

function rampart(): Piece[] {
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

function walls(level: number, colour: string): Piece[] {
  if (level === 0) return [];
  const fabric: Fabric = level >= WALL.stone ? "stone" : "logs";
  const turret = (turn: number, side: number, more: Drawing = []): Piece => {
    const at = onRing(turn);
    const height = level >= WALL.towers ? 15 : 11;
    return [at.y + 7, place(at, [tower({ side, height, fabric, roof: colour, pitch: 1.3 }), more])];
  };
  const gate = path("M-8.5 1.5L-8.5 -5Q-5 -8 -2 -1.5L-2 5.6Z", palette.bark, 0.7);
  return [
    ...(fabric === "stone" ? rampart() : palisade(level >= WALL.towers ? 10 : 7)),
    ...(level >= WALL.towers ? [0.23, 0.4, 0.6, 0.77].map((turn) => turret(turn, 7)) : []),
    turret(-0.06, 9, gate),
  ];
}

function houses(level: number, colour: string): Piece[] {
  const grand = level >= HALL.terem;
  const hall = tower({
    side: grand ? 16 : 14,
    height: 17 + level * 1.7,
    fabric: level >= HALL.palace ? "stone" : "logs",
    roof: colour,
    trim: grand ? palette.gold : light(colour, 0.3),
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

export function castle(ruler: Ruler, townHall: number, wall: number): Drawing {
  const pieces = [...houses(townHall, COLOURS[ruler]), ...walls(wall, COLOURS[ruler])];
  const lawn = light(palette.grass, 0.14);
  return [
    shift(-8, 7, shadow(RING.across + 10, RING.up + 6)),
    { ...oval(0, 4, RING.across + 6, RING.up + 5, shade(palette.soil, 0.05), 0.9) },
    oval(0, 0, RING.across + 5, RING.up + 4, lawn, 0.7),
    { ...oval(0, 2, RING.across - 12, RING.up - 11, TRODDEN, 0.8), stroke: TRODDEN_EDGE },
    line("M-8 14Q-18 24 -27 38", 9, TRODDEN),
    pieces.sort(([a], [b]) => a - b).map(([, drawing]) => drawing),
  ];
}
