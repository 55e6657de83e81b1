/** The prince's terem: a tower under a golden dome, two wings and a porch; later keel roofs and a turret. */
import type { Drawing } from "../../canvas/shapes.ts";
import { palette, shade } from "../palette.ts";
import { cockerel, dome } from "../parts/crowns.ts";
import { casement, casements, door } from "../parts/openings.ts";
import { barrel } from "../parts/props.ts";
import { gableRoof, keelRoof, tentRoof } from "../parts/roofs.ts";
import { frieze, lid, logWalls, stoneWalls } from "../parts/walls.ts";
import { line, rect } from "../pen.ts";
import { above, type Box, onFloor, onWall, onWalls, type Side, stand, summit } from "../space.ts";
import { box, byLook, type Design, type Look } from "./plan.ts";

function tower(look: Look, z: number): Drawing {
  const shaft = box(10, 10, 30, 30, byLook(look, 52, 70, 78), z);
  const roof = above(shaft, byLook(look, 40, 50, 56));
  return [
    look === 2 ? stoneWalls(shaft, palette.blue) : logWalls(shaft),
    onWalls(shaft, (length) => casements(length, look === 0 ? 1 : 2, shaft.h - 19, palette.red)),
    tentRoof(roof, look === 2 ? palette.red : palette.teal, palette.gold),
    stand(summit(roof, 11), dome(), byLook(look, 0.95, 1.1, 1.35)),
  ];
}

function wing(look: Look, walls: Box, side: Side): Drawing {
  const roof = above(walls, 24);
  return [
    logWalls(walls),
    onWall(walls, side, casements(30, look === 0 ? 1 : 2, 4.5, palette.teal)),
    look === 0
      ? gableRoof({ ...roof, h: 17 }, side, palette.straw)
      : keelRoof(roof, side, look === 2 ? palette.teal : palette.red),
    look === 0
      ? []
      : stand(summit(roof, 1), dome(look === 2 ? palette.gold : palette.blue, 8), 0.42 + look * 0.14),
  ];
}

function porch(look: Look): Drawing {
  const walls = box(36, 62, 20, 11, 19);
  return [
    onFloor([rect(40, 72, 12, 9, palette.red, 0.7), line("M41.6 73l0 7M50.4 73l0 7", 0.7, palette.gold)]),
    look === 0 ? logWalls(walls) : stoneWalls(walls),
    onWall(walls, "left", door(10, 4.6, 13)),
    keelRoof(above(walls, 16), "left", byLook<string>(look, palette.red, palette.teal, palette.gold)),
  ];
}

export const townHall: Design = (look) => {
  const base = box(8, 8, 64, 54, byLook(look, 20, 24, 38));
  const turret = box(52, 43, 18, 18, byLook(look, 0, 22, 28), base.h);
  const cap = above(turret, byLook(look, 0, 27, 30));
  const windows = (y: number, shutters: string): Drawing => [
    onWall(base, "right", casements(base.d, 3, y, shutters)),
    onWall(
      base,
      "left",
      y < 10 ? [8, 21, 56].map((x) => casement(x, y, shutters, 0.9)) : casements(64, 4, y, shutters),
    ),
  ];
  return {
    body: [
      look === 0
        ? [logWalls(base), onWalls(base, (length) => frieze(length, 16.4, palette.red))]
        : stoneWalls(base),
      windows(4.6, look === 0 ? palette.teal : palette.red),
      look === 2 ? windows(21, palette.blue) : [],
      lid(base, shade(palette.log, 0.12)),
      tower(look, base.h),
      wing(look, box(42, 10, 28, 30, 19, base.h), "right"),
      wing(look, box(10, 42, 30, 19, 19, base.h), "left"),
      look === 0
        ? [
            stand([57, 47, base.h], barrel),
            onWalls({ ...turret, w: 20, d: 19 }, (length) => frieze(length, 0, palette.teal)),
          ]
        : [
            logWalls(turret),
            onWalls(turret, (length) => casement(length / 2, turret.h - 16, palette.blue, 0.9)),
            tentRoof(cap, palette.blue, palette.cream),
          ],
      look === 2 ? stand(summit(cap), cockerel, 1.1) : [],
      porch(look),
    ],
    badge: [72, 62, 6],
    mass: { ...base, h: base.h + 24 },
    flags:
      look === 2
        ? [
            [14, 52, base.h + 42],
            [68, 25, base.h + 44],
          ]
        : [summit(cap)],
  };
};
