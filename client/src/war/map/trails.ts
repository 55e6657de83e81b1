/** The marks on the road that an army has yet to go. Each kind of army has its own shape, as well as its colour. */
import { BANDIT_COLOUR } from "../../base/art/map/camps.ts";
import { tileToPicture } from "../../base/art/map/grid.ts";
import { HORDE_COLOUR } from "../../base/art/map/horde.ts";
import { palette } from "../../base/art/palette.ts";
import { disc, line, path, repeat, turn } from "../../base/art/pen.ts";
import { between, distance, type Point, type Rect } from "../../base/canvas/geometry.ts";
import { memo } from "../../base/canvas/memo.ts";
import { type Drawing, type Sprite, sprite } from "../../base/canvas/shapes.ts";
import type { Road } from "./roads.ts";

export const COLOURS = {
  own: palette.red,
  friend: palette.gold,
  foe: BANDIT_COLOUR,
  caravan: palette.blue,
  horde: HORDE_COLOUR,
  rider: palette.red,
};

/** Units of the picture between marks. */
const GAP = 17;
const HEADINGS = 32;

const edged = (data: string, colour: string): Drawing => [
  line(data, 6, palette.cream),
  line(data, 3, colour),
];

/** Pointing east. */
const MARKS = {
  own: edged("M-2.5 -4.5L2.5 0L-2.5 4.5", COLOURS.own),
  returning: [disc(0, 0, 4.4, palette.cream, 0), disc(0, 0, 2.9, palette.teal, 0)],
  friend: path("M-6 0L0 -4.6L6 0L0 4.6Z", COLOURS.friend, 1.1),
  foe: edged("M-3.4 -3.4L3.4 3.4M-3.4 3.4L3.4 -3.4", COLOURS.foe),
  caravan: [disc(0, 0, 3.4, palette.gold, 0.9), disc(0, 0, 1.2, COLOURS.caravan, 0)],
  rider: [disc(0, 0, 3.6, palette.cream, 0), disc(0, 0, 2.2, COLOURS.rider, 0)],
  horde: edged("M-3.5 -3.6L0 -3.6Q5 0 0 3.6L-3.5 3.6", COLOURS.horde),
} as const;

const markSprite = memo((kind: keyof typeof MARKS, heading: number) =>
  sprite(turn(MARKS[kind], heading / HEADINGS)),
);

/** Only the marks in `view`. Counted from the far end, they stay put as the army walks over them. */
export function trailOf({ from, at, to, side, march }: Road, view: Rect): { mark: Sprite; places: Point[] } {
  const [start, army, end] = [tileToPicture(from), tileToPicture(at), tileToPicture(to)];
  const heading = Math.round((Math.atan2(end.y - start.y, end.x - start.x) / (2 * Math.PI)) * HEADINGS);
  const length = distance(army, end);
  const isSeen = ({ x, y }: Point): boolean =>
    x > view.left - GAP && x < view.right + GAP && y > view.top - GAP && y < view.bottom + GAP;
  // A road may be thousands of tiles long, and no mark in view is further from its end than a corner is.
  const corner = distance(end, { x: view.left, y: view.top });
  const across = Math.hypot(view.right - view.left, view.bottom - view.top) + 2 * GAP;
  const first = Math.max(0, Math.floor((corner - across) / GAP));
  const count = Math.min(length, corner + across) / GAP - first;
  return {
    mark: markSprite(march?.state === "returning" ? "returning" : side, heading),
    places: repeat(count, (i) => between(end, army, ((first + i) * GAP) / length)).filter(isSeen),
  };
}
