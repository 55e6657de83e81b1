import { palette } from "../palette.ts";
import { DETAIL, disc, rod, shape, stroke } from "./ink.ts";

const { cream, gold, ink, iron, log, red, timber, white } = palette;

export const HEROES = {
  might: [
    rod("M5,28L18,14", timber, 2.6),
    shape(
      "M21,1L23,5.4L28,4L26.6,9L31,11L26.6,13.4L28,18L23,16.6L21,21L18.6,16.6L14,18L15.4,13.4L11,11L15.4,9L14,4L18.6,5.4Z",
      white,
      1,
    ),
    disc(21, 11, 5.8, iron, 1),
    disc(21, 11, 2, gold, 0),
  ],
  wit: [
    shape("M6,3L11,6.5Q16,5 21,6.5L26,3Q28,10 27,18Q26,30 16,30Q6,30 5,18Q4,10 6,3Z", log),
    disc(11, 13.5, 4.8, cream, 1),
    disc(21, 13.5, 4.8, cream, 1),
    disc(11, 13.5, 2.1, ink, 0),
    disc(21, 13.5, 2.1, ink, 0),
    shape("M16,15.5L18.2,18.5L16,22.5L13.8,18.5Z", gold, DETAIL),
  ],
  heart: [
    shape("M16,29Q2,19.5 2,11Q2.5,4 9.5,4Q14,4.2 16,9Q18,4.2 22.5,4Q29.5,4 30,11Q30,19.5 16,29Z", red),
    stroke("M6.5,12Q6.5,8.5 10,8.2", 1.6, cream),
  ],
  crossroads: [
    shape("M4,29L6,12Q8,3 16,2.5Q25,3 26.5,13L28,29Z", "#b9b3a4"),
    stroke("M11,11H21M10,16H22M11,21H19", 1.4),
    shape("M1,30Q4,24 8,27Q16,24 24,27Q28,24 31,30Z", palette.meadow, 1),
  ],
};
