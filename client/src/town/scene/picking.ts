/** What lies under a finger. Points are the picture's. */
import { distance, insidePolygon, minus, type Point, plus } from "../../base/canvas/geometry.ts";
import { covers } from "../../base/canvas/shapes.ts";
import type { Cell, Footprint, Ghost, Town, TownBuilding } from "../../base/scenes/town.ts";
import { depthAt } from "./cast.ts";
import { buildingModel, type Modelled } from "./models.ts";
import { centreOf, cornersOf, gridToPicture } from "./projection.ts";

/** How far outside its cells the ghost may still be grabbed, in cells. */
const GRAB_MARGIN = 0.5;
/** Cells from a building's near corner in to its badge. */
const BADGE_INSET = 0.3;
/** Units of the picture: how near a badge a tap must be, and from the ground to a roof for each unit of its walls. */
const BADGE_REACH = 20;
const ROOF_RISE = 1.6;

const BADGE_EDGES = [-11, 0, 11].map((x) => ({ x, y: 9 }));

const onCells = (place: Footprint, at: Point): boolean => insidePolygon(cornersOf(place), at);

const onBody = (building: Modelled & Cell, id: number, at: Point): boolean =>
  covers(buildingModel(building, id).body, minus(at, gridToPicture(building)));

const nearFirst = ({ buildings }: Town): TownBuilding[] =>
  [...buildings].sort((a, b) => depthAt(centreOf(b)) - depthAt(centreOf(a)));

/** Those whose middle and roof are both behind nearer buildings. */
export function hiddenBuildings(town: Town): TownBuilding[] {
  return nearFirst(town).filter((building, i, all) => {
    const { x, y } = gridToPicture(centreOf(building));
    const roof = { x, y: y - buildingModel(building, building.id).mass.h * ROOF_RISE };
    return [{ x, y }, roof].every((at) => all.slice(0, i).some((nearer) => onBody(nearer, nearer.id, at)));
  });
}

/** Where its level's badge hangs. */
export function badgePoint(building: TownBuilding): Point {
  const corner = gridToPicture({ x: building.width - BADGE_INSET, y: building.height - BADGE_INSET });
  return plus(gridToPicture(building), buildingModel(building, building.id).badge ?? corner);
}

/** Where each badge is shown: it slides along its building's front, out from behind a nearer one. */
export function badgePoints(town: Town): Map<number, Point> {
  const hidden = hiddenBuildings(town);
  const placed = nearFirst(town).map((building, i, all): [number, Point] => {
    const { x, y, width, height } = building;
    const slid = [0.6, 0.3, 0.05].flatMap((share) => [
      gridToPicture({ x: x + width * share, y: y + height - BADGE_INSET }),
      gridToPicture({ x: x + width - BADGE_INSET, y: y + height * share }),
    ]);
    const isClear = (at: Point): boolean =>
      BADGE_EDGES.every(
        (edge) => !all.slice(0, i).some((nearer) => onBody(nearer, nearer.id, plus(at, edge))),
      );
    const usual = badgePoint(building);
    return [building.id, (!hidden.includes(building) && [usual, ...slid].find(isClear)) || usual];
  });
  return new Map(placed);
}

/** The nearest building painted there, or else the one whose yard it is. A hidden one is tapped by its badge. */
export function buildingAt(town: Town, at: Point): number | null {
  const buildings = nearFirst(town);
  const badged = buildings.filter((building) => distance(badgePoint(building), at) < BADGE_REACH);
  const found =
    (badged.length > 0 ? hiddenBuildings(town).find((building) => badged.includes(building)) : undefined) ??
    buildings.find((building) => onBody(building, building.id, at)) ??
    buildings.find((building) => onCells(building, at));
  return found?.id ?? null;
}

export function buildingNearest({ buildings }: Town, at: Point): number | null {
  const away = (building: Footprint): number => distance(gridToPicture(centreOf(building)), at);
  return [...buildings].sort((a, b) => away(a) - away(b))[0]?.id ?? null;
}

export function touchesGhost(ghost: Ghost, at: Point): boolean {
  const { x, y, width, height } = ghost;
  const margin = 2 * GRAB_MARGIN;
  const reach = { x: x - GRAB_MARGIN, y: y - GRAB_MARGIN, width: width + margin, height: height + margin };
  return onCells(reach, at) || onBody(ghost, ghost.moving ?? 0, at);
}
