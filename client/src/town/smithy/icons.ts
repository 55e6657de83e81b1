/** A picture of each craft, on a square of 32 units. */
import type { Craft } from "../../base/api/types.ts";
import { disc, placed, rod, shape, stroke, svgUrl, times } from "../../base/art/icons/ink.ts";
import { iconUrl } from "../../base/art/icons.ts";
import { palette } from "../../base/art/palette.ts";
import { memo } from "../../base/canvas/memo.ts";

const { gold, ink, iron, log, red, soil, steel, stone, teal, timber } = palette;
const BLADE = "#dfe8ea";

const sword = [
  shape("M14,22V5L16,1L18,5V22Z", BLADE, 1),
  rod("M11.5,22.5H20.5", gold, 1.6),
  rod("M16,24V29", red, 1.6),
];

const DRAWINGS: Record<Exclude<Craft, "axes" | "bells">, readonly string[]> = {
  ploughshares: [
    shape("M2,30Q8,23 16,26T30,25V30Z", soil, 1),
    rod("M4,4Q11,5 13,19M11,11L29,8", log, 2.2),
    shape("M9,16L17,15Q19,23 27,26L11,26Z", BLADE),
  ],
  chisels: [
    shape("M3,20L11,16H27L29,29H4Z", stone),
    stroke("M15,21L12,25L15,29"),
    shape("M15,21L16,9L21,10Z", steel, 1),
    rod("M21,5L30,9", log, 1.8),
    shape("M14,1.5L23,3L22,9.5L13,8Z", iron),
  ],
  swords: [40, -40].map((angle) => placed(`rotate(${angle} 16 16)`, ...sword)),
  mail: [
    shape("M11,3Q16,8 21,3L30,9L27,15L23,13V29H9V13L5,15L2,9Z", steel),
    times(20, (i) => stroke(`M${10.6 + (i % 4) * 2.8},${10 + Math.floor(i / 4) * 3.2}q1.2,2 2.4,0`, 0.7)),
    stroke("M9.6,27.4H22.4", 1.8, gold),
  ],
  arrowheads: [-22, 0, 22].map((angle) =>
    placed(`rotate(${angle} 16 27)`, rod("M16,30V11", log, 1), shape("M16,1.5L20,13L16,11L12,13Z", BLADE, 1)),
  ),
  horseshoes: [
    shape("M7,3L13,4Q6,23 16,23Q26,23 19,4L25,3Q35,30 16,30Q-3,30 7,3Z", steel),
    ...[7.5, 24.5].map((x) => disc(x, 12, 0.9, ink, 0) + disc(x, 20, 0.9, ink, 0)),
    disc(16, 26.5, 0.9, ink, 0),
  ],
  wheel_rims: [
    times(4, (i) => placed(`rotate(${i * 45} 16 16)`, rod("M16,4V28", log, 1.2))),
    rod("M16,3.5a12.5,12.5 0 1 0 0.01,0", iron, 2.6),
    disc(16, 16, 3.6, timber),
  ],
  nails: [
    ...[8, 16, 24].map(
      (x) =>
        shape(`M${x - 1.6},${x / 2}h3.2L${x},26Z`, steel, 1) + rod(`M${x - 2.6},${x / 2}h5.2`, iron, 1.4),
    ),
    shape("M2,22H30V29H2Z", log),
    stroke("M5,25.5H14M19,26H27", 0.6),
  ],
  locks: [
    rod("M10,15V10a6,6 0 0 1 12,0V15", steel, 2.4),
    shape("M5,14H27V24Q27,30 16,30Q5,30 5,24Z", gold),
    shape("M16,17.5a2.2,2.2 0 0 1 1.2,4L18,26H14L14.8,21.5a2.2,2.2 0 0 1 1.2,-4Z", ink, 0),
  ],
  filigree: [
    rod("M11,12Q9,2 16,2.5Q23,2 21,12", gold, 1),
    times(9, (i) => placed(`rotate(${i * 28 - 112} 16 19)`, disc(16, 28.6, 2, gold, 0.8))),
    disc(16, 19, 8.4, gold),
    stroke("M16,13q-6,0 -5,5M16,13q6,0 5,5M16,25q-6,0 -5,-4M16,25q6,0 5,-4", 1, teal),
    disc(16, 19, 2.8, red, 0.8),
  ],
};

export const craftPicture = memo((craft: Craft): string => {
  if (craft === "axes" || craft === "bells") return iconUrl(craft === "axes" ? "build" : "bell");
  return svgUrl(32, 32, DRAWINGS[craft]);
});
