/** Repeating patterns for the panels. The style sheets use each as `var(--NAME)`. */
import { disc, placed, shape, stroke, svgUrl, times } from "./icons/ink.ts";
import { palette } from "./palette.ts";

const { cream, gold, red } = palette;

const flower = (x: number, y: number): string =>
  times(5, (i) => placed(`rotate(${i * 72} ${x} ${y})`, disc(x + 2, y, 1.2, cream, 0))) +
  disc(x, y, 1, gold, 0);

const PATTERNS = {
  "floral-band": svgUrl(32, 14, [
    shape("M0,0H32V14H0Z", "#a52e1f", 0),
    stroke("M0,7Q8,-2 16,7T32,7", 1.2, gold),
    flower(8, 8.5),
    flower(24, 5.5),
    shape("M14,5q1,-4 5,-3q-1,4 -5,3M14,12q-1,-3 3,-4q1,3 -3,4", "#6fbf9a", 0),
  ]),
  "carved-eaves": svgUrl(13, 10, [
    shape("M0,-1V3Q4,3 6.5,8.5Q9,3 13,3V-1", cream, 1),
    disc(6.5, 2.8, 1.3, red, 0),
  ]),
  "wood-grain": svgUrl(240, 44, [
    stroke("M0,6Q60,2 120,7T240,6M0,19Q40,23 90,18T170,20T240,19M0,36Q70,40 130,35T240,36", 1, "#1e0f0838"),
    stroke("M20,12Q60,9 96,13M150,29Q190,26 228,29M40,28q16,-5 32,0q-16,5 -32,0", 0.8, "#d9a05f1c"),
  ]),
  stitches: svgUrl(16, 8, [shape("M4,0.5L7.5,4L4,7.5L0.5,4Z", "#c9803a", 0), disc(12, 4, 1.1, red, 0)]),
};

export function installOrnament(root: HTMLElement): void {
  for (const [name, url] of Object.entries(PATTERNS)) root.style.setProperty(`--${name}`, `url("${url}")`);
}
