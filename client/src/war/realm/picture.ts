/** The whole realm as one picture, in the manner of an old chart. */
import type { RealmMap, Terrain } from "../../base/api/types.ts";
import { chance } from "../../base/art/chance.ts";
import { sameTile } from "../../base/art/map/grid.ts";
import { HORDE_COLOUR, rider } from "../../base/art/map/horde.ts";
import { kiev as drawKiev, type KievLook } from "../../base/art/map/strongholds.ts";
import { light, mix, palette, shade, translucent } from "../../base/art/palette.ts";
import { disc, line, mirror, path, place, polyline, rect, repeat, shift, turn } from "../../base/art/pen.ts";
import type { Point } from "../../base/canvas/geometry.ts";
import { type Drawing, flatten, sprite, toSvg } from "../../base/canvas/shapes.ts";

const { red, gold, cream, white, teal, water, fir, log, timber, grass, straw, stone } = palette;

/** Of the picture, which is square. */
export const SIDE = 400;
const PARCHMENT = mix(cream, grass, 0.3);
const LANDS = [
  "#33608f",
  "#dd7f30",
  "#7d3b6b",
  "#2f8578",
  "#b8901a",
  "#c2558b",
  "#4d7a2a",
  "#5560b8",
  "#8a5a2b",
  "#3aa0b8",
  "#3d3a4d",
  "#8f8f2a",
];

/** The viewer's Circle is red, and those too small to be named are grey. */
export function colourOf({ lands }: RealmMap, circle: number, own: number | undefined): string {
  return circle === own ? red : (LANDS[lands.findIndex((land) => land.circle === circle)] ?? palette.iron);
}

export const spotOf = ({ x, y, radius }: RealmMap, tile: Point): Point => ({
  x: ((tile.x - x) / radius / 2 + 0.5) * SIDE,
  y: ((tile.y - y) / radius / 2 + 0.5) * SIDE,
});

const tree: Drawing = path(
  "M0 -6L2.4 -2L1.2 -2L3.6 2.4L-3.6 2.4L-1.2 -2L-2.4 -2Z",
  mix(fir, PARCHMENT, 0.45),
  0,
);
const hill: Drawing = path("M-6 2.6Q-1 -8 6 2.6", mix(straw, stone, 0.5), 0.5, timber);

function ground(chart: RealmMap, { x, y, width, tiles }: Terrain, step: number): Drawing {
  const size = (step * SIDE) / chart.radius / 2;
  const spot = (index: number) =>
    spotOf(chart, { x: x + (index % width) * step, y: y + Math.floor(index / width) * step });
  const all = (ground: string) => [...tiles].flatMap((tile, index) => (tile === ground ? index : []));
  const streams = all("w").flatMap((index) => {
    const column = index % width;
    const later = [
      0,
      width,
      ...(column > 0 ? [width - 1] : []),
      ...(column < width - 1 ? [1, width + 1] : []),
    ];
    return later.filter((by) => tiles[index + by] === "w").map((by) => [spot(index), spot(index + by)]);
  });
  const strewn = (ground: string, drawing: Drawing) =>
    all(ground)
      .filter((index) => chance(index) < size / 14)
      .map((index) =>
        shift((chance(index, 1) - 0.5) * size, (chance(index, 2) - 0.5) * size, place(spot(index), drawing)),
      );
  return [
    streams.map((ends) => polyline(ends, size + 1.6, mix(water, PARCHMENT, 0.2))),
    streams.map((ends) => polyline(ends, size, mix(water, cream, 0.55))),
    strewn("h", hill),
    strewn("f", tree),
  ];
}

const town = (roof: string): Drawing => [
  rect(-7, -2, 14, 7, log, 0.7),
  rect(-3.4, -6, 6.8, 11, cream, 0.7),
  path("M-5 -6L0 -14L5 -6Z", roof, 0.7),
  path("M-1.4 5L-1.4 1Q0 -1 1.4 1L1.4 5Z", palette.ink, 0),
];

const outpost = (colour: string): Drawing => [
  line("M0 -5L0 -16", 0.9),
  path("M0 -16L10 -13L0 -9.6Z", colour, 0.6),
  path(
    "M-4.4 5L-3.4 -2L-5 -2L-5 -6.6L-2 -6.6L-2 -5L2 -5L2 -6.6L5 -6.6L5 -2L3.4 -2L4.4 5Z",
    light(colour, 0.25),
    0.8,
  ),
];

