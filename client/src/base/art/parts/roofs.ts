/** Roofs. Each fills a box that stands on the walls, with its ridge or its point at the box's top. */
import { between, type Point } from "../../canvas/geometry.ts";
import type { Drawing, Shape } from "../../canvas/shapes.ts";
import { chance } from "../chance.ts";
import { light, mix, palette, shade } from "../palette.ts";
import { disc, inked, line, mirror, path, polygon, polyline, recolour, rect, repeat, warp } from "../pen.ts";
import { type Box, beam, litFrom, onWalls, project, type Side, type Spot, stand, summit } from "../space.ts";
import { horseHead } from "./crowns.ts";
import { rosette } from "./openings.ts";

const EAVES = 3.2;

/** One course of a roof's covering: x along the eaves, y from 0 at its foot to 1 at the next course. */
type Course = (length: number, index: number, colour: string) => Drawing;

const SHINGLE = path("M0 1L0 .3Q.5 -.75 1 .3L1 1Z", null, 0.45);

const shingles: Course = (length, index, colour) => {
  const count = Math.max(2, Math.round(length / 4.4));
  const step = length / count;
  const stroke = shade(colour, 0.62);
  return repeat(count + (index % 2), (i) => {
    const start = (i - (index % 2) / 2) * step;
    const from = Math.max(0, start);
    const to = Math.min(length, start + step);
    const points = SHINGLE.points.map(({ x, y }) => ({ x: from + x * (to - from), y }));
    return { ...SHINGLE, points, fill: light(colour, 0.17 * chance(i, index) ** 2), stroke };
  });
};

const thatch: Course = (length, index, colour) => {
  const count = Math.round(length / 2.6);
  const step = length / count;
  const fringe = repeat(
    count,
    (i) => `L${(i + 0.5) * step} ${-0.15 - 0.3 * chance(i, index)}L${(i + 1) * step} .08`,
  );
  const straws = repeat(count, (i) => `M${(i + 0.5) * step} ${0.15 + 0.3 * chance(index, i)}l0 .35`);
  return [
    path(`M0 1L0 0${fringe.join("")}L${length} 1Z`, colour, 0.5, mix(colour, palette.bark, 0.75)),
    line(straws.join(""), 0.5, light(colour, 0.6)),
  ];
};

/** A roof's half outline, from the eaves at 0 to the ridge at 1: x out from the middle, y up. */
type Profile = (share: number) => Point;

/** A place on a roof: out from the middle of its gable, up from its walls, and back from the gable. */
const roofSpot =
  ({ x, y, z, w, d }: Box, side: Side) =>
  (out: number, up: number, back: number): Spot =>
    side === "left" ? [x + w / 2 + out, y + d - back, z + up] : [x + w - back, y + d / 2 + out, z + up];

function ridged(
  box: Box,
  side: Side,
  colour: string,
  profile: Profile,
  rows: number,
  keel: boolean,
): Drawing {
  const at = roofSpot(box, side);
  const [half, depth] = side === "left" ? [box.w / 2, box.d] : [box.d / 2, box.w];
  const [front, back] = [-EAVES, depth + (keel ? 0 : EAVES)];
  const edge = repeat(rows + 1, (i) => profile(i / rows));
  const along = (sign: number, t: number): Point[] => edge.map(({ x, y }) => project(at(sign * x, y, t)));
  const slope = (sign: number, fill: string): Drawing => {
    const strips = repeat(rows, (i) =>
      [
        along(sign, front).slice(i, i + 2),
        along(sign, back)
          .slice(i, i + 2)
          .reverse(),
      ].flat(),
    );
    // Ink first and paint over it, so that a curved slope is inked only along its outline.
    return [
      strips.map((strip) => polygon(strip, fill, 1.2)),
      strips.map((strip) => polygon(strip, fill, 0.3, fill)),
    ];
  };
  const lit = side === "left" ? shade(colour, 0.1) : light(colour, 0.08);
  const course = colour === palette.straw ? thatch : shingles;
  const covering = repeat(rows, (row) =>
    warp(course(back - front, row, light(lit, (0.16 * row) / rows)), ({ x, y }) => {
      const point = profile((row + y) / rows);
      return project(at(point.x, point.y, front + x));
    }),
  );
  const outline = [...edge.map(({ x, y }) => ({ x: -x, y })), ...[...edge].reverse()];
  const onGable = (t: number, drawing: Drawing): Drawing =>
    warp(
      recolour(drawing, (each) => (side === "left" ? each : shade(each, 0.2))),
      ({ x, y }) => project(at(x, y, t)),
    );
  const board = (width: number, paint: string): Shape => polyline(outline, width, paint);
  const boards = repeat((2 * half) / 3.4, (i) => {
    const x = 1.7 - half + i * 3.4;
    return line(`M${x} 0L${x} ${Math.max(0, box.h * (1 - Math.abs(x) / (half + EAVES)) - 2)}`, 0.35);
  });
  return [
    slope(-1, light(colour, 0.18)),
    onGable(keel ? front : -0.4, [
      polygon(outline, keel ? palette.cream : light(palette.log, 0.2), 0.7),
      keel ? [] : [boards, rect(-half, -2, 2 * half, 2.4, palette.red)],
      rosette(0, box.h * 0.34, Math.min(3.8, half / 3.2)),
    ]),
    slope(1, lit),
    covering,
    polyline(along(1, back), 0.9),
    beam(at(0, box.h, front), at(0, box.h, back), 1.8, keel ? palette.gold : light(palette.log)),
    keel
      ? repeat(depth / 4.4 + 1, (i) => stand(at(0, box.h + 2.2, i * 4.4 - 1), disc(0, 0, 1.3, palette.gold)))
      : [],
    onGable(front, [
      inked(board(3, keel ? palette.gold : palette.white)),
      { ...board(1.3, palette.red), dots: 3.1 },
    ]),
    keel ? [] : stand(at(0, box.h, front), side === "left" ? mirror(horseHead) : horseHead, 0.85),
  ];
}

