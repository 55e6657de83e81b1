import { palette } from "../palette.ts";
import { DETAIL, disc, rod, shape, stroke } from "./ink.ts";

const { blue, cream, gold, ink, log, red, timber, white } = palette;

export const WAR = {
  scout: [
    shape("M1.5,16Q16,-1 30.5,16Q16,33 1.5,16Z", white),
    disc(16, 16, 6.8, blue, 1),
    disc(16, 16, 3, ink, 0),
    disc(18.3, 13.7, 1.5, white, 0),
  ],
  truce: [shape("M8,4Q13,1.5 18,5T29,6V19Q23,21.5 18,18T8,17Z", white), rod("M7,3V29", timber, 1.8)],
  horn: [
    stroke("M7,20Q9,3 22,10", 1.6, gold),
    shape("M2,17L5,15.5Q17,25 20,5L31,10Q27,29 13,27Q6,25.5 2,17Z", cream),
    shape("M20,5L31,10L30,14L19,9.5Z", gold, 1),
    shape("M12,19L15,18.5L18.5,27L14.5,27.2Z", red, DETAIL),
  ],
  scales: [
    rod("M16,4V28M10,28.5H22M6,8H26", log, 1.6),
    stroke("M6,9L1.5,19M6,9L10.5,19M26,9L21.5,19M26,9L30.5,19"),
    shape("M1,19H11Q10,24 6,24T1,19ZM21,19H31Q30,24 26,24T21,19Z", gold, 1),
    disc(16, 7, 2.6, red, 1),
  ],
};
