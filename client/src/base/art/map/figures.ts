/** Soldiers and bandits, facing right. `stride` is −1, 0 or 1: where the legs are in a step. */
import type { Troop } from "../../api/types.ts";
import type { Drawing } from "../../canvas/shapes.ts";
import { palette } from "../palette.ts";
import { wheel } from "../parts/openings.ts";
import { barrel, sack } from "../parts/props.ts";
import { disc, inked, line, outlined, path, shift } from "../pen.ts";
import { pennant } from "./miniatures.ts";
import { shadow } from "./nature.ts";

const HELMET = path("M-2.9 -13.5Q-2.5 -16.5 0 -20Q2.5 -16.5 2.9 -13.5Z", palette.steel, 0.6);
const FUR_HAT = path("M-3.2 -13.6Q-3.6 -18 0 -18Q3.6 -18 3.2 -13.6Z", palette.bark, 0.6);

const torso = (coat: string, hat: Drawing): Drawing => [
  path("M-4 -3L-2.6 -11L2.6 -11L4 -3Z", coat, 0.7),
  line("M-3 -6.4L3 -6.4", 1, palette.gold),
  disc(0, -12.8, 2.5, palette.skin),
  hat,
];

const legs = (stride: number): Drawing =>
  line(`M-1.3 -4L${-1.3 - stride * 2} 0M1.3 -4L${1.3 + stride * 2} 0`, 1.8);
const SPEAR = [line("M5 0L5 -22", 0.9), path("M5 -26.5l1.4 4.5l-2.8 0Z", palette.white, 0.5)];
const BOW = [line("M4 -17Q11 -9 4 -1", 1.3, palette.bark), line("M4 -17L4 -1", 0.4)];

const shield = (colour: string): Drawing => [
  path("M-5.5 -9Q-2.5 -13 .5 -9Q0 -4 -2.5 -1Q-5 -4 -5.5 -9Z", colour, 0.6),
  disc(-2.5, -8, 1, palette.gold, 0),
];

const horse = (stride: number): Drawing => [
  line(`M-6 -6l${-stride * 2} 6M-4 -6l${stride * 2} 6M4 -6l${-stride * 2} 6M6 -6l${stride * 2.5} 6`, 1.4),
  line("M-8 -10q-4 0 -4 6", 1.8, palette.bark),
  path(
    "M-8 -10Q-4 -13 4 -12Q6 -18 9 -19L14 -14L12 -12.5L9.5 -14Q9 -5 5 -5L-6 -5Q-9 -6 -8 -10Z",
    palette.white,
    0.7,
  ),
];

const ram = (colour: string): Drawing => [
  inked(line("M-10 -7L13 -7", 2.4, palette.timber)),
  path("M-10 -9L-7 -17L6 -17L9 -9Z", colour, 0.7),
  line("M-3 -17l-1 8M2 -17l1 8", 0.5),
  [-6, 5].map((x) => [disc(x, -3, 3.2, palette.log), disc(x, -3, 0.8, palette.ink, 0)]),
];

export function soldier(troop: Troop, colour: string, stride = 0): Drawing {
  const body: Record<Troop, () => Drawing> = {
    infantry: () => [legs(stride), SPEAR, torso(palette.steel, HELMET), shield(colour)],
    archer: () => [legs(stride), torso(colour, HELMET), BOW],
    cavalry: () => [horse(stride), shift(-1, -7, [SPEAR, torso(colour, HELMET)], 0.9)],
    siege: () => ram(colour),
  };
  return [shadow(6, 2), outlined(body[troop](), 0.5)];
}

export const bandit = (coat: string): Drawing => [
  shadow(6, 2),
  legs(0.3),
  inked(line("M3 -7L7.5 -16", 1.5, palette.timber)),
  torso(coat, FUR_HAT),
  path("M-2.4 -12Q0 -6.5 2.4 -12Z", palette.ink, 0),
];

const SACKS = [-3, 3].map((x) => shift(x, 0, sack, 0.85));

/** Three ranks under a banner, of the types that march; `laden` adds the sacks of a cargo. */
export function warband(troops: readonly Troop[], colour: string, stride: number, laden: boolean): Drawing {
  const rank = (i: number): Drawing =>
    soldier(troops[i % troops.length] ?? "infantry", colour, i === 1 ? -stride : stride);
  return shift(
    0,
    4,
    [
      shift(-3, -12, pennant(colour, 17), 1.15),
      shift(-9, -4, rank(2)),
      shift(10, -1, rank(1)),
      shift(-1, 4, rank(0)),
      laden ? shift(-14, 6, SACKS) : [],
    ],
    1.25,
  );
}

/** A horse under a painted yoke draws a laden cart, and the carter walks beside it. */
export const caravan = (colour: string, stride: number): Drawing =>
  shift(
    3,
    3,
    [
      shift(-8, 0, shadow(22, 3)),
      outlined(
        [
          shift(-22, -10, pennant(colour, 17)),
          shift(-17, -10, sack),
          shift(-9, -10, barrel),
          path("M-24 -12L-3 -12L-5 -6L-22 -6Z", palette.log, 0.7),
          line("M-23 -9.6L-4 -9.6", 1, colour),
          [-19, -8].map((x) => wheel(x, -4, 4.2)),
          shift(9, 0, horse(stride)),
          inked(line("M-4 -8L14 -10", 0.8, palette.timber)),
          inked(line("M12 -10Q11 -23 15 -22Q18 -20 15.6 -11", 1.1, palette.red)),
          shift(1, 5, [legs(stride), torso(colour, FUR_HAT)], 0.9),
        ],
        0.5,
      ),
    ],
    1.25,
  );
