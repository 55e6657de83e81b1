import { expect, test } from "@playwright/test";
import type { Code, CommandName, MapObject, Mission, Report } from "../../src/base/api/types.ts";
import { footingOf } from "../../src/base/art/map/index.ts";
import { install } from "../../src/base/features/registry.tsx";
import { commandTitle } from "../../src/base/i18n/intents.ts";
import { language } from "../../src/base/i18n/language.ts";
import { explain } from "../../src/base/i18n/refusals.ts";
import { wayOut } from "../../src/base/shortcuts/remedies.ts";
import { missionLook } from "../../src/war/map/mission-looks.ts";
import { iconOf, titleOf } from "../../src/war/words/places.ts";
import { summaryOf } from "../../src/war/words/summary.ts";
import { FEATURES } from "../support/features.ts";

/** Names that no server has. */
const CHAPEL = {
  code: "belfry_full" as Code,
  command: "cast" as CommandName,
  mission: "pilgrimage" as Mission,
  landmark: "den" as MapObject["kind"],
  report: "omen" as Report["kind"],
};

install([
  {
    refusals: { [CHAPEL.code]: { en: "No room.", ru: "Нет места.", remedy: "amend" } },
    commands: { [CHAPEL.command]: { en: "Casting", ru: "Литьё" } },
    missions: { [CHAPEL.mission]: { icon: "shield", words: () => ({ name: "Pilgrimage", order: "Go" }) } },
    landmarks: { [CHAPEL.landmark]: { icon: "horn", title: () => "Den", footing: { across: 7, up: 5 } } },
    reports: { [CHAPEL.report]: { summary: () => ({ title: "An omen" }) } },
  },
]);

test.afterEach(() => {
  language.value = "en";
});

test("a feature gives its own refusals and commands their words", () => {
  const words = () => [explain({ code: CHAPEL.code }), commandTitle(CHAPEL.command)];
  expect(words()).toEqual(["No room.", "Casting"]);
  language.value = "ru";
  expect(words()).toEqual(["Нет места.", "Литьё"]);
  expect(wayOut({ code: CHAPEL.code })).toBe("amend");
});

test("the map and the mail show a feature's mission, landmark and report", () => {
  const den = { kind: CHAPEL.landmark };
  expect([titleOf(den), iconOf(den), footingOf(den.kind).across]).toEqual(["Den", "horn", 7]);
  expect(missionLook(CHAPEL.mission).words().name).toBe("Pilgrimage");
  expect(summaryOf({ kind: CHAPEL.report } as Report).title).toBe("An omen");
});

test("no two features claim the same name", () => {
  const parts = [
    "panels",
    "buildings",
    "landmarks",
    "missions",
    "reports",
    "orders",
    "refusals",
    "commands",
    "guide",
  ] as const;
  const claims = FEATURES.flatMap((feature) =>
    parts.flatMap((part) => Object.keys(feature[part] ?? {}).map((name) => `${part}.${name}`)),
  );
  expect(claims).toContain("panels.building");
  expect(claims.filter((claim, index) => claims.indexOf(claim) !== index)).toEqual([]);
});
