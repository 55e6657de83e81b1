import { expect, test } from "@playwright/test";
import { minus } from "../../src/base/canvas/geometry.ts";
import { Motions } from "../../src/base/canvas/motions.ts";
import { covers } from "../../src/base/canvas/shapes.ts";
import type { TownBuilding, TownState } from "../../src/base/scenes/town.ts";
import { buildingActor } from "../../src/town/scene/cast.ts";
import { CUE_LENGTHS, type Cue, cuesBetween, heightIn } from "../../src/town/scene/cues.ts";
import { buildingModel, recruitReel } from "../../src/town/scene/models.ts";
import { badgePoint, badgePoints } from "../../src/town/scene/picking.ts";
import { fits } from "../../src/town/scene/placement.ts";
import { gridToPicture } from "../../src/town/scene/projection.ts";
import { layRoads } from "../../src/town/scene/roads.ts";
import { idlers, squareOf } from "../../src/town/scene/square.ts";
import { building, crowdedTown, FARM, HALL, NEW_TOWN } from "./town-fixtures.ts";

const showing = (buildings: TownBuilding[], selected: number | null = null): TownState => ({
  town: { ...NEW_TOWN, buildings },
  buildMode: false,
  ghost: null,
  selected,
});

test("each thing that happens to a building has its cue, and a change of workers has none", () => {
  const cues = (after: TownState, before = showing([FARM])): string[] =>
    cuesBetween(before, after).map(({ kind, building }) => `${kind} at ${building.x}`);
  expect(cues(showing([FARM, building(9, "house", 2, 2)]))).toEqual(["placed at 2"]);
  expect(cues(showing([{ ...FARM, x: 4 }]))).toEqual(["vacated at 10", "placed at 4"]);
  expect(cues(showing([{ ...FARM, upgrading: true }]))).toEqual(["begun at 10"]);
  expect(cues(showing([{ ...FARM, level: 2, upgrading: true }]))).toEqual(["finished at 10"]);
  expect(cues(showing([]))).toEqual(["demolished at 10"]);
  expect(cues(showing([FARM], FARM.id))).toEqual(["tapped at 10"]);
  expect(cues(showing([{ ...FARM, staffed: 1 }], FARM.id), showing([FARM], FARM.id))).toEqual([]);
});

test("a motion runs its length and leaves the building as it was; with motion off it is dropped", () => {
  const cue: Cue = { kind: "placed", building: FARM };
  const motions = new Motions<Cue>(CUE_LENGTHS);
  const shares = (now: number, motion = true) => motions.at({ now, motion }).map(({ share }) => share);
  motions.start([cue], 0);
  expect([shares(0), shares(CUE_LENGTHS.placed / 2), shares(CUE_LENGTHS.placed)]).toEqual([[0], [0.5], []]);
  expect([0, 1].map((share) => heightIn({ cue, share }))).toEqual([1, 1]);
  motions.start([cue], 0);
  expect([shares(1, false), shares(2)]).toEqual([[], []]);
});

test("the square lies on free cells, fills with the idle, and is left out of a full town", () => {
  for (const town of [NEW_TOWN, crowdedTown(1), crowdedTown(2)]) {
    const square = squareOf(town, layRoads(town));
    if (!square) throw new Error("The town has no square");
    expect(fits(town, square)).toBe(true);
    expect([0, 1, 100, 5000].map((idle) => idlers(idle, square).length)).toEqual([0, 1, 4, 8]);
  }
  const full = { ...NEW_TOWN, grid: { width: 6, height: 6 }, buildings: [{ ...HALL, x: 1, y: 1 }] };
  expect(squareOf(full, [])).toBeNull();
});

test("recruits drill before the Barracks, and nobody shares a post", () => {
  const drill = (type: "barracks" | "farm", recruits: number) =>
    buildingActor(building(5, type, 0, 0), { ...NEW_TOWN, soldiers: 500, recruits }).parts;
  const drilling = (parts: ReturnType<typeof drill>) =>
    parts.filter(({ reel }) => reel === recruitReel()).length;
  expect([0, 1, 10, 900].map((recruits) => drilling(drill("barracks", recruits)))).toEqual([0, 1, 2, 4]);
  expect(drilling(drill("farm", 10))).toBe(0);
  const posts = drill("barracks", 900).map(({ at }) => `${at.x},${at.y}`);
  expect(new Set(posts).size).toBe(posts.length);
});

test("a badge slides out from behind a nearer building", () => {
  const [far, near] = [building(1, "quarry", 0, 0), building(2, "house", 3, 3)];
  const isCovered = (at = badgePoint(far)) =>
    covers(buildingModel(near, 2).body, minus(at, gridToPicture(near)));
  const badges = badgePoints({ ...NEW_TOWN, buildings: [far, near] });
  expect([isCovered(), isCovered(badges.get(far.id))]).toEqual([true, false]);
  expect(badges.get(near.id)).toEqual(badgePoint(near));
});
