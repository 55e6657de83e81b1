/** The sprites that dress the meadow and the forest, each in a few sizes and colours. */
import { memo } from "../../canvas/memo.ts";
import { type Drawing, type Sprite, sprite } from "../../canvas/shapes.ts";
import { box } from "../buildings/plan.ts";
import { mix, palette, translucent } from "../palette.ts";
import { barrel, crag, haystack, sack } from "../parts/props.ts";
import { gableRoof } from "../parts/roofs.ts";
import { block, lid, logWalls } from "../parts/walls.ts";
import { disc, outlined, oval, repeat, shift } from "../pen.ts";
import { beam, facet, stand } from "../space.ts";
import { bareBirch, birch, bush, castShadow, firTree, flowers, toadstool, tuft } from "../trees.ts";

export const VARIANTS = 6;

const of = (colours: readonly string[], variant: number): string =>
  colours[variant % colours.length] ?? palette.leaf;

const FIRS = [palette.fir, mix(palette.fir, palette.teal, 0.35), mix(palette.fir, palette.leaf, 0.4)];
const LEAVES = ["#e5b33c", palette.rust, "#e9c24a", "#e5b33c", "#a9b93f", "#e5b33c"];
const PETALS = [palette.white, palette.red, palette.white, "#6f8fd0"];

const well = (): Drawing =>
  outlined([
    logWalls(box(-6, -6, 12, 12, 7)),
    lid(box(-5, -5, 10, 10, 7), palette.blue),
    [-6, 6].map((y) => beam([0, y, 7], [0, y, 21], 1.4, palette.timber)),
    gableRoof(box(-5, -4, 10, 8, 7, 21), "left", palette.red),
  ]);

/** A counter under a striped awning. */
const stall = (stocked: boolean): Drawing =>
  outlined([
    [-10, 10].map((x) => beam([x, -5, 0], [x, -5, 22], 1.2, palette.timber)),
    block(box(-10, -2, 20, 8, 6), palette.log),
    repeat(stocked ? 6 : 0, (i) =>
      stand([i * 3.2 - 8, 3, 7], disc(0, 0, 2, of([palette.red, palette.gold, palette.leaf], i >> 1), 0.5)),
    ),
    [-10, 10].map((x) => beam([x, 6, 0], [x, 6, 18], 1.2, palette.timber)),
    repeat(5, (i) => {
      const [from, to] = [i * 4.6 - 11.5, i * 4.6 - 6.9];
      return facet(
        [
          [from, -6, 23],
          [to, -6, 23],
          [to, 6, 19],
          [to, 6, 16.5],
          [from, 6, 16.5],
          [from, 6, 19],
        ],
        i % 2 ? palette.white : palette.red,
        0.55,
      );
    }),
    stand([15, 2], stocked ? sack : barrel, 0.85),
  ]);

const SCENERY = {
  fir: (variant) => shift(0, 0, [castShadow(16), firTree(of(FIRS, variant))], 0.8 + variant * 0.08),
  sapling: (variant) =>
    shift(0, 6, firTree(mix(of(FIRS, variant), palette.teal, 0.3)), 0.58 + (variant % 4) * 0.06),
  birch: (variant, bare) =>
    shift(0, 0, [castShadow(14), bare ? bareBirch : birch(of(LEAVES, variant))], 0.85 + variant * 0.05),
  bush: (variant) => shift(0, 0, [castShadow(10), bush(of(PETALS, variant + 1))], 0.8 + variant * 0.05),
  rock: (variant) => [castShadow(7), crag(5 + variant, 6 + variant, palette.stone)],
  haystack: (variant) => shift(0, 0, [castShadow(11), haystack], 0.8 + variant * 0.05),
  well: () => [castShadow(15), well()],
  stall: (_, bare) => [castShadow(17), stall(!bare)],
  tuft: (variant) => shift(0, 0, tuft, 0.8 + variant * 0.1),
  flowers: (variant, bare) => (bare ? tuft : flowers(of(PETALS, variant))),
  toadstool: (variant) => shift(0, 0, toadstool, 0.8 + variant * 0.08),
  patch(variant) {
    const tone = translucent(variant % 2 ? palette.sunlight : palette.leaf, variant % 2 ? 0.07 : 0.08);
    const across = 22 + variant * 6;
    return [
      oval(0, 0, across, across * 0.36, tone),
      oval(across * 0.4, 4, across * 0.8, across * 0.26, tone),
    ];
  },
} satisfies Record<string, (variant: number, bare: boolean) => Drawing>;

export type Scenery = keyof typeof SCENERY;

export const scenery = memo(
  (kind: Scenery, variant: number, bare: boolean): Sprite => sprite(SCENERY[kind](variant, bare)),
);
