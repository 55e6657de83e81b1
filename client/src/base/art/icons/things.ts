import { palette } from "../palette.ts";
import { DETAIL, disc, placed, rod, shape, stroke, times } from "./ink.ts";

const { cream, fir, gold, ink, log, red, road, teal, timber, water, white } = palette;
const BLADE = "#dfe8ea";

export const THINGS = {
  build: [
    shape("M6,29L21,4L24,6L9,31Z", "#c58d4c"),
    shape("M20,7L17,12Q12,9 10,15Q3,10 6,1Q12,6 20,7Z", BLADE),
    shape("M20,5.5L26,9L23,14L17,11Z", "#8ea3b5"),
  ],
  workers: [
    rod("M28,29L9,8", log, 1.8),
    shape("M2,17Q2,3 18,2Q13,5 10,9Q5,12 2,17Z", "#9db0c0"),
    shape("M12,20Q22,22 25,15Q27,8 19,4Q31,5 30.5,16Q28,28 14,23Z", BLADE),
    rod("M5,29L13,21.5", red, 2.6),
  ],
  house: [
    shape("M6,15L16,6L26,15V29H6Z", log),
    stroke("M6,18.5H26M6,22H26M6,25.5H26", 0.6),
    shape("M16,2L31,15L28.5,18L16,7.5L3.5,18L1,15Z", red),
    shape("M12,17L16,14L20,17V25H12Z", white, 1),
    shape("M14,18H18V23H14Z", palette.blue, 0.6),
  ],
  town: [
    shape("M2,20H30V30H2Z", log),
    shape("M1,21L5.5,12L10,21ZM22,21L26.5,12L31,21Z", red, 1),
    shape("M10,16H22V30H10Z", white),
    shape("M8.5,17L14,10H18L23.5,17Z", teal, 1),
    shape("M13.5,10.5Q9.5,7 14,4Q15.5,3 16,0.7Q16.5,3 18,4Q22.5,7 18.5,10.5Z", gold, 1),
    shape("M13,30V24a3,3 0 0 1 6,0V30Z", red, 1),
  ],
  wall: [
    times(5, (i) => shape(`M${2 + i * 5.6},29V10l2.8,-6l2.8,6V29Z`, i % 2 ? timber : log, 1)),
    shape("M1,19H31V22.5H1Z", palette.bark, 1),
  ],
  anvil: [
    shape("M8,29V24H24V29Z", timber),
    shape("M10,24L13,18Q4,18 1.5,11H29V16Q21,16 20,18L23,24Z", palette.iron),
    stroke("M11,9.2H23", 2.6, palette.rust),
    stroke("M12,5L10,2.5M17,5V1.5M22,5L24,2.5", 1.5, gold),
  ],
  bell: [
    rod("M5,4H27", log, 2),
    disc(16, 27, 3, palette.iron, 1),
    shape("M16,6Q24,6 24,16Q24,22 28.5,25.5H3.5Q8,22 8,16Q8,6 16,6Z", gold),
    stroke("M8.5,13H23.5M6.5,22H25.5", 1.2, red),
  ],
  camp: [
    rod("M12,2L19,12M20,2L13,12", log, 1),
    shape("M16,7L30,29H2Z", "#8a6a78"),
    shape("M16,16L21,29H11Z", ink, 0),
    stroke("M8,22L11,20L13,22M19,22L21,20L24,22", 1.2, gold),
  ],
  map: [
    shape("M2,7L11,4L21,7L30,4V25L21,28L11,25L2,28Z", cream),
    shape("M11,4L21,7V28L11,25Z", road, 0.6),
    stroke("M3.5,13Q10,10 14,17T28.5,21", 2.2, water),
    stroke("M22,9l5,5m0,-5l-5,5", 2, red),
    shape("M4,24l3,-7l3,7Z", fir, 0.6),
  ],
  mail: [
    shape("M7,5H26V26H7Z", cream),
    ...[2, 24].map((y) => shape(`M5,${y}H27a2.5,2.5 0 0 1 0,5H5a2.5,2.5 0 0 1 0,-5Z`, road)),
    stroke("M11,11H22M11,15H22M11,19H16", 1.1),
    disc(22, 23, 4, red, 1),
  ],
  quest: [
    shape("M6,4H24V27H6Z", white),
    ...[1.5, 25].map((y) => shape(`M4.5,${y}H25.5a2.3,2.3 0 0 1 0,4.6H4.5a2.3,2.3 0 0 1 0,-4.6Z`, gold)),
    stroke("M15,11H21M15,16H21M10,21H17", 1.1),
    stroke("M8.5,10.5l1.7,1.8l2.6,-3.3M8.5,15.5l1.7,1.8l2.6,-3.3", 1.4, red),
    rod("M21,23L29,9", red, 1.8),
  ],
  book: [
    shape("M1.5,8H30.5V27H19Q16,29.5 13,27H1.5Z", red),
    shape("M16,7.5Q10,3 4,5V24Q10,22 16,26Q22,22 28,24V5Q22,3 16,7.5Z", white),
    stroke("M16,7.5V26M7,17.5Q10,17 13,19M19,11Q22,9 25,9.5M19,15Q22,13 25,13.5M19,19Q22,17 25,17.5", 1),
    shape("M7,8.5Q10,8 13,10V15.5Q10,13.5 7,14Z", gold, 1),
  ],
  key: [
    rod("M13,13L27,27M21,21L17.5,24.5M26,26L22.5,29.5", gold, 2.6),
    disc(10, 10, 7.5, gold),
    disc(10, 10, 3, teal, 1),
  ],
  pause: [shape("M7,5H14V27H7ZM18,5H25V27H18Z", gold)],
  play: [shape("M9,4L28,16L9,28Z", gold)],
  skip: [shape("M3,6L15,16L3,26ZM14,6L26,16L14,26Z", gold), shape("M25.5,6H29.5V26H25.5Z", red)],
  hourglass: [
    shape("M9,5H23Q23,13 17.5,16Q23,19 23,27H9Q9,19 14.5,16Q9,13 9,5Z", "#e8f4f0"),
    shape("M11,10H21Q19.5,13.5 16,15.5Q12.5,13.5 11,10ZM10,27Q12,22 16,20.5Q20,22 22,27Z", gold, 0.5),
    shape("M6.5,2H25.5V5.5H6.5ZM6.5,26.5H25.5V30H6.5Z", timber),
  ],
  cog: [
    times(8, (i) => placed(`rotate(${i * 45} 16 16)`, shape("M13.5,1.5H18.5L19.3,8H12.7Z", timber))),
    disc(16, 16, 10.5, log),
    disc(16, 16, 7, "none", 0.6),
    disc(16, 16, 3.6, red, 1),
  ],
  feather: [
    shape("M7,24Q6,6 29,2Q28,12 22,15L25,16Q19,25 7,24Z", white),
    stroke("M3,30Q11,16 23,7", 1.3),
    stroke("M12,18L12,12M16,14L17,9M12,18L18,19", 0.6),
  ],
  search: [rod("M19,19L28,28", timber, 3), disc(13, 13, 10.5, gold), disc(13, 13, 7.5, "#d8f8fa", DETAIL)],
  luck: [
    rod("M8,5Q1,27 16,27Q31,27 24,5", gold, 4.5),
    ...[-1, 1].map((side) => disc(16 + side * 9.4, 11, 0.9, ink, 0) + disc(16 + side * 8, 22, 0.9, ink, 0)),
  ],
  check: [rod("M6,17L13,24L26,8", white, 4)],
  close: [rod("M9,9L23,23M23,9L9,23", cream, 3.5)],
  arrow: [shape("M4,13H17V7L29,16L17,25V19H4Z", gold)],
  back: [placed("rotate(180 16 16)", rod("M7,16H25M17,8L25,16L17,24", cream, 3.5))],
};
