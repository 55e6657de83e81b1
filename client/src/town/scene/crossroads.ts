/** The stone at the crossroads, and the bogatyrs who stand by it. It gives way to buildings, as the square does. */
import { palette } from "../../base/art/palette.ts";
import { disc, line, shift } from "../../base/art/pen.ts";
import { distance, type Point, plus } from "../../base/canvas/geometry.ts";
import { memo } from "../../base/canvas/memo.ts";
import { taleArt } from "../../base/scenes/tales.ts";
import type { Footprint, Hero, Town } from "../../base/scenes/town.ts";
import { type Actor, actorAt } from "./cast.ts";
import { reel, still } from "./models.ts";
import { cellsOf, fits, intersect } from "./placement.ts";
import { cellKey, type Road } from "./roads.ts";

const SIDE = 2;
/** In cells from its far corner. */
const STONE = { x: 0.5, y: 0.5 };
const POSTS = [
  { x: 0.5, y: 1.9 },
  { x: 1.9, y: 0.5 },
  { x: 1.8, y: 1.8 },
] as const;
/** Units of the picture: from the feet up to a figure's middle, and how near that a tap must be. */
const WAIST = 20;
const REACH = 24;

/** The free cells nearest the Town Hall's right hand that stand clear of buildings; null in a town with no room. */
export function crossroadsOf(
  town: Town,
  roads: readonly Road[],
  taken: readonly (Footprint | null)[],
): Footprint | null {
  const hall = town.buildings.find(({ type }) => type === "town_hall");
  if (!hall || !town.crossroads) return null;
  const wanted = { x: hall.x + 1, y: hall.y - SIDE - 2 };
  const trodden = new Set(roads.flat().map(cellKey));
  const drawback = (place: Footprint): number => {
    const front = { x: place.x + 1, y: place.y + 1, width: SIDE + 1, height: SIDE + 1 };
    const around = { x: place.x - 2, y: place.y - 2, width: SIDE + 3, height: SIDE + 3 };
    return (
      4 * town.buildings.filter((building) => intersect(building, around)).length +
      distance(place, wanted) +
      8 * town.buildings.filter((building) => intersect(building, front)).length +
      2 * cellsOf(place).filter((cell) => trodden.has(cellKey(cell))).length
    );
  };
  const free = cellsOf({ x: 0, y: 0, ...town.grid })
    .map((cell) => ({ ...cell, width: SIDE, height: SIDE }))
    .filter((place) => fits(town, place) && !taken.some((other) => other && intersect(other, place)))
    .map((place) => ({ place, drawback: drawback(place) }));
  return free.sort((a, b) => a.drawback - b.drawback)[0]?.place ?? null;
}

const callReel = memo(() =>
  reel(4, 260, (pose) =>
    shift(0, -1.5 * Math.abs(pose - 2), [
      disc(0, 0, 8, palette.gold, 1.2),
      line("M0 -4.4L0 1", 2.6, palette.red),
      disc(0, 4.4, 1.5, palette.red, 0),
    ]),
  ),
);

export interface HeroActor extends Actor {
  readonly hero: Hero;
}

export function heroActors({ crossroads }: Town, place: Footprint | null): HeroActor[] {
  const art = crossroads && place ? taleArt() : undefined;
  if (!crossroads || !place || !art) return [];
  const call = crossroads.calls ? [{ reel: callReel(), at: { x: 0, y: -66 } }] : [];
  const standing = crossroads.bogatyrs.flatMap((hero, i) => {
    const post = POSTS[i];
    return post ? { hero, ...actorAt(plus(place, post), [still(art.standingSprite(hero, i > 0))]) } : [];
  });
  return [
    { hero: "stone", ...actorAt(plus(place, STONE), [still(art.stoneSprite()), ...call]) },
    ...standing,
  ];
}

export function heroAt(actors: readonly HeroActor[], point: Point): Hero | null {
  const away = ({ at }: Actor): number => distance({ x: at.x, y: at.y - WAIST }, point);
  return actors.filter((actor) => away(actor) < REACH).sort((a, b) => away(a) - away(b))[0]?.hero ?? null;
}
