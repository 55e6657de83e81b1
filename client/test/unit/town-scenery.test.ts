import { expect, test } from "@playwright/test";
import { buildingPicture } from "../../src/base/art/buildings/index.ts";
import { HORIZON } from "../../src/base/art/country/sky.ts";
import { toCanvas } from "../../src/base/canvas/camera.ts";
import { common, enclose } from "../../src/base/canvas/geometry.ts";
import type { Footprint, Town } from "../../src/base/scenes/town.ts";
import { buildingActor, crewSize, farFirst, greenery } from "../../src/town/scene/cast.ts";
import { countryAround } from "../../src/town/scene/country.ts";
import { rampartOf } from "../../src/town/scene/enclosure.ts";
import { openingCamera, pictureBounds } from "../../src/town/scene/limits.ts";
import { buildingModel } from "../../src/town/scene/models.ts";
import { cellsOf } from "../../src/town/scene/placement.ts";
import { cellAt, cornersOf } from "../../src/town/scene/projection.ts";
import { cellKey, gateCell, layRoads } from "../../src/town/scene/roads.ts";
import { walkers } from "../../src/town/scene/walkers.ts";
import { building, crowdedTown, FARM, HALL, NEW_TOWN, TYPES } from "./town-fixtures.ts";

const TOWNS = [NEW_TOWN, ...[1, 2, 3, 4, 5, 6].map(crowdedTown)];
const builtCells = ({ buildings }: Town): Set<number> => new Set(buildings.flatMap(cellsOf).map(cellKey));

test("each building has three pictures, which change at levels 4 and 7", () => {
  const all = TYPES.flatMap((type) => {
    const pictures = [1, 3, 4, 6, 7, 10].map((level) => buildingPicture(type, level));
    expect(
      pictures.map((picture) => pictures.indexOf(picture)),
      type,
    ).toEqual([0, 0, 2, 2, 4, 4]);
    return pictures;
  });
  expect(new Set(all).size).toBe(3 * TYPES.length);
  expect(all.filter((picture) => /NaN|undefined|Infinity/.test(picture))).toHaveLength(0);
});

test("a building keeps to the width of its cells, whatever size the balance gives it", () => {
  const overhang = 6;
  for (const type of TYPES) {
    for (const size of [{}, { width: 1, height: 1 }, { width: 2, height: 5 }]) {
      for (const level of [1, 4, 7]) {
        const placed = { ...building(1, type, 0, 0, level), ...size };
        const [cells, drawn] = [enclose(cornersOf(placed), overhang), buildingModel(placed, 1).body.bounds];
        const spill = Math.max(
          cells.left - drawn.left,
          drawn.right - cells.right,
          drawn.bottom - cells.bottom,
        );
        expect(spill, JSON.stringify(placed)).toBeLessThanOrEqual(0);
      }
    }
  }
});

test("no building is drawn over one that stands in front of it", () => {
  const span = (place: Footprint) => enclose(cornersOf(place));
  const hides = (near: Footprint, far: Footprint): boolean =>
    span(near).left < span(far).right &&
    span(far).left < span(near).right &&
    (near.x >= far.x + far.width || near.y >= far.y + far.height);
  for (const town of TOWNS) {
    const actors = town.buildings.map((each) => buildingActor(each, town)).sort(farFirst);
    const order = actors.flatMap((actor) => actor.building ?? []);
    expect(order.filter((early, i) => order.slice(i + 1).some((late) => hides(early, late)))).toEqual([]);
  }
});

test("paths run cell by cell around buildings, and each joins the gate or an earlier path", () => {
  expect(layRoads(NEW_TOWN)).toHaveLength(4);
  for (const town of TOWNS) {
    const built = builtCells(town);
    const reached = new Set([cellKey(gateCell(town.grid))]);
    for (const road of layRoads(town)) {
      const keys = road.slice(1).map(cellKey);
      const steps = road
        .slice(1)
        .map(({ x, y }, i) => Math.hypot(x - (road[i]?.x ?? 0), y - (road[i]?.y ?? 0)));
      expect(new Set(steps)).toEqual(new Set([1]));
      expect(keys.filter((key) => built.has(key))).toEqual([]);
      expect(reached).toContain(keys.at(-1));
      for (const key of keys) reached.add(key);
    }
  }
});