/** Two straight slopes with the gable on `side`. A roof the colour of straw is thatched. */
export function gableRoof(box: Box, side: Side, colour: string): Drawing {
  const reach = (side === "left" ? box.w : box.d) / 2 + EAVES;
  const profile: Profile = (share) => ({ x: reach * (1 - share), y: (box.h + 2) * share - 2 });
  const rows = Math.round(Math.hypot(reach, box.h) / (colour === palette.straw ? 6 : 4.2));
  return ridged(box, side, colour, profile, rows, false);
}

/** The bochka: a barrel drawn up to a point, like an upturned boat. */
export function keelRoof(box: Box, side: Side, colour: string): Drawing {
  const half = (side === "left" ? box.w : box.d) / 2;
  const profile: Profile = (t) => {
    const u = 1 - t;
    return {
      x: half * (1.04 * u ** 3 + 5.1 * u * u * t + 0.6 * u * t * t),
      y: box.h * (1.7 * u * u * t + 1.85 * u * t * t + t ** 3),
    };
  };
  return ridged(box, side, colour, profile, 9, true);
}

function lozenges(
  from: Point,
  to: Point,
  peak: Point,
  rows: number,
  ground: string,
  accent: string,
): Drawing {
  const at = (row: number, i: number): Point =>
    between(between(from, to, row < rows ? i / (rows - row) : 0), peak, row / rows);
  return repeat(rows, (row) =>
    repeat(rows - row, (i) => {
      const fill = row % 2 ? accent : mix(ground, accent, 0.4);
      return polygon([at(row, i), at(row, i + 1), at(row + 1, i)], fill, 0.3, shade(ground, 0.6));
    }),
  );
}

/** Four slopes that meet in a point, chequered in two colours or thatched. */
export function tentRoof(box: Box, colour: string, accent: string = light(colour, 0.35)): Drawing {
  const rim = { ...box, x: box.x - EAVES, y: box.y - EAVES, w: box.w + 2 * EAVES, d: box.d + 2 * EAVES };
  const corner = (i: number, j: number): Point => project([rim.x + i * rim.w, rim.y + j * rim.d, box.z]);
  const peak = project(summit(box));
  const slope = (side: Side, from: Point, to: Point): Drawing => {
    const ground = litFrom(side, colour);
    const rows = Math.round(box.h / 5.5);
    const thatched = (row: number): Drawing =>
      warp(thatch(rim.w * (1 - row / rows) + 3, row, ground), ({ x, y }) =>
        between(between(from, to, x / (rim.w * (1 - row / rows) + 3)), peak, (row + y) / rows),
      );
    return [
      polygon([from, to, peak], ground),
      colour === palette.straw
        ? repeat(rows, thatched)
        : lozenges(from, to, peak, Math.round(box.w / 4.2), ground, litFrom(side, accent)),
      polyline([from, peak, to], 0.9),
    ];
  };
  const valance = (length: number): Drawing => {
    const count = Math.round(length / 4);
    const step = length / count;
    return repeat(count, (i) =>
      path(`M${i * step} 0l0 -1.4l${step / 2} -1.8l${step / 2} 1.8l0 1.4Z`, palette.cream, 0.55),
    );
  };
  return [
    colour === palette.straw ? [] : onWalls(rim, valance),
    slope("right", corner(1, 1), corner(1, 0)),
    slope("left", corner(0, 1), corner(1, 1)),
  ];
}
