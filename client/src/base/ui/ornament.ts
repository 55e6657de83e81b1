/** Ornament that only the panels use. The style sheets take each as `var(--NAME)`. */
import { disc, placed, shape, stroke, svgUrl, times } from "../art/icons/ink.ts";
import { palette } from "../art/palette.ts";

const { gold, red, teal, cream, bark } = palette;

const leaf = (x: number, y: number, angle: number): string =>
  placed(`translate(${x} ${y}) rotate(${angle})`, shape("M0,0Q5,-5 12,0Q5,5 0,0", teal, 0.6));

const blossom = (x: number, y: number): string =>
  times(6, (petal) => placed(`rotate(${petal * 60} ${x} ${y})`, disc(x + 3.6, y, 2.3, red, 0.5))) +
  disc(x, y, 2.2, gold, 0.5);

const dome = (x: number, y: number, size: number): string =>
  placed(
    `translate(${x} ${y}) scale(${size})`,
    shape("M-5,60V0Q-12,-8 -3,-15L0,-23L3,-15Q12,-8 5,0V60Z", palette.timber, 0),
  );

const tower = (x: number, y: number): string =>
  shape(`M${x - 10},90V${y}h-4l14,-26l14,26h-4V90Z`, palette.timber, 0);

const fir = (x: number, y: number): string =>
  shape(`M${x - 13},90l8,-16h-5l7,-13h-4L${x},${y}L${x + 7},61h-4l7,13h-5l8,16Z`, palette.timber, 0);

const PATTERNS = {
  question: svgUrl(12, 12, [
    stroke("M4,4.4Q4.2,2.6 6,2.6Q8,2.7 8,4.4Q7.9,5.4 6,6.2V7", 1.3, bark),
    disc(6, 9.3, 0.9, bark, 0),
  ]),
  sprig: svgUrl(72, 40, [
    stroke("M72,22Q56,34 42,22T12,20", 1.4, bark),
    leaf(58, 27, -110),
    leaf(52, 27, 140),
    leaf(39, 19, -130),
    leaf(30, 15, 135),
    blossom(10, 20),
    disc(64, 12, 2, red, 0.5),
    disc(34, 32, 2, gold, 0.5),
  ]),
  fret: svgUrl(14, 7, [
    shape("M0,7L7,0.5L14,7Z", red, 0),
    disc(7, 4.6, 1.1, cream, 0),
    disc(0, 2, 1.1, gold, 0),
    disc(14, 2, 1.1, gold, 0),
  ]),
  skyline: svgUrl(390, 90, [
    `<g opacity="0.13">`,
    shape("M0,90V80H92V68H298V80H390V90Z", palette.timber, 0),
    tower(100, 54),
    tower(290, 54),
    tower(148, 46),
    dome(195, 34, 1.4),
    dome(175, 50, 1),
    dome(215, 50, 1),
    tower(248, 50),
    [14, 38, 64, 326, 352, 376].map((x, index) => fir(x, 40 + (index % 3) * 5)).join(""),
    "</g>",
  ]),
};

export function installPanelOrnament(): void {
  for (const [name, url] of Object.entries(PATTERNS))
    document.documentElement.style.setProperty(`--${name}`, `url("${url}")`);
}
