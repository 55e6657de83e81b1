import { expect, test } from "@playwright/test";
import type { March } from "../../src/base/api/types.ts";
import { tileToPicture } from "../../src/base/art/map/grid.ts";
import { enclose } from "../../src/base/canvas/geometry.ts";
import { pathData } from "../../src/base/canvas/shapes.ts";
import { type Armies, cuesBetween } from "../../src/war/map/cues.ts";
import type { Road } from "../../src/war/map/roads.ts";
import { trailOf } from "../../src/war/map/trails.ts";

const OUT: March = {
  ...{ id: 1, mission: "attack", state: "outbound", x: 20, y: 10, target: { kind: "camp" } },
  ...{ troops: { infantry: 5 }, cargo: {}, since: 0, arrives_at: 100, seconds: 100 },
};
const back = (reason: March["reason"] & string): March => ({
  ...OUT,
  state: "returning",
  reason,
  arrives_at: 200,
});
const at = (now: number, ...marches: March[]): Armies => ({ now, x: 10, y: 10, marches, incoming: [] });
const cues = (before: Armies, after: Armies) =>
  cuesBetween(before, after).map(({ kind, x }) => `${kind} at ${x}`);

test("an army leaves, fights and comes home, each with its cue", () => {
  expect(cues(at(0), at(0, OUT))).toEqual(["departure at 10"]);
  expect(cues(at(0, OUT), at(50, OUT))).toEqual([]);
  expect(cues(at(50, OUT), at(100, back("fought")))).toEqual(["battle at 20"]);
  expect(cues(at(50, OUT), at(100))).toEqual(["battle at 20"]);
  expect(cues(at(100, back("fought")), at(200))).toEqual(["arrival at 10"]);
  const foe = {
    from: "Tugarin",
    player: 2,
    x: 0,
    y: 0,
    mission: "attack",
    since: 0,
    arrives_at: 100,
  } as const;
  expect(cues({ ...at(50), incoming: [foe] }, at(100))).toEqual(["battle at 10"]);
  expect(cues({ ...at(50), incoming: [foe] }, at(60))).toEqual([]);
});

test("an army that is recalled, or finds the camp empty, shows no battle", () => {
  expect(cues(at(50, OUT), at(100, back("recalled")))).toEqual([]);
  expect(cues(at(50, OUT), at(100, back("camp_empty")))).toEqual(["arrival at 20"]);
});

const ROAD: Road = {
  ...{ side: "own", from: { x: 0, y: 0 }, at: { x: 0, y: 0 }, to: { x: 16_000, y: 0 } },
  ...{ moving: true, endsAt: 100 },
};
const around = (x: number) => enclose([tileToPicture({ x, y: 0 })], 170);

test("roads differ by shape, and not by colour alone", () => {
  const roads: Road[] = [
    ROAD,
    { ...ROAD, march: back("fought") },
    { ...ROAD, side: "friend" },
    { ...ROAD, side: "foe" },
  ];
  const outlines = roads.map((road) => trailOf(road, around(0)).mark.shapes.map(pathData).join());
  expect(new Set(outlines).size).toBe(4);
});

test("a long road has marks across any view of it, and none behind the army or out of sight", () => {
  const marks = (x: number, road = ROAD) => trailOf(road, around(x)).places.length;
  expect([marks(8000), marks(-50), marks(16_050)]).toEqual([22, 0, 0]);
  expect(marks(100, { ...ROAD, at: { x: 200, y: 0 } })).toBe(0);
});
