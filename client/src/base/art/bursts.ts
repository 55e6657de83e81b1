/** Dust, sparks and the clash of a battle, about the origin, at a `share` of their short lives. */
import type { Drawing } from "../canvas/shapes.ts";
import { chance } from "./chance.ts";
import { light, palette, translucent } from "./palette.ts";
import { disc, inked, line, mirror, oval, path, repeat, shift, turn } from "./pen.ts";

const easeOut = (share: number): number => 1 - (1 - share) ** 3;
const DUST = light(palette.road, 0.6);
const STAR = path("M0 -6Q.9 -.9 6 0Q.9 .9 0 6Q-.9 .9 -6 0Q-.9 -.9 0 -6Z", palette.gold, 0.6);

/** Puffs that roll out over the ground from something `reach` wide on either side. */
export const dust = (share: number, reach: number): Drawing =>
  repeat(11, (i) => {
    const angle = (i / 10) * Math.PI * 1.3 - Math.PI * 0.15;
    const out = reach * (0.62 + 0.5 * easeOut(share) * (0.7 + chance(i) * 0.5));
    const radius = (4 + reach * 0.08) * (0.7 + chance(i, 1) * 0.6) * (0.6 + easeOut(share));
    const colour = translucent(DUST, 0.9 * (1 - share * share));
    return disc(Math.cos(angle) * out, Math.sin(angle) * out * 0.62 - share * 9, radius, colour, 0);
  });

/** Stars that fly up and out, and shrink to nothing. */
export const sparks = (share: number, reach: number): Drawing =>
  repeat(12, (i) => {
    const angle = (i / 12) * 2 * Math.PI;
    const out = reach * easeOut(share) * (0.65 + chance(i, 2) * 0.6);
    const size = Math.sin(share * Math.PI) * (0.8 + chance(i, 3));
    return shift(
      Math.cos(angle) * out,
      Math.sin(angle) * out * 0.8 - share * 16,
      turn(STAR, share / 4),
      size,
    );
  });

/** A ring that spreads over the ground. */
export const wave = (share: number, reach: number): Drawing => {
  const out = reach * (0.5 + 0.8 * easeOut(share));
  return {
    ...oval(0, 0, out, out * 0.62, null, 5 * (1 - share) + 0.5),
    stroke: translucent(palette.white, 1 - share),
  };
};

const SWORD: Drawing = [
  path("M-2.4 -7L-2.4 -36L0 -42L2.4 -36L2.4 -7Z", palette.white, 1),
  line("M0 -9L0 -35", 0.6, palette.iron),
  inked(line("M0 -6L0 2", 2.4, palette.red)),
  inked(line("M-7 -7L7 -7", 2.2, palette.gold)),
];

/** Two swords that cross three times over a cloud of dust. */
export function clash(share: number): Drawing {
  const blow = (share * 3) % 1;
  const sword = shift(-15, 0, turn(SWORD, 0.13 - 0.11 * Math.sin(blow * Math.PI)));
  const size = Math.min(1, share * 10, (1 - share) * 6) * 1.2;
  return [dust(share, 44), shift(0, -14, [shift(0, -18, sparks(blow, 64), 0.5), sword, mirror(sword)], size)];
}
