import { expect, test } from "@playwright/test";
import type { Charter } from "../../src/base/api/types.ts";
import { SIGNS } from "../../src/base/art/veche/signs.ts";
import { sprite, toSvg } from "../../src/base/canvas/shapes.ts";
import { bells, newcomers, placeSigns } from "../../src/town/scene/customs.ts";
import { intersect } from "../../src/town/scene/placement.ts";
import { layRoads } from "../../src/town/scene/roads.ts";
import { squareOf } from "../../src/town/scene/square.ts";
import { NEW_TOWN } from "./town-fixtures.ts";

const CHARTERS = Object.keys(SIGNS) as Charter[];

test("each charter has a picture of its own", () => {
  const pictures = CHARTERS.map((charter) => toSvg(sprite(SIGNS[charter]())));
  expect(new Set(pictures).size).toBe(CHARTERS.length);
  expect(pictures.filter((picture) => /NaN|undefined|Infinity/.test(picture))).toEqual([]);
});

test("signs stand on free cells, and stay put when a later charter is taken", () => {
  const roads = layRoads(NEW_TOWN);
  const square = squareOf(NEW_TOWN, roads);
  const signsOf = (count: number) =>
    placeSigns({ ...NEW_TOWN, charters: CHARTERS.slice(0, count) }, roads, square);
  const signs = signsOf(4);
  expect(signs.map(({ charter }) => charter)).toEqual(CHARTERS.slice(0, 4));
  expect(signs.slice(0, 3)).toEqual(signsOf(3));
  const places = [...NEW_TOWN.buildings, ...signs, ...(square ? [square] : [])];
  for (const sign of signs) expect(places.filter((place) => intersect(place, sign))).toEqual([sign]);
});

test("a figure waits at the gate for every three newcomers, and the bell rings only for an open veche", () => {
  expect([0, 1, 4, 500].map((atGate) => newcomers({ ...NEW_TOWN, atGate }).length)).toEqual([0, 1, 2, 8]);
  expect([false, true].map((vecheMeets) => bells({ ...NEW_TOWN, vecheMeets }).length)).toEqual([0, 1]);
});
