/** An open shed with a great saw before it, between trunks and boards. */
import type { Drawing } from "../../canvas/shapes.ts";
import { light, palette } from "../palette.ts";
import { casement, wheel } from "../parts/openings.ts";
import { boards, logPile, trunk } from "../parts/props.ts";
import { gableRoof } from "../parts/roofs.ts";
import { block, logWalls, posts, stoneWalls } from "../parts/walls.ts";
import { disc, polygon, repeat } from "../pen.ts";
import { above, onWall, onWalls, summit } from "../space.ts";
import { box, byLook, type Design } from "./plan.ts";

const TEETH = 14;

function sawBlade(radius: number): Drawing {
  const teeth = repeat(TEETH * 2, (i) => {
    const angle = (Math.ceil(i / 2) / TEETH) * 2 * Math.PI;
    const reach = radius * (i % 2 ? 1 : 0.76);
    return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
  });
  return [
    polygon(teeth, light(palette.steel, 0.45)),
    disc(0, 0, radius * 0.5, palette.steel, 0.35),
    disc(0, 0, 1.5, palette.red),
  ];
}

export const sawmill: Design = (look) => {
  const shed = box(4, 3, 28, 18, 19);
  const loft = above(shed, byLook(look, 0, 9, 16), look === 0 ? 0 : 1);
  const roof = above(loft, 12 + look * 2);
  return {
    body: [
      look === 0 ? [block({ ...shed, h: 1.5 }, palette.timber), posts(shed, 2.6)] : [],
      look === 0 ? boards(10, 11, 4) : look === 1 ? logWalls(shed) : stoneWalls(shed, palette.leaf),
      look === 0 ? [] : logWalls(loft),
      look === 2 ? onWalls(loft, (length) => casement(length / 2, 3, palette.red, 0.9)) : [],
      gableRoof(roof, "right", byLook<string>(look, "#c25f2c", palette.leaf, palette.leaf)),
      look === 0 ? [] : onWall({ ...shed, w: 31 }, "right", wheel(9, 11, 9.5)),
      [7, 29].map((x) => block(box(x, 27, 3, 8, 4), palette.bark)),
      block(box(4, 27, 31, 8, 1.6, 4), palette.log),
      onWall(box(25, 31, 0, 0, 0, 11), "left", sawBlade(9.5 + look)),
      trunk([1, 32, 8.4], [17, 32, 8.4], 3.5),
      logPile(42, 5, 22, look === 0 ? 3 : 4),
      boards(41, 33, 1 + look),
    ],
    mass: { ...shed, h: roof.z },
    flags: look === 2 ? [summit(roof)] : [],
    crew: {
      tool: "axe",
      posts: [
        [34, 41],
        [12, 41],
        [61, 30],
        [61, 14],
      ],
    },
  };
};
