/** The land itself: all of the world map that never changes. */
import { type Point, plus, type Rect, widened } from "../../canvas/geometry.ts";
import { type Drawing, type Sprite, sprite } from "../../canvas/shapes.ts";
import { chance, pick } from "../chance.ts";
import { light, mix, palette, shade } from "../palette.ts";
import { mirror, shift } from "../pen.ts";
import { bush, flowers, tuft } from "../trees.ts";
import { type Field, outlinesOf, shareOf, swells } from "./fields.ts";
import { type Ground, type Land, TILE, tilesIn, tileToPicture } from "./grid.ts";
import {
  birch,
  boulder,
  crag,
  fir,
  flock,
  hill,
  knoll,
  longboat,
  reeds,
  ripple,
  swan,
  waystone,
} from "./nature.ts";

/** Levels of the water's field. */
export const BEACH = 0.27;
const SHORE = 0.38;
export const SHALLOWS = 0.5;
const DEEPS = 0.88;
/** Where its field passes this, a few trees stand in the meadow. */
const COPSE = 0.76;
/** And where its own passes this, the meadow swells into low hills. */
const DOWNS = 0.74;
/** Tiles from one brook to the next. They run where their field is 0. */
const VALLEY = 15;

export const SAND = palette.road;
export const SURF = light(palette.water, 0.32);
export const LUSH = mix(palette.grass, palette.meadow, 0.25);
const DAMP = mix(palette.grass, palette.meadow, 0.6);
const UPLAND = mix(palette.grass, palette.straw, 0.42);
const [broad, fine, autumn, copses, blossom] = [
  swells(3, 3.1),
  swells(4, 1.1),
  swells(5, 5),
  swells(6, 1.35),
  swells(7, 1.9),
];
const [downs, valleys, bends] = [swells(8, 3.4), swells(9, 12), swells(10, 2.1)];
const drainage: Field = (x, y) =>
  Math.sin(((y + x * 0.45 + valleys(x, y * 0.5) * 13 + bends(x, y * 0.6) * 1.9) / VALLEY) * Math.PI);

/** Roughly, in units of the picture. */
function fromBrook({ x, y }: Point): number {
  const [here, step] = [drainage(x, y), 0.1];
  const slope = Math.hypot(
    (drainage(x + step, y) - here) / TILE.width,
    (drainage(x, y + step) - here) / TILE.height,
  );
  return (Math.abs(here) * step) / slope;
}

/** Blurring is most of what the ground costs, so a kind that is not near these tiles is not looked for. */
function shareNear(land: Land, ground: Ground, tiles: Rect): Field {
  const around = tilesIn(widened(tiles, 3));
  return around.some(({ x, y }) => land(x, y) === ground) ? shareOf(land, ground) : () => 0;
}

const lushness: Field = (x, y) => broad(x, y) * 0.65 + fine(x + y * 0.4, y * 1.5) * 0.35;

/** The flat colours over these tiles, to be laid on `LUSH`. Each coat is worked out only when it is asked for. */
export function* coatsOf(land: Land, tiles: Rect): Generator<Drawing> {
  const layers = (field: Field, ...levels: [level: number, fill: string, inked?: number][]): Drawing[] => {
    const outline = outlinesOf(field, tiles);
    return levels.map(([level, fill, width = 0]) => ({
      ...outline(level),
      fill,
      width,
      stroke: palette.ink,
    }));
  };
  yield layers(
    lushness,
    [0.36, palette.grass],
    [0.52, light(palette.grass, 0.1)],
    [0.66, mix(light(palette.grass, 0.16), palette.straw, 0.2)],
  );
  yield layers(copses, [COPSE - 0.06, mix(palette.grass, palette.meadow, 0.5)]);
  yield layers(shareNear(land, "hills", tiles), [0.25, mix(palette.grass, UPLAND, 0.5)], [0.5, UPLAND]);
  yield layers(
    shareNear(land, "forest", tiles),
    [0.2, mix(palette.grass, palette.meadow, 0.45)],
    [0.42, palette.meadow],
    [0.8, mix(palette.meadow, palette.fir, 0.25)],
  );
  const course = outlinesOf(drainage, tiles)(0);
  const brook = (width: number, stroke: string): Drawing => ({ ...course, fill: null, width, stroke });
  const [damp, beach, shore, ...open] = layers(
    shareNear(land, "water", tiles),
    [0.15, DAMP],
    [BEACH, SAND],
    [SHORE, SURF, 1.1],
    [SHALLOWS, palette.water],
    [DEEPS, mix(palette.water, palette.blue, 0.28)],
  );
  // In this order a brook cuts through the beach and the shore's ink, and is lost in the lake.
  yield [brook(34, DAMP), damp ?? [], brook(21, SAND), beach ?? [], brook(15, palette.ink), shore ?? []];
  yield [brook(13, SURF), brook(7.5, palette.water), open];
}

const MEADOWS = [DAMP, LUSH, palette.grass, light(palette.grass, 0.12)];
const FAR_TONES: Partial<Record<Ground, string>> = {
  forest: mix(palette.meadow, palette.fir, 0.6),
  hills: UPLAND,
  water: palette.water,
};

/** The one colour of a tile that is seen from afar. */
export const toneOf = (land: Land, { x, y }: Point): string =>
  FAR_TONES[land(x, y)] ?? MEADOWS[Math.floor(lushness(x, y) * MEADOWS.length)] ?? LUSH;

