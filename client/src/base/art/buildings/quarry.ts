/** A pale cliff cut into steps, worked by hand at first, then with a crane and a shed, then with two cranes. */
import type { Drawing } from "../../canvas/shapes.ts";
import { mix, palette } from "../palette.ts";
import { door, wheel } from "../parts/openings.ts";
import { cart, crag, heap, ladder } from "../parts/props.ts";
import { gableRoof, tentRoof } from "../parts/roofs.ts";
import { block, posts, stoneWalls } from "../parts/walls.ts";
import { line, path, repeat } from "../pen.ts";
import { above, type Box, beam, onFloor, onWall, onWalls, stand, thread } from "../space.ts";
import { firTree } from "../trees.ts";
import { box, byLook, type Design } from "./plan.ts";

const ROCK = "#b4b0a8";
const CUT = "#e2dccb";

/** A ledge of living rock, scored into the blocks that will come out of it. */
const ledge = (mass: Box): Drawing => [
  block(mass, palette.stone),
  onWalls(mass, (length) =>
    repeat(mass.h / 4.5, (row) => [
      line(`M0 ${row * 4.5}l${length} 0`, 0.4),
      repeat((length - 4) / 8, (i) => line(`M${i * 8 + 4 + (row % 2) * 4} ${row * 4.5}l0 4.5`, 0.4)),
    ]),
  ),
];

const cutStone = (x: number, y: number, z = 0): Drawing => block(box(x, y, 7.5, 7, 5.5, z), CUT);

function crane(x: number, y: number, h: number): Drawing {
  const [tipX, tipY] = [x + 12, y - 16];
  return [
    thread(
      [
        [tipX, tipY, h + 4],
        [tipX, tipY, h - 14],
      ],
      0.8,
    ),
    cutStone(tipX - 3.7, tipY - 3.5, h - 19),
    beam([x - 7, y, 0], [x, y, h * 0.45], 1.4, palette.timber),
    beam([x, y, h * 0.55], [x + 7, y - 9.4, h], 1.4, palette.timber),
    beam([x, y, 0], [x, y, h], 2.8, palette.log),
    beam([x - 4, y + 5.4, h - 6], [tipX, tipY, h + 4], 2.2, palette.log),
    onWall(box(x, y + 2, 0, 0, 0), "left", wheel(0, 8, h / 6.5)),
  ];
}

export const quarry: Design = (look) => {
  const rise = byLook(look, -8, 6, 16);
  const lodge = box(4, 42, 14, 14, 15);
  return {
    body: [
      onFloor(
        path(
          "M3 3L57 3Q61 30 57 50Q54 58 44 58L10 58Q1 56 2 40Z",
          mix(palette.stone, palette.road, 0.35),
          0.4,
        ),
      ),
      stand([10, 9, 22 + rise], firTree(palette.fir), 0.42),
      stand([15, 15], crag(27, 50 + rise * 1.3, ROCK)),
      stand([37, 11], crag(21, 33 + rise, ROCK)),
      stand([11, 33], crag(19, 31 + rise, ROCK)),
      ledge(box(14, 14, 24, 18, 18 + (look === 2 ? 4.5 : 0))),
      ledge(box(38, 14, 10, 18, 9)),
      ledge(box(14, 32, 20, 9, 9)),
      ladder([21, 46], [21, 41, 11]),
      stand([53, 10], crag(8, 11, ROCK)),
      look === 2
        ? [stoneWalls(lodge), onWall(lodge, "left", door(7, 2.8, 9)), tentRoof(above(lodge, 16), palette.red)]
        : look === 1
          ? [cutStone(7, 46), posts(lodge, 1.8), gableRoof(above(lodge, 9), "left", palette.teal)]
          : [stand([8, 48], crag(9, 11, ROCK)), stand([12, 55], heap(palette.stone), 0.9)],
      look === 2 ? stand([0, 0, 22.5], crane(20, 24, 38)) : [],
      look === 0 ? stand([42, 40], heap(CUT)) : crane(43, 38, 36 + rise),
      cutStone(50, 40),
      cutStone(50, 48),
      look > 0 ? [cutStone(50, 44, 5.5), cart(29, 46, CUT)] : cutStone(31, 48),
    ],
    mass: box(12, 12, 34, 28, 24 + rise),
    flags: look === 2 ? [[43, 38, 37 + rise]] : [],
    crew: {
      tool: "pick",
      posts: [
        [24, 57],
        [60, 28],
        [44, 60],
        [60, 58],
      ],
    },
  };
};
