import { palette } from "../palette.ts";
import { DETAIL, disc, placed, rod, shape, stroke, times } from "./ink.ts";

const { blue, cream, gold, red, skin, white } = palette;

const comrade = (cloak: string): string =>
  shape("M7,30Q7,21 16,21Q25,21 25,30Z", cloak) +
  disc(16, 16.5, 5.4, skin, 1.1) +
  shape("M10,15Q10,9 14.4,7.4L16,3L17.6,7.4Q22,9 22,15Z", white, 1.1);

export const FELLOWSHIP = {
  circle: [
    placed("translate(-5 1.5) scale(0.82)", comrade(gold)),
    placed("translate(10.8 1.5) scale(0.82)", comrade(gold)),
    comrade(red),
  ],
  chat: [
    shape("M7,4H25Q30,4 30,9V18Q30,23 25,23H15L7,30L8.5,23H7Q2,23 2,18V9Q2,4 7,4Z", cream),
    times(3, (i) => disc(9.5 + i * 6.5, 13.5, 2, red, 0)),
  ],
  goblet: [
    rod("M8,7H3.5Q3,16 11,16M24,7H28.5Q29,16 21,16", gold, 1.4),
    shape("M14,19H18V25Q23,26 23,30H9Q9,26 14,25Z", gold),
    shape("M7.5,3H24.5Q25,20 16,21Q7,20 7.5,3Z", gold),
    stroke("M8,6.5H24"),
    disc(16, 12.5, 2.8, red, DETAIL),
  ],
  crown: [
    shape("M5,23Q5,9 16,7Q27,9 27,23Z", gold),
    stroke("M16,7Q10,13 11,23M16,7Q22,13 21,23"),
    disc(16, 5, 2.6, red, 1),
    disc(16, 16.5, 2.2, blue, DETAIL),
    shape("M5,21.5H27a3.5,3.5 0 0 1 0,7H5a3.5,3.5 0 0 1 0,-7Z", palette.bark),
  ],
  hush: [
    disc(16, 16, 12.5, cream),
    rod("M8,24L24,8", red, 2.4),
    rod("M16,4.5a11.5,11.5 0 1 0 0.01,0", red, 2.4),
  ],
};
