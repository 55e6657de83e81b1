/** Portraits and illustrated scenes, each as a URL for an `<img>`. */
import { memo } from "../../canvas/memo.ts";
import { type Drawing, flatten, toSvg } from "../../canvas/shapes.ts";
import { light, palette, shade } from "../palette.ts";
import { disc, line, mirror, oval, path, rect, repeat, shift, turn } from "../pen.ts";
import { SHADOW } from "../trees.ts";
import { figure, PEOPLE } from "./figures.ts";
import { HEAD_AT } from "./person.ts";
import { GROUND, HEIGHT, PLACES, WIDTH } from "./places.ts";
import { THINGS } from "./things.ts";

const { gold, red, cream, teal, rust } = palette;

export function cropped(drawing: Drawing, right: number, bottom: number): string {
  const svg = toSvg({ shapes: flatten(drawing), bounds: { left: 0, top: 0, right, bottom } });
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** For a figure that is not a person: the point of it that a portrait centres on, and the scale. */
const CLOSE_UPS: Readonly<Record<string, readonly [x: number, y: number, scale: number]>> = {
  zmey: [22, -80, 1.05],
  idolishche: [0, -82, 1.4],
};

/** A square, with the face inside its inner circle. */
export const portraitPicture = memo((name: string): string => {
  const who = PEOPLE[name];
  const [x, y, scale] = CLOSE_UPS[name] ?? [0, HEAD_AT - 4, 1.5];
  const ground = shade(who?.cloak ?? who?.trim ?? who?.cloth ?? rust, 0.1);
  const rays = repeat(16, (i) => turn(path("M0 0L-8 -80L8 -80Z", light(ground, 0.18), 0), i / 16));
  const halo = [
    rays,
    disc(0, 0, 37, light(gold, 0.5), 0.8),
    { ...disc(0, 0, 41, null, 2), stroke: gold, dots: 5 },
  ];
  const sitter = shift(50 - x * scale, 50 - y * scale, figure(name), scale);
  return cropped([rect(0, 0, 100, 100, ground, 0), shift(50, 50, halo), sitter], 100, 100);
});

const SIZES: Readonly<Record<string, number>> = {
  svyatogor: 1.5,
  tugarin: 1.28,
  idolishche: 1.3,
  zmey: 1.3,
  likho: 1.35,
  sea_tsar: 1.25,
  boy: 0.8,
  granny: 0.95,
  oak: 1.3,
};

const bud: Drawing = [
  disc(0, 0, 2.2, cream, 0),
  disc(0, 0, 0.9, red, 0),
  line("M4 0q3.5 -4 6 0q2.5 4 6 0", 0.8, gold),
];

export const frame: Drawing = [
  line(`M4 4L${WIDTH - 4} 4L${WIDTH - 4} ${HEIGHT - 4}L4 ${HEIGHT - 4}Z`, 10, shade(red, 0.15)),
  [4.5, HEIGHT - 4.5].map((y) => repeat(WIDTH / 20, (i) => shift(i * 20, y, bud))),
  [4.5, WIDTH - 4.5].map((x) => repeat(HEIGHT / 20, (i) => shift(x, i * 20, turn(bud, 0.25)))),
  line(`M9.5 9.5L${WIDTH - 9.5} 9.5L${WIDTH - 9.5} ${HEIGHT - 9.5}L9.5 ${HEIGHT - 9.5}Z`, 1.4, gold),
  [0, WIDTH - 13].map((x) =>
    [0, HEIGHT - 13].map((y) => [rect(x, y, 13, 13, teal), disc(x + 6.5, y + 6.5, 3.4, gold, 0.5)]),
  ),
];

const BACKDROPS: Readonly<Record<string, () => Drawing>> = PLACES;

/** A framed illustration, 3 by 2. The figures stand left to right, and all but the first face left. */
export function scenePicture(place: string, figures: readonly string[]): string {
  const cast = [...new Set(figures)];
  const gap = cast.length > 2 ? 88 : 116;
  const placed = cast.map((name, i) => {
    const drawing = [oval(0, 0, 28, 4.4, SHADOW), i > 0 ? mirror(figure(name)) : figure(name)];
    const x = WIDTH / 2 + (i - (cast.length - 1) / 2) * gap;
    return { behind: name in THINGS, drawing: shift(x, GROUND, drawing, SIZES[name] ?? 1.08) };
  });
  const inOrder = placed.sort((a, b) => Number(b.behind) - Number(a.behind)).map(({ drawing }) => drawing);
  return cropped([(BACKDROPS[place] ?? PLACES.field)(), inOrder, frame], WIDTH, HEIGHT);
}
