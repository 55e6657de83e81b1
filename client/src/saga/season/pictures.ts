/** A picture for each turn of the season. */

import { buildingPicture } from "../../base/art/buildings/index.ts";
import { hordeCamp, raiders, standard, yurt } from "../../base/art/map/horde.ts";
import { dome, tower } from "../../base/art/map/miniatures.ts";
import { palette, shade, translucent } from "../../base/art/palette.ts";
import { line, mirror, outlined, path, recolour, rect, repeat, shift } from "../../base/art/pen.ts";
import { memo } from "../../base/canvas/memo.ts";
import { type Drawing, sprite, toSvg } from "../../base/canvas/shapes.ts";
import { folkPicture, type Hour, troopsPicture, workersPicture } from "../../base/ui/pictures.ts";
import type { Turn } from "./acts.ts";

const urlOf = (drawing: Drawing): string =>
  `data:image/svg+xml,${encodeURIComponent(toSvg(sprite(drawing)))}`;

const { white, gold, red, teal, ink, stone } = palette;

const arch = (x: number, y: number, half: number, up: number, fill: string): Drawing =>
  path(`M${x - half} ${y}l0 ${-up}q${half} ${-half * 1.8} ${half * 2} 0l0 ${up}Z`, fill, 0.6);

function kiev(): Drawing {
  const turret = tower({ side: 9, height: 22, fabric: "stone", roof: red });
  return [
    [-21, 21].map((x) => shift(x, -34, dome(teal), 1.1)),
    [-11, 11].map((x) => shift(x, -42, dome(gold), 1.3)),
    shift(0, -46, dome(gold), 2),
    outlined([-20, 20, -10, 10, 0].map((x) => arch(x, -10, 5.6, 33 - Math.abs(x) * 0.5, white))),
    [-20, -10, 0, 10, 20].map((x) => arch(x, -28 + Math.abs(x) * 0.3, 1.3, 6, ink)),
    outlined([repeat(11, (i) => rect(-35 + i * 6.6, -19, 4, 5, stone)), rect(-38, -15, 76, 17, stone)]),
    line("M-38 -9l76 0M-38 -3.5l76 0", 0.4, shade(stone)),
    arch(0, 2, 7.5, 10, gold),
    arch(0, 2, 5, 8.5, shade(red)),
    [-39, 39].map((x) => shift(x, 0, turret)),
  ];
}

const smoke = (x: number, y: number): Drawing => [
  line(`M${x} ${y}c-7 -9 9 -12 2 -22c-4 -6 5 -10 8 -14`, 5, translucent(palette.iron, 0.8)),
  path(`M${x - 5} ${y + 3}q-3 -6 1 -10l1.5 3q0 -6 4 -9q0 5 3.5 8q2 4 -1 8Z`, palette.rust, 0.6),
];

const drawn = {
  kiev: memo(() => urlOf(kiev())),
  ruin: memo(() =>
    urlOf([
      recolour(kiev(), (colour) => shade(colour, 0.5)),
      smoke(-22, -20),
      smoke(16, -24),
      shift(39, -30, standard(26)),
    ]),
  ),
  tents: memo(() =>
    urlOf([shift(8, -4, standard(36)), shift(14, -2, yurt(stone), 0.8), shift(-6, 2, yurt())]),
  ),
};

export const raidersPicture = memo(() => urlOf(mirror(raiders(1))));
export const campPicture = memo(() => urlOf(hordeCamp()));

interface Scene {
  readonly left?: string;
  readonly centre?: string;
  readonly right?: string;
  readonly hour?: Hour;
}

/** For a `Vista`. */
export const SCENES: Readonly<Record<Turn, () => Scene>> = {
  peace: () => ({
    left: workersPicture("farmer"),
    centre: buildingPicture("town_hall", 4),
    right: folkPicture(2),
  }),
  raids: () => ({ left: troopsPicture("archer", "infantry"), centre: raidersPicture(), hour: "dusk" }),
  siege: () => ({ left: troopsPicture("cavalry"), centre: drawn.kiev(), right: drawn.tents(), hour: "dusk" }),
  saved: () => ({ left: troopsPicture("cavalry"), centre: drawn.kiev(), right: folkPicture(3) }),
  fallen: () => ({ left: drawn.tents(), centre: drawn.ruin(), right: raidersPicture(), hour: "dusk" }),
};
