/** An izba: thatched at first, then shingled with a porch, then two storeys under a keel roof. */
import { pick } from "../chance.ts";
import { palette } from "../palette.ts";
import { casement, casements, door } from "../parts/openings.ts";
import { barrel, chimney, fence, sunflower } from "../parts/props.ts";
import { gableRoof, keelRoof } from "../parts/roofs.ts";
import { logWalls, stoneWalls } from "../parts/walls.ts";
import { above, onWall, type Spot, stand } from "../space.ts";
import { box, byLook, type Design } from "./plan.ts";

const ROOFS = [palette.teal, palette.red, "#96506a"] as const;
const SHUTTERS = [palette.red, palette.teal, palette.blue] as const;

export const house: Design = (look, variant) => {
  const [colour, shutters] = [ROOFS[variant] ?? palette.teal, SHUTTERS[variant] ?? palette.red];
  const cellar = box(6, 5, 26, 26, byLook(look, 0, 5, 17));
  const walls = above(cellar, byLook(look, 17, 19, 17), look === 2 ? 1 : 0);
  const roof = above(walls, byLook(look, 16, 18, 24));
  const side = variant === 1 ? "right" : "left";
  const top = roof.z + roof.h + 3;
  const flue: Spot = side === "left" ? [24, 12, top] : [13, 23, top];
  const porch = box(12, 31, 13, 6, 14);
  return {
    body: [
      look === 0 ? [] : stoneWalls(cellar, shutters),
      logWalls(walls),
      onWall(walls, "right", casements(walls.d, look === 0 ? 1 : 2, 3.6, shutters)),
      look === 0
        ? onWall(walls, "left", [door(7.5, 3, 11, palette.bark), casement(18.5, 3.6, shutters, 0.9)])
        : [],
      look === 2
        ? [
            onWall(walls, "left", casements(walls.w, 2, 3.6, shutters)),
            onWall(cellar, "left", door(13, 3.6, 11, colour)),
            onWall(cellar, "right", casement(13, 3.4, shutters, 0.8)),
          ]
        : [],
      look === 2 ? keelRoof(roof, side, colour) : gableRoof(roof, side, look === 0 ? palette.straw : colour),
      chimney(flue, look === 2 ? 11 : 8),
      look === 1
        ? [
            logWalls(porch),
            onWall(porch, "left", door(6.5, 3, 10)),
            gableRoof(above(porch, 8), "left", colour),
          ]
        : [],
      stand([37, 9], pick([barrel, sunflower], variant), 0.85),
      [16, 23].map((y) => stand([37, y], sunflower, 0.7)),
      fence([39, 14], [39, 38]),
    ],
    mass: { ...walls, z: 0, h: roof.z },
    smoke: [flue],
  };
};
