/** Lays out the land around a grid: the sky, the river, the meadow and the forest. It never changes. */
import { chance } from "../../base/art/chance.ts";
import { boat, bridge, RIVER_REACH, river } from "../../base/art/country/river.ts";
import { type Scenery, VARIANTS } from "../../base/art/country/scenery.ts";
import { HORIZON, sky } from "../../base/art/country/sky.ts";
import { palette } from "../../base/art/palette.ts";
import { outlined, place, polygon, repeat } from "../../base/art/pen.ts";
import { CELL } from "../../base/art/space.ts";
import type { Point, Rect } from "../../base/canvas/geometry.ts";
import { memo } from "../../base/canvas/memo.ts";
import { type Sprite, sprite } from "../../base/canvas/shapes.ts";
import type { Size } from "../../base/scenes/town.ts";
import { pictureBounds } from "./limits.ts";
import { cornersOf, gridToPicture, pictureToGrid } from "./projection.ts";
import { gateCell, LANE } from "./roads.ts";

export interface Planting extends Point {
  readonly kind: Scenery;
  readonly variant: number;
}

/** Gives those whose feet are in a part of the picture, in order of painting. */
export type Plantings = (part: Rect) => Planting[];

/** Its layers from the bottom up. The town's paths go between `cover` and `water`. */
export interface Country {
  readonly land: readonly Sprite[];
  readonly cover: Plantings;
  readonly water: readonly Sprite[];
  readonly woods: Plantings;
}

/** Picture units that the near walls drop for each one across. */
const WALL_SLOPE = 0.625;
/** From the near walls down to the middle of the river, in the picture. */
const RIVER_BELOW = 125;
/** Cells from the wall to the bridge, and along it. */
const BRIDGE = { from: 2, length: 4.25 } as const;

/** The river bends around the near corner, follows both walls and then wanders off level. */
function courseAround({ width, height }: Size): (x: number) => number {
  const corner = gridToPicture({ x: width + LANE, y: height + LANE });
  const followed = gridToPicture({ x: Math.max(width, height), y: 0 }).x;
  return (x) => {
    const away = Math.hypot(x - corner.x, 70);
    const beyond = Math.max(0, away - followed);
    const climb = away - beyond + 170 * Math.sin(beyond / 170);
    return corner.y + RIVER_BELOW - WALL_SLOPE * climb;
  };
}

const within = (plantings: readonly Planting[], { left, top, right, bottom }: Rect): Planting[] =>
  plantings.filter(({ x, y }) => x > left && x < right && y > top && y < bottom);

/** One try at each knot of a shaken net over the land. A phone sees a tenth of it, so each waits until it is asked for. */
function scatter(picture: Rect, gap: number, choose: (at: Point, roll: number) => Scenery | null): Plantings {
  const [top, rowGap] = [HORIZON + 4, gap * 0.62];
  const rows = Math.floor((picture.bottom + 80 - HORIZON) / rowGap);
  const columns = Math.floor((picture.right - picture.left) / gap + 1);
  const knots = new Map<number, Planting | null>();
  const plantingAt = (row: number, column: number): Planting | null => {
    const x = picture.left + (column + (row % 2) / 2 + chance(row, column, gap) * 0.7) * gap;
    const y = top + (row + chance(column, gap, row) * 0.8) * rowGap;
    const kind = choose({ x, y }, chance(x, y));
    // Trees are smallest at the horizon.
    const sizes = Math.min(VARIANTS, 2 + Math.floor((y - HORIZON) / 20));
    return kind && { x, y, kind, variant: Math.floor(chance(y, x) * sizes) };
  };
  return (part) => {
    // A knot is shaken by less than a row down, and less than two columns to the right.
    const firstRow = Math.max(0, Math.floor((part.top - top) / rowGap));
    const firstColumn = Math.max(0, Math.floor((part.left - picture.left) / gap) - 1);
    const endRow = Math.min(rows, (part.bottom - top) / rowGap);
    const endColumn = Math.min(columns, (part.right - picture.left) / gap);
    const found: Planting[] = [];
    for (let row = firstRow; row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        const key = row * columns + column;
        if (!knots.has(key)) knots.set(key, plantingAt(row, column));
        const planting = knots.get(key);
        if (planting) found.push(planting);
      }
    }
    return within(found, part).sort((a, b) => a.y - b.y);
  };
}

/** A close row of small firs, which hides the join of the meadow and the sky. */
const treeLine = ({ left, right }: Rect): Planting[] =>
  repeat((right - left) / 19 + 1, (i) => ({
    x: left + i * 19,
    y: HORIZON + chance(i) * 4,
    kind: "sapling",
    variant: i % VARIANTS,
  }));

export const countryAround = memo((width: number, height: number): Country => {
  const grid = { width, height };
  const picture = pictureBounds(grid);
  const course = courseAround(grid);
  const highway = gateCell(grid).x + 0.5;

  const tree = (at: Point, roll: number): Scenery | null => {
    const { x, y } = pictureToGrid(at);
    const belowRiver = at.y - course(at.x);
    const behindWall = -Math.min(x, y) - LANE;
    if (Math.abs(belowRiver) < RIVER_REACH + 8 || (y > height && Math.abs(x - highway - 0.7) < 2.1))
      return null;
    if (belowRiver < 0 && behindWall < 0.45) {
      const outside = Math.max(x - width, y - height) - LANE;
      return outside > 1 && roll < 0.16 && belowRiver < -RIVER_REACH - 12 ? "bush" : null;
    }
    const depth =
      belowRiver > 0 ? (belowRiver - RIVER_REACH - 40) / 110 : Math.min(behindWall / 0.9, -belowRiver / 130);
    const glade =
      Math.sin(at.x / 130 + Math.sin(at.y / 170) * 2) + Math.sin(at.y / 90 + at.x / 310) > 1.62 && at.y > 120;
    if (roll > depth || glade) return roll > 0.88 ? "bush" : null;
    const grove = Math.sin(at.x / 83) + Math.sin(at.y / 51 + at.x / 140) > 1;
    return chance(roll * 999) < (grove ? 0.6 : 0.1) ? "birch" : "fir";
  };
  const herb = (_: Point, roll: number): Scenery | null => {
    if (roll < 0.2) return "tuft";
    if (roll < 0.3) return "flowers";
    return roll < 0.308 ? "toadstool" : null;
  };

  const lawn = cornersOf({ x: -LANE, y: -LANE, width: width + 2 * LANE, height: height + 2 * LANE });
  const bridgehead = gridToPicture({ x: highway, y: height + LANE + BRIDGE.from });
  const mooring = gridToPicture({ x: width + 5, y: height * 0.62 }).x;
  const patches = scatter(picture, 64, (at, roll) => (roll < 0.6 && at.y > HORIZON + 24 ? "patch" : null));
  const [herbs, trees, saplings] = [
    scatter(picture, 30, herb),
    scatter(picture, 31, tree),
    treeLine(picture),
  ];
  return {
    land: [...sky(picture), polygon(lawn, palette.grass, 0)].map(sprite),
    cover: (part) => [...patches(part), ...herbs(part)],
    water: [
      ...river(picture, course),
      place(bridgehead, bridge(BRIDGE.length * CELL)),
      place({ x: mooring, y: course(mooring) + 14 }, outlined(boat, 0.5)),
    ].map(sprite),
    woods: (part) => [...within(saplings, part), ...trees(part)],
  };
});
