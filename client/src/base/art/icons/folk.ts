import { palette } from "../palette.ts";
import { DETAIL, disc, placed, rod, shape, stroke } from "./ink.ts";

const { blue, cream, gold, ink, log, red, skin, teal, timber, white } = palette;
const BRIGHT_STEEL = "#e2edf2";
const BEARD = "#b8662a";

const eyes = (x: number, y: number, apart: number): string =>
  disc(x - apart, y, 0.85, ink, 0) + disc(x + apart, y, 0.85, ink, 0);

const sword = (angle: number): string =>
  placed(
    `rotate(${angle} 16 16)`,
    shape("M14,23V2L16,-2L18,2V23Z", BRIGHT_STEEL, 1),
    shape("M11,23h10v2.5H11ZM15,25.5h2V31h-2Z", gold, 1),
  );

const shield = (colour: string): string =>
  shape("M8,11Q16,3 24,11Q24,22 16,30Q8,22 8,11Z", colour) +
  stroke("M10.5,12Q16,6.5 21.5,12Q21,20 16,26Q11,20 10.5,12Z", 0.9, gold) +
  disc(16, 15, 2.6, gold, 1);

export const FOLK = {
  people: [
    shape("M15,29Q15,19 23,19Q31,19 31,29Z", teal),
    shape("M16.5,14Q16.5,5 23,4Q29.5,5 29.5,14Q29,19 23,22Q17,19 16.5,14Z", red),
    disc(23, 13.5, 4.2, skin, 1),
    eyes(23, 13.3, 1.7),
    shape("M1,30Q1,20 11,20Q21,20 21,30Z", white),
    stroke("M11,23V29", 2, red),
    disc(11, 14, 5.8, skin),
    shape("M5.5,16Q11,18 16.5,16Q16,24 11,24.5Q6,24 5.5,16Z", BEARD, 1),
    shape("M5.5,9Q6,2 12,2.5Q16,3 16.5,9Z", blue),
    shape("M4.5,8H17.5V11H4.5Z", log, 1),
    eyes(11, 13.8, 2.3),
  ],
  bogatyr: [
    shape("M6,18L4,28Q16,32 28,28L26,18Z", "#7c8da0"),
    shape("M10,18V25Q16,31 22,25V18Z", skin, 1),
    shape("M10,24Q16,22 22,24Q21,30 16,31.3Q11,30 10,24Z", BEARD, 0.9),
    shape("M6,18Q6,10 13,7Q15,5 16,1Q17,5 19,7Q26,10 26,18Z", BRIGHT_STEEL),
    shape("M17.5,7Q25,11 25,17H19Z", "#9db0c0", 0),
    shape("M5,15.5H27V19H17.3V24H14.7V19H5Z", gold, 1),
    eyes(16, 21, 3.5),
  ],
  infantry: [
    rod("M25,30V10", log, 1.4),
    shape("M25,1L28.5,9L25,12L21.5,9Z", BRIGHT_STEEL, 1),
    placed("translate(-6 -5) scale(1.2)", shield(red)),
  ],
  archer: [
    stroke("M5,5L11,21L27,27", 2),
    stroke("M5,5L11,21L27,27", 0.8, cream),
    rod("M4,4Q8,7 13,6Q20,6 22,10Q26,12 26,19Q25,24 28,28", timber, 2.2),
    rod("M7,25L26,6", log, 1),
    shape("M30.5,1.5L28,10L22,4Z", BRIGHT_STEEL, 1),
    shape("M10,22H5L1.5,26H6V30.5L10,27Z", red, 1),
  ],
  cavalry: [
    shape("M15,4Q28,3 28,13L30,14L28,18L31,22L28,24L30,30H20Z", palette.rust),
    shape("M10,30Q10,23 16,17Q12,18 9,21Q5,23 3,20Q1,18 3,15L11,7L12,1.5L16,5Q26,8 25,30Z", white),
    stroke("M5,13.5L9,20M7,16.5L17,10M10,19Q17,25 24,21", 1.5, red),
    disc(7.5, 17, 1.4, gold, 0.6),
    disc(12, 10.5, 1, ink, 0),
  ],
  siege: [
    rod("M9,23L25,7", log, 2),
    shape("M21,5Q24,12 31,8Z", timber, 1),
    disc(26.5, 4.5, 3.2, palette.stone, 1),
    rod("M7,23L13,10L20,23", timber, 2),
    shape("M1.5,21H29V25H1.5Z", timber),
    ...[7.5, 23].map((x) => disc(x, 26, 4.6, log) + disc(x, 26, 1.3, red, DETAIL)),
  ],
  war: [sword(42), sword(-42), shield(red)],
  shield: [placed("translate(-3.2 -5) scale(1.2)", shield(blue))],
  banner: [
    shape("M8,5Q14,2 19,5T30,5L25,11L30,17Q24,20 19,17T8,17Z", red),
    disc(15.5, 10.5, 2.8, gold, DETAIL),
    rod("M7,4V30", log, 1.6),
    disc(7, 3, 2.2, gold, 1),
  ],
  wounded: [
    shape("M16,29Q2,19 2.5,11Q3,4 10,4Q14,4 16,8Q18,4 22,4Q29,4 29.5,11Q30,19 16,29Z", red),
    shape("M5,18L25,5L29.5,11L10,24Z", white, 1),
    stroke("M13,14L17,19M18,11L22,16", 0.7),
  ],
};
