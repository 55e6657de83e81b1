import { expect, test } from "@playwright/test";
import type { Ghost } from "../../src/base/scenes/town.ts";
import { afterDrag, afterStep, afterTap } from "../../src/town/scene/ghost.ts";
import { buildingSite } from "../../src/town/scene/limits.ts";
import {
  badgePoint,
  buildingAt,
  buildingNearest,
  hiddenBuildings,
  touchesGhost,
} from "../../src/town/scene/picking.ts";
import { cellsOf, isFree, nearestFree } from "../../src/town/scene/placement.ts";
import { cellAt, gridToPicture } from "../../src/town/scene/projection.ts";
import { building, FARM, HALL, NEW_TOWN } from "./town-fixtures.ts";

const { grid } = NEW_TOWN;
const house = (x: number, y: number): Ghost => ({ type: "house", level: 1, x, y, width: 2, height: 2 });
const middleOf = (x: number, y: number) => gridToPicture({ x: x + 0.5, y: y + 0.5 });

test("a cell is a 48 by 30 diamond, and its middle maps back to it", () => {
  expect(gridToPicture({ x: 1, y: 0 })).toEqual({ x: 24, y: 15 });
  expect(gridToPicture({ x: 1, y: 1 })).toEqual({ x: 0, y: 30 });
  for (const { x, y } of cellsOf({ x: -2, y: -2, width: 28, height: 28 })) {
    expect(cellAt(middleOf(x, y))).toEqual({ x, y });
  }
});

test("a place is free beside a building and at the edge, but not a cell further", () => {
  const places = [house(8, 10), house(9, 10), house(22, 22), house(23, 22), house(0, 0), house(0, -1)];
  expect(places.map((ghost) => isFree(NEW_TOWN, ghost))).toEqual([true, false, true, false, true, false]);
});

test("a building being moved may overlap its own cells only", () => {
  expect(isFree(NEW_TOWN, { ...FARM, y: 15, moving: FARM.id })).toBe(true);
  expect(isFree(NEW_TOWN, { ...FARM, y: 13, moving: FARM.id })).toBe(false);
  expect(isFree(NEW_TOWN, { ...FARM, y: 15 })).toBe(false);
});

test("the nearest free place is the wanted one, else beside what is in the way, else none", () => {
  const size = { width: 2, height: 2 };
  expect(nearestFree(NEW_TOWN, size, { x: 3, y: 4 })).toEqual({ x: 3, y: 4 });
  expect(nearestFree(NEW_TOWN, size, { x: 12, y: 12 })).toEqual({ x: 12, y: 14 });
  expect(nearestFree(NEW_TOWN, size, { x: 40, y: -9 })).toEqual({ x: 22, y: 0 });
  expect(nearestFree(NEW_TOWN, { width: 12, height: 12 }, { x: 3, y: 4 })).toBeNull();
});

test("a tap centres the ghost, a drag keeps its grip, and neither takes it far past the fence", () => {
  expect(afterTap(FARM, grid, middleOf(5, 7))).toEqual({ x: 4, y: 6 });
  expect(afterDrag(house(4, 4), grid, middleOf(5, 5), middleOf(8, 3))).toEqual({ x: 7, y: 2 });
  expect(afterTap(house(4, 4), grid, middleOf(-30, 90))).toEqual({ x: -2, y: 24 });
  expect(afterStep(house(24, 4), grid, { x: 1, y: 0 })).toEqual({ x: 24, y: 4 });
});

test("a tap finds a building by its roof or its yard, and the nearer of two", () => {
  expect(buildingAt(NEW_TOWN, middleOf(7, 7))).toBe(HALL.id);
  expect(buildingAt(NEW_TOWN, middleOf(12, 18))).toBe(FARM.id);
  expect(buildingAt(NEW_TOWN, middleOf(2, 20))).toBeNull();
  const hidden = { ...NEW_TOWN, buildings: [building(9, "house", 8, 8), HALL] };
  expect(buildingAt(hidden, middleOf(8, 8))).toBe(HALL.id);
  expect(buildingNearest(NEW_TOWN, middleOf(9, 21))).toBe(FARM.id);
});

test("a house behind the Town Hall is tapped by its badge", () => {
  const behind = building(9, "house", 8, 8);
  const town = { ...NEW_TOWN, buildings: [...NEW_TOWN.buildings, behind] };
  expect(hiddenBuildings(town)).toEqual([behind]);
  expect(buildingAt(town, badgePoint(behind))).toBe(behind.id);
});

test("the first house that build mode offers is in plain sight", () => {
  const corner = nearestFree(NEW_TOWN, house(0, 0), cellAt(buildingSite(grid)));
  const first = building(9, "house", corner?.x ?? 8, corner?.y ?? 8);
  expect(hiddenBuildings({ ...NEW_TOWN, buildings: [...NEW_TOWN.buildings, first] })).toEqual([]);
});

test("the ghost is grabbed by its cells or its roof", () => {
  const tower: Ghost = { ...house(4, 4), type: "wall" };
  expect(touchesGhost(tower, middleOf(5, 5))).toBe(true);
  expect(touchesGhost(tower, middleOf(2, 2))).toBe(true);
  expect(touchesGhost(tower, middleOf(7, 4))).toBe(false);
});
