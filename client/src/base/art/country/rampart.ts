/** The fence or wall around the town, a cell's length at a time, and its gate and corner towers. */
import type { Drawing } from "../../canvas/shapes.ts";
import { box, type Look, lookAt, type Plan } from "../buildings/plan.ts";
import { tower } from "../buildings/tower.ts";
import { chance } from "../chance.ts";
import { light, mix, palette, shade } from "../palette.ts";
import { loophole } from "../parts/openings.ts";
import { gableRoof } from "../parts/roofs.ts";
import { block, courses, frieze, lid, logWalls, masonry } from "../parts/walls.ts";
import { disc, line, path, repeat } from "../pen.ts";
import { above, type Box, CELL, facet, litFrom, onWall, type Side, type Spot, stand } from "../space.ts";

/** A low fence while the town has no Wall; after that it follows the Wall's look. */
export type Rampart = "fence" | Look;

export const rampartAt = (wallLevel: number): Rampart => (wallLevel > 0 ? lookAt(wallLevel) : "fence");

const STAKES = 5;
const THICKNESS = 7;

/** A stretch that shows its lit side runs along x; one that shows its shaded side, along y. */
const spotOn = (side: Side, along: number, out: number, z = 0): Spot =>
  side === "left" ? [along, out, z] : [out, along, z];

const slab = (side: Side, from: number, length: number, thickness: number, h: number, z = 0): Box =>
  side === "left"
    ? box(from, -thickness / 2, length, thickness, h, z)
    : box(-thickness / 2, from, thickness, length, h, z);

function stake(h: number, weathering: number): Drawing {
  const wood = mix("#cf9752", "#94602f", weathering * 0.65);
  return [
    path(`M-2.6 0Q0 2 2.6 0l0 ${-h}l-5.2 0Z`, wood, 0.7),
    line(`M1.3 -.4L1.3 ${-h}`, 1.4, shade(wood, 0.25)),
    path(`M-2.6 ${-h}l2.6 -6l2.6 6q-2.6 2 -5.2 0Z`, light(palette.log, 0.6), 0.7),
  ];
}

const palisade = (side: Side, h: number, variant: number): Drawing =>
  repeat(STAKES, (i) =>
    stand(
      spotOn(side, ((i + 0.5) * CELL) / STAKES, 0),
      stake(h + chance(i, variant) * 3, chance(variant, i)),
    ),
  );

function logWall(side: Side): Drawing {
  const wall = slab(side, 0, CELL, THICKNESS, 22);
  const slope = (out: number, colour: string): Drawing =>
    repeat(5, (i) => {
      const [from, to] = [i * 4, i * 4 + 4];
      const eaves = [
        spotOn(side, to, out, 22),
        spotOn(side, from + 2, out * 1.2, 21),
        spotOn(side, from, out, 22),
      ];
      return facet(
        [spotOn(side, from, 0, 28), spotOn(side, to, 0, 28), ...eaves],
        light(colour, (i % 2) * 0.14),
        0.55,
      );
    });
  return [
    onWall(wall, side, [courses(CELL, wall.h, palette.log), loophole(CELL / 2, 11)]),
    repeat(6, (i) =>
      stand(spotOn(side, 2, THICKNESS / 2 + 1, 1.8 + i * 3.6), disc(0, 0, 2.1, light(palette.log, 0.55))),
    ),
    slope(-6, light(palette.red, 0.2)),
    slope(6, litFrom(side, palette.red)),
  ];
}

function stoneWall(side: Side): Drawing {
  const wall = slab(side, 0, CELL, THICKNESS, 24);
  return [
    onWall(wall, side, [masonry(CELL, wall.h), frieze(CELL, 18, palette.red), loophole(CELL / 2, 8)]),
    lid(wall, palette.stone),
    [2, 12].map((from) => block(slab(side, from, 6, THICKNESS - 2, 6, wall.h), palette.cream)),
  ];
}

/** One cell's length, from the origin toward the viewer. */
export function stretch(rampart: Rampart, side: Side, variant: number): Drawing {
  if (rampart === "fence") return palisade(side, 13, variant);
  if (rampart === 0) return palisade(side, 27, variant);
  return rampart === 1 ? logWall(side) : stoneWall(side);
}

/** About the origin, in a stretch along x. */
export function gate(rampart: Rampart): Plan {
  if (rampart !== "fence") return tower(rampart, box(-16, -14, 32, 28, 30 + rampart * 5), 7.5);
  const span = box(-17, -4, 34, 8, 27);
  return {
    body: [
      [-18, 11].map((x) => logWalls(box(x, -3.5, 7, 7, span.h))),
      onWall(span, "left", frieze(span.w, span.h - 6, palette.red)),
      gableRoof(above(span, 8), "right", palette.red),
    ],
    mass: span,
    flags: [[0, 0, span.h + 8]],
  };
}

/** About the origin; a mere fence has none. */
export const cornerTower = (rampart: Rampart): Plan | null =>
  rampart === "fence" ? null : tower(rampart, box(-11, -11, 22, 22, 28 + rampart * 4), 0);