const inSizes = (drawing: Drawing, ...sizes: number[]): Sprite[] =>
  sizes.map((size) => sprite(shift(0, 0, drawing, size)));

function drawKinds() {
  return {
    firs: [palette.fir, mix(palette.fir, palette.teal, 0.45)].flatMap((tone) =>
      inSizes(fir(tone), 0.9, 1.05, 1.2),
    ),
    birches: ["#e5b33c", "#e9c04a", palette.rust, "#9db04a"].flatMap((tone) =>
      inSizes(birch(tone), 0.9, 1.05),
    ),
    hills: [UPLAND, light(palette.grass, 0.12)].flatMap((tone) => inSizes(hill(tone), 0.7, 0.9, 1.1, 1.3)),
    downs: [palette.grass, mix(palette.grass, palette.meadow, 0.5)].flatMap((tone) =>
      inSizes(hill(tone), 0.6, 0.8),
    ),
    crags: inSizes(crag(mix(palette.stone, palette.log, 0.3)), 0.85, 1.15, 1.45),
    tufts: inSizes(tuft, 0.9, 1.15),
    flowers: [palette.white, palette.red, palette.gold, palette.water].map((petals) =>
      sprite(flowers(petals)),
    ),
    knolls: inSizes(knoll(), 0.8, 1.1),
    sights: [waystone(), flock(), mirror(flock())].map(sprite),
    shrubs: [bush(palette.red), bush(palette.gold), boulder()].flatMap((shrub) => inSizes(shrub, 0.9)),
    ripples: inSizes(ripple(), 0.8, 1),
    reeds: inSizes(reeds(), 1),
    floating: [swan(), mirror(swan()), longboat(), mirror(longboat())].map(sprite),
  };
}

type Kinds = ReturnType<typeof drawKinds>;
let kinds: Kinds | undefined;

export interface Growth {
  readonly at: Point;
  readonly sprite: Sprite;
}

/** Places for things in a tile, before each is nudged; the first is for what stands alone. */
const SPOTS = [
  { x: 0, y: 0.08 },
  { x: -0.28, y: -0.2 },
  { x: 0.24, y: -0.26 },
  { x: -0.24, y: 0.4 },
  { x: 0.3, y: 0.34 },
];
const NUDGE = 0.26;

function kindAt(
  land: Land,
  water: Field,
  tile: Point,
  spot: number,
  at: Point,
  all: Kinds,
): readonly Sprite[] | false {
  const luck = chance(tile.x, tile.y, spot);
  const wetness = water(at.x, at.y);
  if (wetness > DEEPS && spot === 0 && luck < 0.05) return all.floating;
  if (wetness > 0.62) return spot % 3 === 1 && luck < 0.45 && all.ripples;
  if (wetness > BEACH - 0.04) return wetness < SHALLOWS && luck < 0.16 && all.reeds;
  const ground = land(tile.x, tile.y);
  if (ground === "unknown") return false;
  const bank = fromBrook(at);
  if (bank < 19) return bank > 8 && luck < 0.4 && all.reeds;
  const roomy = spot === 0 && bank > 48;
  if (ground === "forest")
    return luck < 0.85 && (luck < autumn(at.x, at.y) ** 2 * 0.8 ? all.birches : all.firs);
  // Some tiles go without, or the hills would show the grid.
  if (ground === "hills" && roomy && wetness < 0.1 && chance(tile.y, tile.x) < 0.74) {
    return shareOf(land, "hills")(tile.x, tile.y) > 0.72 + luck * 0.4 ? all.crags : all.hills;
  }
  if (ground === "hills" && spot > 2 && luck < 0.2) return all.firs;
  if (ground === "hills") return luck > 0.94 ? all.shrubs : luck > 0.6 && all.tufts;
  if (copses(at.x, at.y) > COPSE) return luck < 0.5 ? all.birches : luck < 0.7 ? all.firs : all.shrubs;
  if (downs(at.x, at.y) > DOWNS) return roomy && wetness < 0.05 && luck < 0.8 && all.downs;
  if (roomy && wetness < 0.05 && luck < 0.14) return luck < 0.03 ? all.sights : all.knolls;
  if (luck > 0.975) return all.shrubs;
  return luck < blossom(at.x, at.y) ** 3 ? all.flowers : luck > 0.62 && all.tufts;
}

/** Trees, hills and the like on these tiles, in order of painting. */
export function growthOn(land: Land, tiles: Rect): Growth[] {
  kinds ??= drawKinds();
  const growth: Growth[] = [];
  const water = shareNear(land, "water", tiles);
  for (const tile of tilesIn(tiles)) {
    for (const [spot, offset] of SPOTS.entries()) {
      const nudge = (axis: number): number => (chance(axis, spot, tile.x, tile.y) - 0.5) * NUDGE;
      // Odd rows are set aside a little, or hills would stand in columns.
      const at = plus(plus(tile, offset), {
        x: nudge(1) * (spot === 0 ? 2 : 1) + ((tile.y & 1) - 0.5) * NUDGE,
        y: nudge(2) * (spot === 0 ? 3 : 1),
      });
      const kind = kindAt(land, water, tile, spot, at, kinds);
      if (kind) growth.push({ at: tileToPicture(at), sprite: pick(kind, spot, tile.y, tile.x) });
    }
  }
  return growth.sort((a, b) => a.at.y - b.at.y || a.at.x - b.at.x);
}

export const TRODDEN = mix(palette.road, palette.grass, 0.25);
export const TRODDEN_EDGE = shade(TRODDEN, 0.14);
