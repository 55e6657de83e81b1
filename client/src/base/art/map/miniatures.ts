/** Buildings with only the detail that shows at the map's scale. Each stands on the middle of its floor. */
import type { Drawing } from "../../canvas/shapes.ts";
import { light, mix, palette, shade } from "../palette.ts";
import { dome as townDome } from "../parts/crowns.ts";
import { disc, line, outlined, path, rect, repeat, shift } from "../pen.ts";
import { type Box, facet, litFrom, onWalls, project, type Spot, stand, thread } from "../space.ts";

export type Fabric = "logs" | "stone";

const centred = (w: number, d: number, h: number, z = 0): Box => ({ x: -w / 2, y: -d / 2, z, w, d, h });

function walls(box: Box, fabric: Fabric): Drawing {
  const { h } = box;
  const courses = Math.round(h / 2.4);
  const faces = onWalls(box, (length) => [
    rect(0, 0, length, h, fabric === "logs" ? palette.log : palette.cream, 0.7),
    fabric === "logs"
      ? repeat(courses - 1, (i) => line(`M0 ${((i + 1) * h) / courses}l${length} 0`, 0.45, palette.bark))
      : rect(0, h - 1.8, length, 1.8, palette.red, 0.4),
    shift(length / 2, Math.max(h - 7.5, h * 0.3), [
      length > 9 ? rect(-3, 0.2, 6, 3, palette.teal, 0.4) : [],
      path("M-1.5 -.3L1.5 -.3L1.5 3.4L0 4.9L-1.5 3.4Z", palette.cream, 0.4),
      rect(-0.7, 0.5, 1.4, 2.6, "#38445c", 0),
    ]),
  ]);
  const ends = repeat(fabric === "logs" ? courses : 0, (i) => {
    const { x, y } = project([box.w / 2, box.d / 2, box.z + ((i + 0.5) * h) / courses]);
    return disc(x + (i % 2) - 0.5, y, 1.3, light(palette.log, 0.55), 0.4);
  });
  return [faces, ends];
}

function tentRoof(side: number, z: number, h: number, colour: string, trim: string): Drawing {
  const half = side / 2 + 1.4;
  const rows = Math.max(2, Math.round(side / 3.4));
  return (["right", "left"] as const).map((face) => {
    const at = (along: number, up: number): Spot => {
      const [across, out] = [(2 * along - 1) * half * (1 - up), half * (1 - up)];
      return face === "left" ? [across, out, z + h * up] : [out, across, z + h * up];
    };
    const scale = (row: number, i: number, count: number): Drawing => {
      const tip = at(count > 1 ? i / (count - 1) : 0, (row + 1) / rows);
      return facet([at(i / count, row / rows), at((i + 1) / count, row / rows), tip], litFrom(face, trim), 0);
    };
    const corners = [at(0, 0), at(1, 0), at(0, 1)];
    return [
      facet(corners, litFrom(face, colour)),
      repeat(rows, (row) => repeat(rows - row, (i) => scale(row, i, rows - row))),
      facet(corners, null, 0.7),
      thread([at(0.03, 0), at(0.97, 0)], 1.2, litFrom(face, palette.cream)),
    ];
  });
}

export const dome = (colour: string): Drawing => shift(0, 0, townDome(colour), 0.52);

export const pennant = (colour: string, pole = 13): Drawing => [
  line(`M0 1L0 ${-pole}`, 0.9),
  path(`M0 ${-pole}q4 -2 7 0q3 2 7 0l-3.5 3l3 2.6q-4 1.4 -7 -.4q-3 -1.4 -6.5 .6Z`, colour, 0.7),
  disc(4, 2 - pole, 1.2, palette.gold, 0),
];

export interface Tower {
  readonly side: number;
  readonly height: number;
  readonly fabric: Fabric;
  readonly roof: string;
  readonly trim?: string;
  /** The roof's height, in sides. */
  readonly pitch?: number;
  readonly top?: Drawing;
}

export function tower({
  side,
  height,
  fabric,
  roof,
  trim = light(roof, 0.25),
  pitch = 1.5,
  top = [],
}: Tower): Drawing {
  return outlined([
    walls(centred(side, side, height), fabric),
    tentRoof(side, height, side * pitch, roof, trim),
    stand([0, 0, height + side * pitch - 2.5], top),
  ]);
}

/** A log house with its gable to the lit side. */
export function izba(roof: string, w = 11, d = 13, h = 8): Drawing {
  const [eave, end, ridge] = [w / 2 + 1.6, d / 2 + 1.2, h + w * 0.62];
  const slope = (sign: number): Spot[] => [
    [0, -end, ridge],
    [sign * eave, -end, h - 1],
    [sign * eave, end, h - 1],
    [0, end, ridge],
  ];
  const rafters: Spot[] = [
    [-eave, end, h - 1],
    [0, end, ridge],
    [eave, end, h - 1],
  ];
  const course = (share: number): Drawing => {
    const [x, z] = [eave * share, ridge + (h - 1 - ridge) * share];
    return {
      ...thread(
        [
          [x, 1 - end, z],
          [x, end, z],
        ],
        1.1,
        shade(roof, 0.45),
      ),
      dots: 2.6,
    };
  };
  return outlined([
    facet(slope(-1), light(roof, 0.2)),
    walls(centred(w, d, h), "logs"),
    facet(
      [
        [-w / 2, d / 2, h],
        [0, d / 2, ridge],
        [w / 2, d / 2, h],
      ],
      light(palette.log, 0.3),
      0.5,
    ),
    stand([0, d / 2, h + 2.2], disc(0, 0, 1.4, palette.red, 0.4)),
    facet(slope(1), shade(roof, 0.06)),
    [0.28, 0.54, 0.8].map(course),
    thread(rafters, 2.8),
    thread(rafters, 1.6, palette.cream),
    { ...thread(rafters, 0.8, palette.red), dots: 2.4 },
  ]);
}

export function stake(height: number, tone: number): Drawing {
  const colour = mix("#c58d4c", "#8f5c30", tone * 0.7);
  return [
    path(`M-2.1 0Q0 1.6 2.1 0L2.1 ${-height}L-2.1 ${-height}Z`, colour, 0.6),
    path(`M-2.1 ${-height}l2.1 -4.4l2.1 4.4q-2.1 1.4 -4.2 0Z`, light(palette.log, 0.6), 0.6),
  ];
}
