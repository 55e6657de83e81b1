/** A windmill over a field of wheat; cabbages and a barn come with its level. */
import type { Drawing } from "../../canvas/shapes.ts";
import { chance } from "../chance.ts";
import { light, mix, palette, shade } from "../palette.ts";
import { cockerel } from "../parts/crowns.ts";
import { barnDoor, casement, door } from "../parts/openings.ts";
import { fence, haystack, sheaf, sunflower } from "../parts/props.ts";
import { gableRoof, tentRoof } from "../parts/roofs.ts";
import { logWalls, plankWalls, stoneWalls } from "../parts/walls.ts";
import { disc, line, path, rect, repeat, turn } from "../pen.ts";
import { above, onFloor, onWall, stand, summit } from "../space.ts";
import { box, byLook, type Design } from "./plan.ts";

export const SAIL_POSES = 12;

/** The four sails about their hub. Their poses cover a quarter turn, after which they look the same. */
export function sails(pose: number): Drawing {
  const sail = [
    rect(5.5, 0, 18, 6.6, palette.white, 0.8),
    line("M10 .4l0 5.8M14.5 .4l0 5.8M19 .4l0 5.8", 0.8, palette.red),
    line("M0 0L24.5 0", 1.6),
  ];
  const cross = repeat(4, (i) => turn(sail, 0.08 + (i - pose / SAIL_POSES) / 4));
  return onWall(box(0, 0, 0, 0, 0), "left", [cross, disc(0, 0, 2.2, palette.red, 0.7)]);
}

const ear = (ripeness: number): Drawing => [
  line("M0 0L0 -4.5", 0.7, palette.bark),
  path("M0 -3Q-2.8 -7 .7 -11Q3 -6 0 -3Z", light(palette.gold, ripeness * 0.6), 0.4, palette.bark),
];

const cabbage: Drawing = [
  disc(0, -1.6, 3.3, palette.leaf, 0.55),
  disc(-0.3, -2.4, 2, light(palette.leaf, 0.55), 0.35),
];

function bed(
  x: number,
  y: number,
  w: number,
  d: number,
  gap: number,
  plant: (key: number) => Drawing,
): Drawing {
  const [rows, columns] = [Math.round(d / 5.8), Math.round(w / gap)];
  const along = (row: number): number => y + ((row + 0.6) * d) / rows;
  return [
    onFloor([
      rect(x, y, w, d, palette.soil, 0.7),
      repeat(rows, (row) => line(`M${x + 1.5} ${along(row)}l${w - 3} 0`, 2, shade(palette.soil, 0.22))),
    ]),
    repeat(rows, (row) =>
      repeat(columns, (i) => stand([x + ((i + 0.5) * w) / columns, along(row)], plant(chance(row, i)))),
    ),
  ];
}

export const farm: Design = (look) => {
  const foot = look === 0 ? box(9, 8, 12, 12, 10) : box(5, 4, 20, 20, byLook(look, 0, 16, 24));
  const cabin = box(5, 4, 20, 20, 20, foot.h);
  const roof = above(cabin, look === 2 ? 26 : 14);
  const barn = box(35, 4, 20, 15, 13);
  return {
    body: [
      look === 2 ? stoneWalls(foot) : logWalls(foot, mix(palette.log, palette.bark, 0.25)),
      look === 0 ? [] : onWall(foot, "left", door(10, 3.2, 11)),
      logWalls(cabin),
      onWall(cabin, "right", casement(10, 5, palette.teal, 0.9)),
      look === 2
        ? [tentRoof(roof, palette.red, palette.gold), stand(summit(roof), cockerel)]
        : gableRoof(roof, "left", look === 0 ? palette.straw : palette.red),
      look === 0
        ? [stand([38, 10], haystack), stand([52, 11], haystack, 0.8), stand([45, 22], sheaf, 0.85)]
        : [
            plankWalls(barn),
            onWall(barn, "left", barnDoor(10, 4.4, 9, palette.red)),
            gableRoof(above(barn, 10), "right", look === 1 ? palette.straw : palette.teal),
          ],
      look === 2 ? repeat(4, (i) => stand([34 + i * 7, 26], sunflower, 0.85)) : [],
      fence([1, 28], [1, 58]),
      bed(3, 29, look === 0 ? 55 : 38, 29, 3.5, ear),
      look === 0 ? [] : bed(43, 29, 15, 29, 5, () => cabbage),
    ],
    mass: { ...cabin, z: 0, h: roof.z },
    sails: [15, 29, roof.z + 1],
    crew: {
      tool: "scythe",
      posts: [
        [22, 60],
        [60, 40],
        [42, 60],
        [60, 54],
        [8, 60],
      ],
    },
  };
};
