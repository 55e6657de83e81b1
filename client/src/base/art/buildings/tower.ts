/** A fortress tower: the wall's own building, and the towers at the town's gate and corners. */
import type { Drawing } from "../../canvas/shapes.ts";
import { mix, palette } from "../palette.ts";
import { door, loophole, roundShield } from "../parts/openings.ts";
import { tentRoof } from "../parts/roofs.ts";
import { logWalls, posts, stoneWalls } from "../parts/walls.ts";
import { above, type Box, onWall, onWalls, summit } from "../space.ts";
import { box, byLook, type Design, type Look, type Plan } from "./plan.ts";

const OAK = mix(palette.log, palette.bark, 0.15);

export function tower(look: Look, shaft: Box, gate: number): Plan {
  const walls = (mass: Box): Drawing => (look === 2 ? stoneWalls(mass) : logWalls(mass, OAK));
  const gallery = above(shaft, look === 2 ? 13 : 10, 2.4);
  const skirt = above(gallery, shaft.w * (look === 0 ? 1.3 : 1.05));
  const lantern = { ...above(skirt, 9, -shaft.w * 0.36), z: skirt.z + skirt.h * 0.66 };
  const spire = above(lantern, 16);
  const accent = look === 2 ? palette.gold : undefined;
  return {
    body: [
      walls(shaft),
      gate > 0 ? onWall(shaft, "left", door(shaft.w / 2, gate, gate * 2 + 4)) : [],
      onWall(shaft, "right", roundShield(shaft.d / 2, shaft.h * 0.5, palette.red, 4)),
      walls(gallery),
      onWalls(gallery, (length) => [0.25, 0.5, 0.75].map((share) => loophole(length * share, 1.4))),
      tentRoof(skirt, palette.red, accent),
      look === 0 ? [] : [posts(lantern, 1.6, palette.cream), tentRoof(spire, palette.teal, accent)],
    ],
    mass: { ...shaft, h: skirt.z },
    flags: [summit(look === 0 ? skirt : spire)],
  };
}

export const wallTower: Design = (look) => tower(look, box(8, 8, 24, 24, byLook(look, 28, 36, 44)), 3.8);
