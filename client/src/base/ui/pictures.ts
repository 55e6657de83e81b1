/** The panels' illustrations, put together from the scenes' drawings. Each is an image's address. */
import type { Job, Troop } from "../api/types.ts";
import { chance } from "../art/chance.ts";
import { type Tool, walker, worker } from "../art/folk.ts";

import { palette } from "../art/palette.ts";
import { disc, line, mirror, path, repeat, shift, turn } from "../art/pen.ts";
import { birch, bush, firTree, flowers, tuft } from "../art/trees.ts";
import { memo } from "../canvas/memo.ts";
import { type Drawing, type Sprite, sprite, toSvg } from "../canvas/shapes.ts";

import { brigand, portrait } from "./portraits.ts";

export const urlOf = (drawn: Sprite): string => `data:image/svg+xml,${encodeURIComponent(toSvg(drawn))}`;

/** Side by side, every other one a step behind. */
function abreast(figures: readonly Drawing[], step: number): string {
  const placed = figures.map((figure, index) => shift(index * step, index % 2 ? -3 : 0, figure));
  return urlOf(
    sprite([placed.filter((_, index) => index % 2), placed.filter((_, index) => index % 2 === 0)]),
  );
}

const ownSoldiers = (troops: readonly Troop[], colour: string): Drawing[] =>
  troops.map((troop, index) => portrait(troop, colour, index));

export const troopsPicture = memo((...troops: Troop[]): string =>
  abreast(
    ownSoldiers(troops, palette.red),
    troops.some((troop) => troop === "cavalry" || troop === "siege") ? 50 : 36,
  ),
);

export const foesPicture = memo((...troops: Troop[]): string =>
  abreast(
    troops.length > 0
      ? ownSoldiers(troops, palette.blue).map(mirror)
      : [palette.soil, palette.fir].map((coat) => mirror(brigand(coat))),
    42,
  ),
);

const TOOLS: Record<Job, Tool> = {
  farmer: "scythe",
  woodcutter: "axe",
  stonecutter: "hammer",
  metal_miner: "pick",
  gold_miner: "pick",
};

export const workersPicture = memo((...jobs: Job[]): string =>
  abreast(
    jobs.map((job, index) => worker(TOOLS[job], Object.keys(TOOLS).indexOf(job) + index, 1)),
    21,
  ),
);

export const folkPicture = memo((count: number): string =>
  abreast(
    repeat(count, (index) => walker(index, index)),
    15,
  ),
);

const SKIES = {
  day: ["#c4584e", "#d9683f", "#e57f4a", "#ec9558", "#f2ab66", "#f6c27a", "#f9d690", "#fbe8ae"],
  dusk: ["#241c3c", "#2f2142", "#3c2547", "#4a2a4a", "#74354a", "#a8433f", "#d4653c", "#eb9450"],
};
export type Hour = keyof typeof SKIES;

export const zenith = (hour: Hour): string | undefined => SKIES[hour][0];

const BOUNDS = { left: -210, right: 210, top: -600, bottom: 0 };

const band = (y: number, swell: number, colour: string, ink = 0): Drawing =>
  path(`M-215 ${y}Q-110 ${y - swell} 0 ${y}Q110 ${y + swell} 215 ${y}L215 5L-215 5Z`, colour, ink);

const sun: Drawing = [
  repeat(16, (ray) => turn(path(`M-4 -14L0 ${ray % 2 ? -25 : -31}L4 -14Z`, palette.gold, 0.5), ray / 16)),
  disc(0, 0, 16, "#e2593a"),
];

const cloud = path(
  "M-24 0Q-22 -7 -13 -5Q-10 -14 -1 -10Q7 -15 12 -6Q22 -8 26 0Z",
  palette.cream,
  0.6,
  palette.rust,
);

const crane = line("M-9 -2Q-4 -6 0 0Q4 -6 9 -2", 1.1);
const star = path("M0 -5Q.8 -.8 5 0Q.8 .8 0 5Q-.8 .8 -5 0Q-.8 -.8 0 -5Z", palette.sunlight, 0);
const moon = path("M5 -20C-24 -20 -24 20 5 20C-11 13 -11 -13 5 -20Z", palette.sunlight, 1, palette.gold);

/** What only a tall frame shows. */
const HEIGHTS: Record<Hour, () => Drawing> = {
  day: () => [
    repeat(7, (index) => shift(-50 + Math.abs(index - 3) * 19, -290 + (index - 3) * 11, crane)),
    [shift(85, -365, cloud, 1.7), shift(-80, -430, cloud, 1.4), shift(40, -520, cloud, 1.2)],
  ],
  dusk: () => [
    repeat(40, (index) =>
      shift(-205 + index * 10.5, -215 - chance(index) * 380, star, 0.4 + chance(index, 1) * 0.6),
    ),
    shift(70, -290, moon),
  ],
};

const firLine = (y: number, height: number, step: number, colour: string): Drawing =>
  path(
    `M-215 0L-215 ${y}${repeat(Math.ceil(430 / step), (index) => {
      const tall = height * (1 + ((index * 7) % 5) / 8);
      return `l${step / 2} ${-tall}l${step / 2} ${tall}`;
    }).join("")}L215 0Z`,
    colour,
    0,
  );

/** The land behind every illustration. A low frame shows only its foot. */
export const landscape = memo((hour: Hour): string => {
  const land: Drawing = [
    SKIES[hour].map((colour, index) =>
      band([-615, -440, -320, -225, -150, -108, -90, -76][index] ?? 0, index % 2 ? 12 : -12, colour),
    ),
    shift(-128, hour === "day" ? -60 : -55, sun),
    [shift(112, -84, cloud), shift(-66, -135, cloud, 1.3), shift(60, -175, cloud)],
    HEIGHTS[hour](),
    band(-58, 20, "#8fb0a0", 0.5),
    firLine(-42, 12, 9, "#5c8f80"),
    firLine(-33, 13, 12, "#356b55"),
    band(-33, -7, palette.meadow, 0.6),
    band(-22, 8, palette.grass),
    line("M-215 -5Q-90 -16 0 -9Q110 -2 215 -12", 9, palette.road),
    [-200, -152, 160, 204].map((x) => shift(x, -20, firTree(palette.fir), 0.8)),
    [shift(-178, -12, birch(palette.gold), 0.85), shift(182, -13, birch(palette.rust), 0.85)],
    [-132, 138].map((x) => shift(x, -18, bush(palette.red))),
    [-110, -64, 52, 112].map((x) => [shift(x, -19, tuft), shift(x + 14, -22, flowers(palette.white))]),
  ];
  return urlOf({ ...sprite(land), bounds: BOUNDS });
});
