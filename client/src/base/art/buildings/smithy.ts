/** A sooty forge with a glowing mouth, a tall stack and an anvil in the yard. */
import type { Drawing } from "../../canvas/shapes.ts";
import { light, mix, palette, shade } from "../palette.ts";
import { cockerel } from "../parts/crowns.ts";
import { arch, casement, DARKNESS, roundShield, wheel } from "../parts/openings.ts";
import { barrel, heap } from "../parts/props.ts";
import { gableRoof, keelRoof } from "../parts/roofs.ts";
import { block, logWalls, posts, stoneWalls } from "../parts/walls.ts";
import { disc, line, oval, path, shift } from "../pen.ts";
import { above, onWall, stand, summit } from "../space.ts";
import { box, byLook, type Design } from "./plan.ts";

const SOOTY = mix(palette.log, palette.bark, 0.5);
const BRICK = "#c9764a";

const anvil: Drawing = [
  path("M-4 0L-4 -5L4 -5L4 0Q0 2.4 -4 0Z", palette.timber, 0.7),
  oval(0, -5, 4, 1.5, palette.log, 0.6),
  path("M-3.2 -5L-1.6 -8Q-6 -8.4 -8 -11.4L5 -11.4L5 -9Q2 -9 1.8 -7.6L3.2 -5Z", palette.iron, 0.7),
  line("M-2.6 -12.2L2.6 -12.2", 1.4, palette.rust),
  [
    disc(-3, -15.5, 0.7, palette.gold, 0),
    disc(1, -17, 0.7, palette.gold, 0),
    disc(4, -14.5, 0.6, palette.gold, 0),
  ],
];

/** For `onWall`. */
const fire = (x: number): Drawing => [
  arch(x, 8, 14.5, BRICK),
  arch(x, 6, 12.4, DARKNESS),
  shift(x, 0, [
    path("M-5.4 0Q-6 5 -3 7.6Q-2.6 5.4 -1.2 5Q-1.4 8.6 1.2 11Q1.6 7.4 3.4 6Q6 4 5.4 0Z", palette.red, 0),
    path("M-3.4 0Q-3.6 3 -1.6 4Q0 4.4 .8 7Q3.8 3.4 3.4 0Z", palette.gold, 0),
  ]),
];

const horseshoe = (x: number, y: number): Drawing =>
  shift(
    x,
    y,
    path(
      "M-2.6 3Q-4 -2.8 0 -2.8Q4 -2.8 2.6 3L1.2 2.6Q2.2 -1.2 0 -1.2Q-2.2 -1.2 -1.2 2.6Z",
      light(palette.steel),
      0.5,
    ),
  );

export const smithy: Design = (look) => {
  const forge = box(4, 4, 30, 21, byLook(look, 18, 20, 21));
  const loft = above(forge, byLook(look, 0, 0, 11));
  const roof = above(loft, byLook(look, 13, 16, 20));
  const stack = box(34, 6, 9, 11, byLook(look, 36, 46, 60));
  const shed = box(43, 6, 13, 17, 15);
  const colour = byLook<string>(look, shade(palette.timber, 0.25), palette.iron, palette.red);
  return {
    body: [
      look === 2 ? stoneWalls(forge, palette.iron) : logWalls(forge, SOOTY),
      onWall(forge, "left", [fire(18), look === 0 ? horseshoe(5, 10) : roundShield(5, 10, palette.red)]),
      look === 2 ? [logWalls(loft, SOOTY), onWall(loft, "left", casement(15, 1.5, palette.teal, 0.8))] : [],
      (look === 2 ? keelRoof : gableRoof)(roof, "left", colour),
      block(stack, look === 0 ? palette.stone : BRICK),
      block(above(stack, 3, 1), palette.iron),
      onWall(stack, "left", horseshoe(4.5, stack.h - 9)),
      look === 0
        ? stand([50, 16], heap(DARKNESS), 1.1)
        : [posts(shed, 2), stand([50, 16], heap(DARKNESS)), gableRoof(above(shed, 8), "right", colour)],
      look === 2
        ? [
            onWall({ ...shed, w: 15 }, "right", wheel(8, 8, 7.5)),
            stand([19, 24, roof.z + roof.h], cockerel, 0.8),
          ]
        : [],
      stand([6, 33], barrel),
      stand([34, 33], anvil, 1.15),
      look > 0 ? stand([52, 32], anvil) : [],
    ],
    mass: { ...forge, h: roof.z },
    smoke: [summit(stack, -4)],
    crew: {
      tool: "hammer",
      posts: [
        [27, 41],
        [45, 41],
        [61, 30],
      ],
    },
  };
};
