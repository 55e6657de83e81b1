import type { Drawing } from "../canvas/shapes.ts";
import { light, palette } from "./palette.ts";
import { ladder } from "./parts/props.ts";
import { block } from "./parts/walls.ts";
import { inked, line, repeat } from "./pen.ts";
import { type Box, onWalls, type Spot } from "./space.ts";

const FRESH = light(palette.log, 0.55);
const GAP = 5;

/** Poles and walkways along the two seen walls of a mass, and the place on them where the builder stands. */
export function scaffold({ x, y, w, d, h }: Box): { body: Drawing; post: Spot } {
  const frame = { x, y, z: 0, w: w + GAP, d: d + GAP, h: h + 6 };
  const deck = h * 0.62;
  const poles = (length: number): Drawing => {
    const bays = Math.max(2, Math.round(length / 17));
    const bay = length / bays;
    return [
      repeat(bays, (i) =>
        inked(line(`M${(i + (i % 2)) * bay} 1l${i % 2 ? -bay : bay} ${deck - 2}`, 0.9, FRESH)),
      ),
      inked(line(`M-2 ${frame.h - 3}l${length + 4} 0`, 1.1, FRESH)),
      repeat(bays + 1, (i) => inked(line(`M${i * bay} 0l0 ${frame.h}`, 1.6, FRESH))),
    ];
  };
  return {
    body: [
      block({ x: x + w, y, z: deck, w: GAP, d, h: 1.4 }, FRESH),
      block({ x, y: y + d, z: deck, w: frame.w, d: GAP, h: 1.4 }, FRESH),
      onWalls(frame, poles),
      ladder([x + 7, y + frame.d + 6], [x + 7, y + frame.d, deck + 4]),
    ],
    post: [x + w * 0.62, y + d + GAP / 2, deck + 1.4],
  };
}
