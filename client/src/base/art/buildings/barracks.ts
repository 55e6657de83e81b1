/** The druzhina's long hall, hung with shields, over a drill yard. */
import type { Drawing } from "../../canvas/shapes.ts";
import { mix, palette } from "../palette.ts";
import { casement, casements, door, loophole, roundShield } from "../parts/openings.ts";
import { gableRoof, keelRoof, tentRoof } from "../parts/roofs.ts";
import { logWalls, stoneWalls } from "../parts/walls.ts";
import { disc, line, path, repeat, shift } from "../pen.ts";
import { above, beam, onWall, onWalls, type Spot, stand, summit } from "../space.ts";
import { box, byLook, type Design } from "./plan.ts";

const TARRED = mix(palette.log, palette.bark, 0.28);

const target: Drawing = [
  line("M-4 0L0 -12L4 0", 1.2),
  [5.4, 3.7, 1.7].map((radius, i) => disc(0, -9, radius, i % 2 ? palette.white : palette.red, i ? 0 : 0.7)),
];

const spear: Drawing = [
  line("M0 0L0 -19", 0.9),
  path("M0 -24L1.5 -19L0 -17.6L-1.5 -19Z", palette.steel, 0.5),
];

const RANKS: readonly Spot[] = [46, 58].flatMap((y) => [27, 38, 16, 49].map((x): Spot => [x, y]));

export const barracks: Design = (look) => {
  const hall = box(look === 0 ? 5 : 20, 5, look === 0 ? 49 : 35, 25, 20);
  const loft = above(hall, look === 2 ? 15 : 0);
  const roof = above(loft, look === 2 ? 23 : 18);
  const tower = box(3, 10, 17, 20, byLook(look, 0, 42, 56));
  const lookout = above(tower, 9, 1.5);
  const cap = above(lookout, 24);
  const walls = (mass: typeof hall): Drawing =>
    look === 2 ? stoneWalls(mass, palette.blue) : logWalls(mass, TARRED);
  const shields = (look === 0 ? [6, 14.5] : [6]).flatMap((x) => [x, hall.w - x]);
  return {
    body: [
      look === 0
        ? []
        : [
            walls(tower),
            onWall(tower, "left", [roundShield(8.5, 10, palette.red, 4), loophole(8.5, 26)]),
            logWalls(lookout, TARRED),
            onWalls(lookout, (length) => loophole(length / 2, 1)),
            tentRoof(cap, palette.blue, look === 2 ? palette.gold : palette.steel),
          ],
      walls(hall),
      onWall(hall, "left", [
        door(hall.w / 2, 4.4, 12.5),
        shields.map((x, i) => roundShield(x, 9, i % 3 ? palette.blue : palette.red)),
      ]),
      onWall(hall, "right", casement(12.5, 4.5, palette.red)),
      look === 2
        ? [logWalls(loft, TARRED), onWalls(loft, (length) => casements(length, 2, 2.5, palette.red))]
        : [],
      (look === 2 ? keelRoof : gableRoof)(roof, "right", palette.blue),
      stand([5, 42], target),
      repeat(4, (i) => stand([57, 34 + i * 3.4], shift(0, 0, spear, 0.9))),
      beam([58, 32, 7], [58, 46, 7], 1.2, palette.timber),
    ],
    mass: { ...hall, h: roof.z },
    flags: [look === 0 ? [12, 17.5, roof.z + roof.h] : summit(cap)],
    crew: { tool: "spear", posts: RANKS },
  };
};
