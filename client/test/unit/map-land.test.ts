import { expect, test } from "@playwright/test";
import type { MapObject, Terrain } from "../../src/base/api/types.ts";
import { outlinesOf, shareOf } from "../../src/base/art/map/fields.ts";
import { tilesIn, tileToPicture } from "../../src/base/art/map/grid.ts";
import { insidePolygon } from "../../src/base/canvas/geometry.ts";
import { Atlas, type Square } from "../../src/war/map/atlas.ts";
import { Clearings } from "../../src/war/map/clearings.ts";
import { landmarkAt } from "../../src/war/map/picking.ts";
import { mendRivers } from "../../src/war/map/rivers.ts";
import { Survey } from "../../src/war/map/survey.ts";

const LETTERS = { meadow: ".", forest: "f", hills: "h", water: "w", unknown: "?" };

const landOf = (rows: string[]) =>
  mendRivers({ x: 10, y: 20, width: rows[0]?.length ?? 0, height: rows.length, tiles: rows.join("") });

function mended(rows: string[]): string[] {
  const land = landOf(rows);
  return rows.map((row, y) => [...row].map((_, x) => LETTERS[land(10 + x, 20 + y)]).join(""));
}

const around = (x: number, y: number, reach: number) => ({
  left: x - reach,
  top: y - reach,
  right: x + reach,
  bottom: y + reach,
});

test("a river is carried over the places that cut it, and a lake is whole", () => {
  expect(mended(["ww.ww...ww"])).toEqual(["wwwwwwwwww"]);
  expect(mended(["www", "w.w", "www"])).toEqual(["www", "www", "www"]);
  expect(mended(["ww.f", "ffwf", "ffwf"])).toEqual(["wwwf", "ffwf", "ffwf"]);
});

test("no other land is flooded", () => {
  for (const rows of [["ww....ww"], ["wwfww"], ["ww..", ".ww.", "..ww"]]) expect(mended(rows)).toEqual(rows);
  expect(landOf(["w"])(11, 20)).toBe("unknown");
});

test("a river one tile wide is drawn in one piece, with dry banks", () => {
  const land = landOf(["ww......", ".ww.....", "..ww....", "...wwww.", "......w."]);
  const { verbs, points } = outlinesOf(shareOf(land, "water"), around(14, 22, 6))(0.38);
  expect(verbs.filter((verb) => verb === "M")).toHaveLength(1);
  expect(insidePolygon(points, tileToPicture({ x: 12.5, y: 22 }))).toBe(true);
  expect(insidePolygon(points, tileToPicture({ x: 15, y: 21 }))).toBe(false);
});

test("the atlas covers any map to its edges, asking once for each square and only on the map", async () => {
  for (const size of [16, 53, 130]) {
    const asked: Square[] = [];
    const atlas = new Atlas(size, async (square): Promise<Terrain> => {
      asked.push(square);
      const [x, y] = [Math.max(square.x - square.radius, 0), Math.max(square.y - square.radius, 0)];
      const width = Math.min(square.x + square.radius + 1, size) - x;
      const height = Math.min(square.y + square.radius + 1, size) - y;
      return { x, y, width, height, tiles: "f".repeat(width * height) };
    });
    const whole = { left: 0, top: 0, right: size - 1, bottom: size - 1 };
    expect(atlas.covers(whole)).toBe(false);
    await atlas.load(around(0, 0, 1000));
    const count = asked.length;
    await atlas.load(whole);
    expect(asked).toHaveLength(count);
    expect(asked.filter(({ x, y, radius }) => x >= size || y >= size || radius > 32)).toEqual([]);
    expect(tilesIn(whole).filter(({ x, y }) => atlas.land(x, y) !== "forest")).toEqual([]);
    expect([atlas.land(-1, 0), atlas.land(0, size)]).toEqual(["water", "water"]);
  }
});

test("a survey serves a short pan, and any view once it is fetched for", async () => {
  const survey = new Survey(256, async () => [{ kind: "camp", x: 1, y: 1, back_at: 50, missions: [] }]);
  await survey.load(around(100, 100, 6));
  expect([5, 20].map((by) => survey.covers(around(100 + by, 100, 6)))).toEqual([true, false]);
  for (const view of [around(0, 255, 9), around(128, 128, 60), { left: 3, top: 3, right: 68, bottom: 8 }]) {
    await survey.load(view);
    expect(survey.covers(view)).toBe(true);
  }
  expect([49, 50].map((time) => survey.isOverdue(time))).toEqual([false, true]);
});

test("a survey leaves out the lairs that the player may not attack, and nothing else", async () => {
  const survey = new Survey(256, async () => [
    { kind: "lair", x: 1, y: 1, missions: [] },
    { kind: "lair", x: 2, y: 1, missions: ["attack"] },
    { kind: "camp", x: 3, y: 1, missions: [] },
  ]);
  await survey.load(around(2, 2, 6));
  expect(survey.landmarks.map(({ x }) => x)).toEqual([2, 3]);
});

test("a tap takes the nearer landmark, and reaches farther on a small map", () => {
  const camp: MapObject = { kind: "camp", x: 5, y: 5, missions: [] };
  const node: MapObject = { kind: "node", x: 6, y: 5, missions: [] };
  const tap = (x: number, scale: number) => landmarkAt([camp, node], tileToPicture({ x, y: 5 }), scale);
  expect([tap(5.45, 1), tap(5.55, 1), tap(4.2, 1), tap(4.2, 0.36)]).toEqual([camp, node, undefined, camp]);
});

test("ground is baked again only for a landmark that it was baked without", () => {
  const clearings = new Clearings();
  const camp: MapObject = { kind: "camp", x: 5, y: 5, missions: [] };
  const city: MapObject = { kind: "city", x: 30, y: 30, missions: [] };
  expect(clearings.learn([city])).toEqual([city]);
  expect(clearings.learn([camp, city])).toEqual([camp]);
  expect(clearings.learn([camp])).toEqual([]);
  expect([5.4, 6].map((x) => clearings.isFree(tileToPicture({ x, y: 5 })))).toEqual([false, true]);
});
