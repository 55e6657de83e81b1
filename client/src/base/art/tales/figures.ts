/** The tales' figures by name, and their small forms for the town and the map. */
import { memo } from "../../canvas/memo.ts";
import type { Drawing } from "../../canvas/shapes.ts";
import { palette } from "../palette.ts";
import { disc, line, outlined, oval, path, shift } from "../pen.ts";
import { castShadow } from "../trees.ts";
import { BEASTS, horse } from "./beasts.ts";
import { BOGATYRS, FOES, FOLK } from "./people.ts";
import { type Person, person } from "./person.ts";
import { THINGS } from "./things.ts";

const { red, gold, iron, ink, white, bark, cream } = palette;

export const PEOPLE: Readonly<Record<string, Person>> = { ...BOGATYRS, ...FOES, ...FOLK };
const OTHERS: Readonly<Record<string, Drawing>> = { ...BEASTS, ...THINGS };

/** About 100 tall, facing right, with its feet at the origin. A name with no picture draws nothing. */
export const figure = memo((name: string): Drawing => {
  const who = PEOPLE[name];
  return who ? person(who) : (OTHERS[name] ?? []);
});

/** A head taller than the townsfolk. */
export const townFigure = (name: string): Drawing => [
  castShadow(8),
  outlined(shift(0, 0, figure(name), 0.3), 0.5),
];

/** The stone at the crossroads, with its raven, to the town's scale. */
export const townStone: Drawing = [
  castShadow(14),
  outlined(shift(0, 0, [THINGS.stone, shift(0, -65, BEASTS.raven, 0.55)], 0.42), 0.6),
];

/** On horseback, facing right, about 36 tall. */
export function mapRider(name: string): Drawing {
  const who = PEOPLE[name];
  const colour = who?.cloak ?? who?.cloth ?? red;
  const mounted = [
    shift(-6, -30, figure(name), 0.9),
    horse(white, bark, colour),
    line("M-4 -54L2 -40L0 -28L6 -28", 6, who?.boots ?? red),
  ];
  return [castShadow(13), outlined(shift(0, 0, mounted, 0.29), 0.5)];
}

const den: Drawing = [
  path("M-74 0L-56 -52L-34 -62L-14 -96L18 -84L40 -56L60 -48L76 0Z", iron),
  path("M-34 0Q-34 -58 0 -60Q34 -58 34 0Z", ink),
];

const tent: Drawing = [
  path("M-70 0L-58 -52L0 -98L58 -52L70 0Z", ink),
  line("M-58 -52Q0 -38 58 -52M-30 -46L0 -98L30 -46", 3, red),
  disc(0, -101, 6, gold),
];

const HOMES: Readonly<Record<string, Drawing>> = {
  nightingale: [-34, 34].map((x) => shift(x, -4, THINGS.oak)),
  tugarin: tent,
};

/** A foe before its home, about 40 wide. */
export const mapLair = (foe: string): Drawing => [
  castShadow(22),
  outlined(
    shift(0, 0, [HOMES[foe] ?? den, oval(-52, 2, 9, 6, cream, 0.8), shift(4, 10, figure(foe), 0.85)], 0.3),
    0.6,
  ),
];
