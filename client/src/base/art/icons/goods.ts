import { palette } from "../palette.ts";
import { DETAIL, disc, placed, shape, stroke, times } from "./ink.ts";

const log = (x: number, y: number): string =>
  shape(`M${x - 3},${y - 4.5}l11,-6a5.4,5.4 0 0 1 6,9l-11,6Z`, palette.timber) +
  disc(x, y, 5.3, "#f6d595") +
  disc(x, y, 2.2, "none", 0.7);

const ear = (angle: number): string =>
  placed(
    `rotate(${angle} 16 23)`,
    stroke("M16,31V10", 1.5, "#b07a24"),
    times(4, (i) =>
      shape(`M16,${9 + i * 3.6}q-5,-1 -4,-5q4,1 4,5q0,-4 4,-4.5q1,3.5 -4,4.5`, "#ffd257", 0.45),
    ),
    shape("M16,7q-3,-3 0,-6q3,3 0,6", "#ffd257", 0.45),
  );

export const GOODS = {
  wood: [placed("translate(0 1) scale(.96)", log(17, 23), log(7, 23), log(12, 14))],
  food: [ear(-30), ear(30), ear(0), shape("M12.5,22h7v3h-7Z", palette.red, 1)],
  stone: [
    shape("M3,22L7,9L18,4L27,11L30,23L18,29Z", "#b9b6b0"),
    shape("M18,29L17,15L27,11L30,23Z", "#85808c", DETAIL),
    shape("M7,9L18,4L27,11L17,15Z", "#e6e0d2", DETAIL),
  ],
  metal: [
    shape("M2,20L5,13L21,6L28,10L31,18L12,28Z", "#8ea3b5"),
    shape("M5,13L21,6L28,10L12,18Z", "#e2edf2", DETAIL),
    shape("M12,18L28,10L31,18L12,28Z", "#62748e", DETAIL),
  ],
  gold: [
    disc(16, 16, 13, palette.gold),
    disc(16, 16, 9.5, "#ffd96a", 0.7),
    times(6, (i) => placed(`rotate(${i * 60} 16 16)`, shape("M16,16q-3.5,-4 0,-8q3.5,4 0,8", "#c9801e", 0))),
  ],
  crystals: [
    shape("M3,13L9,5H23L29,13L16,29Z", "#4cc0d8"),
    shape("M16,29L21,13L23,5L29,13Z", "#2f7fb0", 0.7),
    shape("M11,13L16,5L21,13Z", "#d8f8fa", 0.7),
    stroke("M3,13H29M9,5L11,13L16,29", 0.7),
  ],
  cargo: [
    shape("M12,10L9,3Q16,6 23,3L20,10Q30,18 27,26Q26,30 16,30Q6,30 5,26Q2,18 12,10Z", palette.log),
    shape("M11,9H21V12H11Z", palette.red, 1),
    stroke("M12,15Q9,19 10,23M18,21h5v5h-5Z"),
  ],
  famine: [
    shape("M2,16Q3,26 11,27V30H21V27Q29,26 30,16Z", palette.log),
    shape("M2,16a14,5 0 0 0 28,0a14,5 0 0 0 -28,0Z", "#6b3c22"),
    stroke("M7,23Q16,27 25,23", 1.2, palette.red),
    shape("M14,14L27,2L29,4L17,16Q16,20 11,19Q8,15 14,14Z", palette.log, 1),
  ],
};
