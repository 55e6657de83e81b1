/** A hill with a timbered adit. Iron's is dark, with a furnace and a headframe; gold's has two ochre peaks and a washing wheel. */
import type { Drawing } from "../../canvas/shapes.ts";
import { light, palette, shade } from "../palette.ts";
import { cockerel, dome } from "../parts/crowns.ts";
import { arch, DARKNESS, loophole, wheel } from "../parts/openings.ts";
import { cart, crag, heap } from "../parts/props.ts";
import { gableRoof, tentRoof } from "../parts/roofs.ts";
import { block, logWalls, posts, stoneWalls } from "../parts/walls.ts";
import { line, oval, path, rect, repeat, shift } from "../pen.ts";
import { above, onFloor, onWall, onWalls, stand, summit } from "../space.ts";
import { box, type Design, type Look, type Plan } from "./plan.ts";

interface Seam {
  readonly rock: string;
  readonly ore: string;
  readonly roof: string;
}

const sparkle = path("M0 -4Q.5 -.5 4 0Q.5 .5 0 4Q-.5 .5 -4 0Q-.5 -.5 0 -4Z", palette.white, 0);

function mine(look: Look, { ore, roof }: Seam, hill: Drawing, works: Drawing): Plan {
  const adit = box(7, 20, 17, 8, 15);
  const vein = path("M-3 0L-1.6 -2.6L1.4 -3L3.2 -.4L.6 1.6Z", ore, 0.5);
  return {
    body: [
      hill,
      stand(
        [16, 16],
        [shift(14, -23, vein), shift(22, -3, vein), shift(-6, -25, vein, 0.8), shift(8, -12, vein, 1.2)],
      ),
      look === 2 ? stoneWalls(adit, roof) : logWalls(adit, palette.timber),
      onWall(adit, "left", [arch(8.5, 6.2, 13.4, palette.log), arch(8.5, 4.6, 11.8, DARKNESS)]),
      look === 0
        ? block(box(5, 19, 21, 10.5, 2.6, 15), palette.log)
        : gableRoof({ ...above(adit, 8), y: 23, d: 5 }, "left", roof),
      onFloor([
        repeat(4, (i) => line(`M10.5 ${29.5 + i * 3}l10 0`, 1.2, palette.bark)),
        line("M12.5 28l0 12M18.5 28l0 12", 0.8, palette.iron),
      ]),
      cart(11.6, 30, ore),
      works,
    ],
    mass: box(6, 6, 26, 22, 26),
    crew: {
      tool: "pick",
      posts: [
        [27, 40],
        [40, 13],
        [5, 38],
      ],
    },
  };
}

const furnace: Drawing = [
  path("M-8 0Q-8 -12 -3.6 -19L3.6 -19Q8 -12 8 0Q0 4.6 -8 0Z", "#c9764a"),
  path("M2 -18.6L3.4 -18.6Q7.6 -12 7.6 -.2L4 1.4Q5 -10 2 -18.6Z", shade("#c9764a"), 0),
  line("M-6.6 -10Q0 -7.4 6.6 -10M-5 -15Q0 -13 5 -15", 0.45),
  oval(0, -19, 3.6, 1.5, palette.gold, 0.7),
  path("M-4.6 1.2Q-4.8 -6.4 -1.4 -6.4Q2 -6.4 1.8 2Z", palette.red, 0.6),
  path("M-3.2 1.2Q-3.4 -2 -1.4 -4.4Q.8 -1.6 .4 1.6Z", palette.gold, 0),
];

const ingots = (colour: string, count: number): Drawing =>
  repeat(count, (i) => block(box(33 + (i % 2) * 0.6, 33, 6, 4, 2.2, i * 2.2), colour));

const IRON: Seam = { rock: "#77879a", ore: light(palette.steel), roof: palette.blue };
const GOLD: Seam = { rock: "#b98556", ore: palette.gold, roof: palette.red };

function headframe(look: Look): Drawing {
  const frame = box(9, 7, 12, 12, 13 + look * 4, 22);
  const cap = above(frame, 9 + look * 5);
  return [
    look === 2 ? stoneWalls(frame, IRON.roof) : posts(frame, 1.8),
    onWall(frame, "left", wheel(6, frame.h - 8, 5.6)),
    tentRoof(cap, IRON.roof, look === 2 ? palette.gold : light(IRON.roof)),
    look === 2 ? stand(summit(cap, 2), cockerel, 0.8) : [],
  ];
}

export const metalMine: Design = (look) => {
  const stack = box(29, 9, 7, 7, 46);
  const hill = [
    stand([16, 16], crag(30, 46, IRON.rock)),
    look === 0 ? [] : headframe(look),
    stand([29, 12], crag(14, 24, IRON.rock)),
  ];
  const works = [
    look === 2 ? [block(stack, "#c9764a"), block(above(stack, 3, 1), palette.iron)] : [],
    stand([33, 25], furnace, 1 + look * 0.1),
    ingots(palette.steel, look + 1),
  ];
  return {
    ...mine(look, IRON, hill, works),
    smoke: [look === 2 ? summit(stack, -3) : [33, 25, 16 + look * 1.5]],
  };
};

export const goldMine: Design = (look) => {
  const treasury = box(7, 7, 13, 13, 19, 20);
  const cap = above(treasury, 9);
  const hill = [
    stand([8, 20], crag(17, 44 + look * 4, GOLD.rock)),
    stand([22, 7], crag(17, 50 + look * 5, GOLD.rock)),
    stand([17, 17], crag(29, 30, GOLD.rock)),
    look === 2
      ? [
          stoneWalls(treasury, GOLD.roof),
          onWalls(treasury, (length) => loophole(length / 2, 6)),
          tentRoof(cap, GOLD.roof, palette.gold),
          stand(summit(cap, 4), dome(palette.gold, 6), 0.85),
        ]
      : [],
  ];
  const washing = [
    onWall(box(35, 2, 0, 22, 0), "right", wheel(11, 12, 11.5)),
    block(box(22, 11, 14, 4, 2.4, 24), palette.log),
    onFloor(rect(22, 12, 14, 2, palette.water, 0), 26.4),
  ];
  return mine(look, GOLD, hill, [
    look === 0 ? [] : washing,
    stand([33, 26], heap(palette.gold), 1.25 + look * 0.15),
    ingots(palette.gold, look + 1),
    [stand([33, 26, 11], sparkle), stand([16, 2, 15], sparkle), stand([12, 34, 12], sparkle, 0.8)],
  ]);
};