/** It stops short of the town. One that is not `bold` is a faint track with no rider. */
function road(from: Point, to: Point, scale: number, bold: boolean): Drawing {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const short = Math.min((scale * 9) / (Math.hypot(across, down) || 1), 0.3);
  const end = { x: to.x - across * short, y: to.y - down * short };
  const colour = bold ? HORDE_COLOUR : translucent(HORDE_COLOUR, 0.5);
  const head = turn(path("M2 0L-8 -4.4L-5.6 0L-8 4.4Z", colour, 0), Math.atan2(down, across) / 2 / Math.PI);
  return [
    { ...polyline([from, end], bold ? 2 : 1.1, colour), dots: bold ? 3.6 : 2.6 },
    place(end, head, Math.min(scale, 1) * (bold ? 1 : 0.6)),
    bold ? place(from, mirror(rider(HORDE_COLOUR, timber)), scale * 0.55) : [],
  ];
}

const rose: Drawing = [
  disc(0, 0, 11, cream),
  repeat(8, (i) =>
    turn(path(`M-3 -3L0 ${i % 2 ? -13 : -21}L3 -3Z`, i === 0 ? red : i % 2 ? teal : gold, 0.5), i / 8),
  ),
  disc(0, 0, 3.4, white),
];

const edge = (inset: number) =>
  `M${inset} ${inset}L${SIDE - inset} ${inset}L${SIDE - inset} ${SIDE - inset}L${inset} ${SIDE - inset}Z`;
const border: Drawing = [
  line(edge(3), 8, shade(red, 0.15)),
  { ...line(edge(3.5), 3, cream), dots: 9 },
  line(edge(7.5), 1.4, gold),
];

const address = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;
const layer = (drawing: Drawing): string =>
  address(toSvg({ shapes: flatten(drawing), bounds: { left: 0, top: 0, right: SIDE, bottom: SIDE } }));

export const groundPicture = (chart: RealmMap, terrain: Terrain | undefined, step: number): string =>
  layer([rect(0, 0, SIDE, SIDE, PARCHMENT, 0), terrain ? ground(chart, terrain, step) : []]);

/** Opaque, so that a Circle's towns merge into one land. The page lets the ground show through. */
export function landsPicture(chart: RealmMap, own: number | undefined): string {
  const reach = (chart.spacing * 0.56 * SIDE) / chart.radius / 2;
  const circles = new Set([...chart.towns].reverse().flatMap(({ circle }) => circle ?? []));
  return layer(
    [...circles].map((circle) => {
      const colour = colourOf(chart, circle, own);
      const spots = [...chart.towns, ...chart.outposts]
        .filter((each) => each.circle === circle)
        .map((each) => spotOf(chart, each));
      return [
        spots.map(({ x, y }) => disc(x, y, reach + 1.6, shade(colour, 0.4), 0)),
        spots.map(({ x, y }) => disc(x, y, reach, light(colour, 0.2), 0)),
      ];
    }),
  );
}

const home: Drawing = [
  disc(0, -3, 14, translucent(white, 0.8), 1),
  { ...disc(0, -3, 12.4, null, 2), stroke: gold },
  town(red),
];

export interface Marks {
  readonly circle: number | undefined;
  readonly home: Point;
  readonly kiev?: Point & { readonly look: KievLook };
}

export function placesPicture(chart: RealmMap, { circle: own, home: tile, kiev }: Marks): string {
  const scale = Math.min((chart.spacing * SIDE) / chart.radius / 2 / 26, 1.35);
  const coloured =
    (draw: (colour: string) => Drawing, otherwise: string, size: number) =>
    (each: RealmMap["towns"][number]) =>
      place(spotOf(chart, each), draw(each.circle ? colourOf(chart, each.circle, own) : otherwise), size);
  const ours = [tile, ...[...chart.towns, ...chart.outposts].filter(({ circle }) => own && circle === own)];
  const roads = chart.roads.map(({ from, to }) =>
    road(
      spotOf(chart, from),
      spotOf(chart, to),
      Math.max(scale, 0.6),
      ours.some((each) => sameTile(each, to)),
    ),
  );
  return layer([
    roads,
    chart.towns.map(coloured(town, timber, scale)),
    chart.outposts.map(coloured(outpost, HORDE_COLOUR, Math.max(scale, 0.6))),
    kiev ? place(spotOf(chart, kiev), drawKiev(kiev.look), Math.max(scale * 0.22, 0.17)) : [],
    place(spotOf(chart, tile), home, Math.max(scale, 0.8)),
    shift(34, SIDE - 34, rose),
    border,
  ]);
}

const sign = (drawing: Drawing): string => address(toSvg(sprite(drawing)));

export const SIGNS = {
  home: sign(home),
  kiev: sign(shift(0, 0, drawKiev("whole"), 0.2)),
  outpost: sign(outpost(HORDE_COLOUR)),
  road: sign(road({ x: 22, y: 0 }, { x: -6, y: 0 }, 1, true)),
};
