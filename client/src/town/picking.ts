/** What lies under a finger. Points are the picture's. */
import { distance, insidePolygon, minus, type Point } from "../canvas/geometry";
import { covers } from "../canvas/shapes";
import { depthAt } from "./cast";
import { buildingModel, type Modelled } from "./models";
import { centreOf, cornersOf, gridToPicture } from "./projection";
import type { Cell, Footprint, Ghost, Town } from "./types";

/** How far outside its cells the ghost may still be grabbed, in cells. */
const GRAB_MARGIN = 0.5;

const onCells = (place: Footprint, at: Point): boolean => insidePolygon(cornersOf(place), at);

const onBody = (building: Modelled & Cell, id: number, at: Point): boolean =>
  covers(buildingModel(building, id).body, minus(at, gridToPicture(building)));

/** The nearest building painted there, or else the one whose yard it is. */
export function buildingAt({ buildings }: Town, at: Point): number | null {
  const nearFirst = [...buildings].sort((a, b) => depthAt(centreOf(b)) - depthAt(centreOf(a)));
  const painted = nearFirst.find((building) => onBody(building, building.id, at));
  const owner = nearFirst.find((building) => onCells(building, at));
  return (painted ?? owner)?.id ?? null;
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
