/** A bin raised on legs against the mice, under a tall roof crowned with a sheaf. Later it gains a loft, then a stone foot. */
import type { Drawing } from "../../canvas/shapes.ts";
import { light, palette } from "../palette.ts";
import { arch, barnDoor, DARKNESS } from "../parts/openings.ts";
import { ladder, sack, sheaf } from "../parts/props.ts";
import { tentRoof } from "../parts/roofs.ts";
import { frieze, logWalls, posts, stoneWalls } from "../parts/walls.ts";
import { disc, path, shift, warp } from "../pen.ts";
import { above, onWall, onWalls, stand, summit } from "../space.ts";
import { box, byLook, type Design } from "./plan.ts";

const emblem: Drawing = [
  disc(0, 0, 6.4, palette.teal, 0.7),
  shift(
    0,
    -5,
    warp(sheaf, ({ x, y }) => ({ x, y: -y })),
    0.6,
  ),
];

const grain: Drawing = [
  path("M-8 0Q-3 -3 0 -8Q3 -3 8 0Q0 4.4 -8 0Z", palette.gold, 0.6),
  [-3, 0, 2.6].map((x, i) => disc(x, -0.4 - (i % 2) * 3, 0.6, palette.cream, 0)),
];

export const granary: Design = (look) => {
  const legs = box(9, 8, 20, 20, byLook(look, 10, 12, 16));
  const bin = above(legs, byLook(look, 18, 24, 28), 2);
  const roof = above(bin, byLook(look, 27, 31, 36), 1);
  const loft = box(13.5, 12.5, 11, 11, 9, roof.z + 11);
  return {
    body: [
      look === 2
        ? [stoneWalls(legs, palette.teal), onWalls(legs, () => arch(10, 4.4, 10, DARKNESS))]
        : posts(legs, 3.6),
      logWalls(bin, light(palette.log, 0.15)),
      look === 0 ? [] : onWalls(bin, (length) => frieze(length, bin.h - 8, palette.red)),
      onWall(bin, "left", barnDoor(12, 4.2, 10.5, palette.red)),
      onWall(bin, "right", shift(12, 8, emblem)),
      look === 1
        ? [
            tentRoof({ ...roof, h: 20 }, palette.rust),
            logWalls(loft),
            tentRoof(above(loft, 16, 0.5), palette.straw),
          ]
        : tentRoof(roof, look === 2 ? palette.gold : palette.straw, look === 2 ? palette.cream : undefined),
      stand(summit(roof, look === 1 ? -2 : 3), sheaf, 0.9 + look * 0.12),
      ladder([19, 39], [19, 30.5, legs.h]),
      stand([36, 12], sack),
      stand([36, 20], sack),
      look > 0 ? [stand([7, 36], sack), stand([37, 27], sack)] : [],
      stand([31, 35], grain, 1 + look * 0.1),
    ],
    mass: { ...bin, z: 0, h: roof.z },
  };
};