test("trees, sheep and walkers keep off the buildings, and the forest keeps out of the town", () => {
  for (const town of TOWNS) {
    const roads = layRoads(town);
    const strolls = walkers(400, roads).flatMap((walker) =>
      [0, 1, 2, 3, 5, 8, 13, 21].map((s) => walker(s * 1700)),
    );
    const cells = [...greenery(town, roads), ...strolls].map(({ at }) => cellKey(cellAt(at)));
    const built = builtCells(town);
    expect(strolls.length).toBeGreaterThan(0);
    expect(cells.filter((key) => built.has(key))).toEqual([]);
  }
  const inside = new Set(cellsOf({ x: -1, y: -1, width: 26, height: 26 }).map(cellKey));
  const trees = countryAround(24, 24)
    .woods(pictureBounds({ width: 24, height: 24 }))
    .filter(({ kind }) => kind !== "sapling");
  expect(trees.filter((tree) => inside.has(cellKey(cellAt(tree))))).toEqual([]);
});

test("a part of the country has the very trees that the whole has there", () => {
  const { woods } = countryAround(20, 20);
  const parts = [0, 7, 19, 30].map((by) => ({
    left: -700 + by,
    top: 100 + by,
    right: -400 + by,
    bottom: 300 + by,
  }));
  const found = parts.map(woods);
  const whole = woods(pictureBounds({ width: 20, height: 20 }));
  expect(found[0]?.length).toBeGreaterThan(20);
  expect(found).toEqual(
    parts.map(({ left, top, right, bottom }) =>
      whole.filter(({ x, y }) => x > left && x < right && y > top && y < bottom),
    ),
  );
});

test("figures follow the workers, the soldiers and the idle", () => {
  expect([0, 0.01, 0.4, 1].map((staffed) => crewSize({ ...FARM, staffed }, 0, 5))).toEqual([0, 1, 2, 5]);
  const barracks = building(5, "barracks", 0, 0);
  expect([0, 1, 30, 5000].map((soldiers) => crewSize(barracks, soldiers, 8))).toEqual([0, 1, 3, 8]);
  expect([0, 1, 100].map((idle) => walkers(idle, layRoads(NEW_TOWN)).length)).toEqual([0, 1, 4]);
  expect(walkers(100, [])).toEqual([]);
});

test("an upgrade adds scaffolding and a builder, and a famine puts out the hearth", () => {
  const home = building(5, "house", 0, 0);
  const parts = (upgrading: boolean, starving: boolean): number =>
    buildingActor({ ...home, upgrading }, { ...NEW_TOWN, starving }).parts.length;
  expect([parts(false, false), parts(true, false), parts(false, true)]).toEqual([2, 4, 1]);
});

test("the wall around the town follows the Wall's level", () => {
  const walled = (level: number): Town => ({ ...NEW_TOWN, buildings: [building(5, "wall", 0, 0, level)] });
  expect([NEW_TOWN, walled(1), walled(4), walled(10)].map(rampartOf)).toEqual(["fence", 0, 1, 2]);
});

for (const canvas of [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
]) {
  test(`the first view at ${canvas.width}×${canvas.height} shows a new town's every cell`, () => {
    const uncovered = { left: 0, top: 56, right: canvas.width, bottom: canvas.height - 90 };
    const camera = openingCamera(NEW_TOWN, canvas, uncovered);
    const shown = enclose(NEW_TOWN.buildings.flatMap(cornersOf).map((at) => toCanvas(camera, canvas, at)));
    expect(shown.left).toBeGreaterThanOrEqual(uncovered.left);
    expect(shown.top).toBeGreaterThanOrEqual(uncovered.top);
    expect(shown.right).toBeLessThanOrEqual(uncovered.right);
    expect(shown.bottom).toBeLessThanOrEqual(uncovered.bottom);
  });
}

test("a town, new or grown, opens on an upright phone with the sky above its Town Hall", () => {
  const canvas = { width: 390, height: 844 };
  const uncovered = { left: 0, top: 151, right: 390, bottom: 626 };
  for (const town of TOWNS) {
    const camera = openingCamera(town, canvas, uncovered);
    const hall = enclose(cornersOf(HALL).map((at) => toCanvas(camera, canvas, at)));
    expect(toCanvas(camera, canvas, { x: 0, y: HORIZON }).y).toBeGreaterThan(uncovered.top + 64);
    expect(common(hall, uncovered)).toEqual(hall);
  }
});
