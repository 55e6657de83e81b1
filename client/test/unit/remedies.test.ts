import { expect, test } from "@playwright/test";
import type { City, Code, MapObject, Rules } from "../../src/base/api/types.ts";
import { language } from "../../src/base/i18n/language.ts";
import { explain } from "../../src/base/i18n/refusals.ts";
import { REMEDIES, wayOut } from "../../src/base/shortcuts/remedies.ts";
import { panel } from "../../src/base/state/panel.ts";
import { snapshot } from "../../src/base/state/realm.ts";
import type { Forward } from "../../src/base/ui/button.tsx";
import { obstacleOf } from "../../src/war/map/missions.ts";
import { FEATURES } from "../support/features.ts";

const CODES = [REMEDIES, ...FEATURES.map(({ refusals = {} }) => refusals)].flatMap(Object.keys) as Code[];

function found(differences: object = {}): void {
  const city = {
    now: 0,
    town_hall_level: 3,
    buildings: [
      { id: 1, type: "town_hall", level: 3 },
      { id: 2, type: "barracks", level: 1 },
      { id: 3, type: "house", level: 1 },
    ],
    population: { total: 300, housing_cap: 300 },
    ...differences,
  };
  snapshot.value = { city: city as City, rules: { speed: 1, constants: {} } as Rules, receivedAt: 0 };
}

/** The panel that it opens. */
function follow(way: Forward): unknown {
  if (typeof way === "string") return way;
  way.go();
  return panel.value;
}

test.beforeEach(() => found());
test.afterEach(() => {
  language.value = "en";
  snapshot.value = null;
  panel.value = null;
});

test("a refusal leads somewhere or says how long to wait, in both languages, even with no particulars", () => {
  for (const tongue of ["en", "ru"] as const) {
    language.value = tongue;
    for (const code of CODES) {
      const way = wayOut({ code });
      const saysHowLong = /\b37\s/.test(explain({ code, available_at: 37 * 60 }));
      if (typeof way === "object") expect(way.label, code).toMatch(/^\p{Lu}/u);
      else expect(saysHowLong, code).toBe(way === "wait");
    }
    expect(explain({ code: "too_late", limit: 37 * 60 })).toMatch(/\b37\s/);
  }
});

test("a building of which there can be no more leads to the one that stands", () => {
  const cause = { code: "too_many", type: "barracks" } as const;
  expect(follow(wayOut({ ...cause, limit: 1 }))).toEqual({ kind: "building", id: 2 });
  expect(follow(wayOut({ ...cause, town_hall_level: 5 }))).toEqual({ kind: "building", id: 1 });
});

test("too few people leads to a House only while housing is what holds them back", () => {
  expect(follow(wayOut({ code: "not_enough_people" }))).toEqual({ kind: "building", id: 3 });
  found({ population: { total: 299, housing_cap: 300 } });
  expect(follow(wayOut({ code: "not_enough_people" }))).toEqual({ kind: "people" });
});

test("aid waits for the later of two protections, and leads to whichever Town Hall is too low", () => {
  const mate: MapObject = { kind: "city", x: 1, y: 1, player: 7, protected_until: 37 * 60, missions: [] };
  expect(obstacleOf(mate, "transport", { code: "protected", available_at: 60 })).toEqual({
    reason: expect.stringMatching(/\b37\smin/),
    way: "wait",
  });
  const needing = (town_hall_level: number) =>
    follow(obstacleOf(mate, "reinforce", { code: "town_hall_too_low", town_hall_level }).way);
  expect(needing(4)).toEqual({ kind: "building", id: 1 });
  expect(needing(3)).toEqual({ kind: "conversation", player: 7 });
});
