/** The two seen walls of a box, in logs, planks or stone. */
import type { Drawing } from "../../canvas/shapes.ts";
import { chance } from "../chance.ts";
import { light, mix, palette, shade, translucent } from "../palette.ts";
import { disc, line, path, rect, repeat } from "../pen.ts";
import { type Box, beam, onFloor, onWalls, stand } from "../space.ts";

const LOG = 3.4;

const underEaves = (length: number, h: number): Drawing =>
  rect(0, h - 3.5, length, 3.5, translucent(palette.shade, 0.22), 0);

export const lid = (box: Box, colour: string): Drawing =>
  onFloor(rect(box.x, box.y, box.w, box.d, colour, 0.7), box.z + box.h);

/** Courses of logs on a flat wall, y up. */
export function courses(length: number, h: number, colour: string): Drawing {
  const count = Math.round(h / LOG);
  const step = h / count;
  return repeat(count, (i) => [
    rect(0, i * step, length, step, mix(colour, palette.bark, 0.24 * chance(i, length, h)), 0.55),
    line(`M1 ${(i + 0.7) * step}l${length - 2} 0`, 0.8, light(colour, 0.32)),
  ]);
}

export function logWalls(box: Box, colour: string = palette.log): Drawing {
  const { x, y, z, w, d, h } = box;
  const count = Math.round(h / LOG);
  const ends = (atX: number, atY: number): Drawing =>
    repeat(count, (i) => {
      const odd = i % 2;
      const end = disc(0, 0, 2.1, odd ? light(colour, 0.15) : light(colour, 0.62));
      return stand([atX + odd * 1.2, atY + (1 - odd) * 1.2, z + ((i + 0.5) * h) / count], end);
    });
  return [
    onWalls(box, (length) => [courses(length, h, colour), underEaves(length, h)]),
    ends(x, y + d),
    ends(x + w, y),
    ends(x + w, y + d),
  ];
}

export const plankWalls = (box: Box, colour: string = palette.log): Drawing =>
  onWalls(box, (length) => {
    const count = Math.round(length / 3.6);
    const step = length / count;
    return [
      rect(0, 0, length, box.h, colour, 0.9),
      repeat(count, (i) => rect(i * step, 0, step, box.h, mix(colour, palette.bark, 0.3 * chance(i)), 0.35)),
      rect(0, 0, length, 2, palette.timber),
      underEaves(length, box.h),
    ];
  });

/** A painted band of lozenges, from height `y` up. */
export function frieze(length: number, y: number, colour: string): Drawing {
  const count = Math.round(length / 4);
  const step = length / count;
  const lozenge = (i: number): Drawing =>
    path(
      `M${i * step} ${y + 1.9}l${step / 2} 1.3l${step / 2} -1.3l${-step / 2} -1.3Z`,
      light(palette.gold),
      0,
    );
  return [rect(0, y, length, 3.8, colour), repeat(count, lozenge)];
}

/** Whitewashed stone on a flat wall, with a few blocks showing through. */
export const masonry = (length: number, h: number, colour: string = palette.cream): Drawing => [
  rect(0, 0, length, h, colour, 0.9),
  repeat((length * h) / 60, (i) => {
    const [x, y] = [1 + chance(i, length) * (length - 6), 3 + Math.floor(chance(h, i) * (h - 6) * 0.5) * 2];
    return rect(x, y, 4, 1.6, shade(colour, 0.11), 0);
  }),
  rect(0, 0, length, 2.6, shade(colour, 0.16), 0.5),
];

export const stoneWalls = (box: Box, band: string = palette.red): Drawing =>
  onWalls(box, (length) => [masonry(length, box.h), frieze(length, box.h - 3.8, band)]);

/** A plain solid: a block of stone, a chimney, a plinth. */
export const block = (box: Box, colour: string): Drawing => [
  onWalls(box, (length) => rect(0, 0, length, box.h, colour, 0.7)),
  lid(box, light(colour, 0.4)),
];

/** A post at each corner, the far one first. */
export function posts({ x, y, z, w, d, h }: Box, width = 2.4, colour: string = palette.timber): Drawing {
  const post = (atX: number, atY: number): Drawing => beam([atX, atY, z], [atX, atY, z + h], width, colour);
  return [post(x, y), post(x + w, y), post(x, y + d), post(x + w, y + d)];
}
