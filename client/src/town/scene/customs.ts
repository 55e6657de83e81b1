/** What the veche adds to the picture: the charters' signs, a feast, and newcomers at the gate. */
import type { Charter } from "../../base/api/types.ts";
import { COSTUMES, POSES } from "../../base/art/folk.ts";
import { outlined, repeat } from "../../base/art/pen.ts";
import { feast, newcomer, summons } from "../../base/art/veche/gatherings.ts";
import { SIGNS } from "../../base/art/veche/signs.ts";
import { distance } from "../../base/canvas/geometry.ts";
import { memo } from "../../base/canvas/memo.ts";
import { sprite } from "../../base/canvas/shapes.ts";
import type { Footprint, Town } from "../../base/scenes/town.ts";
import { type Actor, actorAt, depthAt, figuresFor } from "./cast.ts";
import { buildingModel, figureReel, reel, still } from "./models.ts";
import { cellsOf, fits, intersect } from "./placement.ts";
import { centreOf, gridToPicture } from "./projection.ts";
import { cellKey, gateCell, LANE, type Road } from "./roads.ts";

const SIDE = 2;
const MOST_NEWCOMERS = 8;
const ORIGIN = { x: 0, y: 0 };

export interface Sign extends Footprint {
  readonly charter: Charter;
}

/** Each takes the free cells nearest the Town Hall's front that neither hide a building nor are hidden, and gives way to buildings. */
export function placeSigns(town: Town, roads: readonly Road[], square: Footprint | null): Sign[] {
  const hall = town.buildings.find(({ type }) => type === "town_hall");
  if (!hall || !town.charters?.length) return [];
  const wanted = { x: hall.x + hall.width, y: hall.y + hall.height };
  const trodden = new Set(roads.flat().map(cellKey));
  const drawback = (place: Footprint): number => {
    const inLine = [1, -1].map((step) => ({ ...place, x: place.x + step * 1.5, y: place.y + step * 1.5 }));
    return (
      distance(place, wanted) +
      8 * town.buildings.filter((building) => inLine.some((cells) => intersect(building, cells))).length +
      4 * cellsOf(place).filter((cell) => trodden.has(cellKey(cell))).length
    );
  };
  const free = cellsOf({ x: 0, y: 0, ...town.grid })
    .map((cell) => ({ ...cell, width: SIDE, height: SIDE }))
    .filter((place) => fits(town, place) && !(square && intersect(square, place)))
    .map((place) => ({ place, drawback: drawback(place) }))
    .sort((a, b) => a.drawback - b.drawback);
  const signs: Sign[] = [];
  const around = ({ x, y }: Footprint): Footprint => ({
    x: x - 1,
    y: y - 1,
    width: SIDE + 2,
    height: SIDE + 2,
  });
  for (const charter of town.charters) {
    const found = free.find(({ place }) => !signs.some((sign) => intersect(around(sign), place)));
    if (found) signs.push({ ...found.place, charter });
  }
  return signs;
}

const signPart = memo((charter: Charter) => still(sprite(outlined(SIGNS[charter]()))));

export const signActor = (sign: Sign): Actor => actorAt(centreOf(sign), [signPart(sign.charter)]);

const feastReel = memo(() => reel(POSES, 300, feast));

export const feastActor = (square: Footprint): Actor => ({
  ...actorAt(square, [{ reel: feastReel(), at: ORIGIN }]),
  depth: depthAt(centreOf(square)),
});

const newcomerReel = memo((costume: number) => figureReel(POSES, 700, (pose) => newcomer(costume, pose)));

/** They line the road outside the gate, in drawing order. */
export function newcomers({ grid, atGate = 0 }: Town): Actor[] {
  const road = gateCell(grid).x + 0.5;
  return repeat(figuresFor(atGate, "newcomers", MOST_NEWCOMERS), (i) =>
    actorAt({ x: road + (i % 2 ? 0.3 : -0.3), y: grid.height + LANE + 1.6 + i * 0.33 }, [
      { reel: newcomerReel((i + (i >> 2)) % COSTUMES), at: ORIGIN },
    ]),
  );
}

const summonsReel = memo(() => reel(POSES, 180, summons));

/** A bell rings beside the Town Hall's roof while its veche waits for an answer. */
export function bells({ buildings, vecheMeets }: Town): Omit<Actor, "depth">[] {
  return buildings
    .filter(({ type }) => vecheMeets && type === "town_hall")
    .map((hall) => {
      const { x, y } = gridToPicture(centreOf(hall));
      const at = { x: x + 34, y: y - buildingModel(hall, hall.id).mass.h * 1.25 };
      return { at, parts: [{ reel: summonsReel(), at: ORIGIN }] };
    });
}
