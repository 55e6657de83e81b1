import { expect, test } from "@playwright/test";
import type { Caravan, March, Rally } from "../../src/base/api/types.ts";
import { language } from "../../src/base/i18n/language.ts";
import { rulerName, transliterate } from "../../src/base/i18n/names.ts";
import { matesRoads, roadsOf } from "../../src/war/map/roads.ts";

const HOME = { x: 10, y: 10, marches: [], incoming: [] };
const MARCH = { id: 1, mission: "attack", x: 20, y: 10, troops: {}, cargo: {}, seconds: 100 } as const;

function placeAt(time: number, state: March["state"], since: number, arrives_at: number) {
  const march: March = { ...MARCH, target: { kind: "camp" }, state, since, arrives_at };
  return roadsOf({ ...HOME, marches: [march] }, time)[0]?.at.x;
}

test("an army walks its road and stops at the end, even if the server's word is late", () => {
  expect([0, 25, 100, 500].map((time) => placeAt(time, "outbound", 0, 100))).toEqual([10, 12.5, 20, 20]);
  expect(placeAt(300, "gathering", 100, 9000)).toBe(20);
});

test("a recalled army turns round where it is", () => {
  expect([25, 40, 50].map((time) => placeAt(time, "returning", 25, 50))).toEqual([12.5, 11, 10]);
});

test("an enemy comes from its own city", () => {
  const army = { from: "", player: 2, x: 10, y: 30, mission: "attack", since: 100, arrives_at: 300 } as const;
  expect(roadsOf({ ...HOME, incoming: [army] }, 250)).toMatchObject([{ side: "foe", at: { x: 10, y: 15 } }]);
});

test("a mate's aid is not drawn as an enemy", () => {
  const army = { from: "", player: 2, x: 10, y: 30, since: 100, arrives_at: 300 };
  const incoming = (["reinforce", "transport"] as const).map((mission) => ({ ...army, mission }));
  expect(roadsOf({ ...HOME, incoming }, 250).map(({ side }) => side)).toEqual(["friend", "friend"]);
});

test("a mate's army walks to its rally and halts before the target, and one's own is not drawn twice", () => {
  const army = { name: "", march: 1, troops: {}, from: { x: 0, y: 10 }, since: 0, seconds: 100 };
  const armies = [1, 2].map((player) => ({ ...army, player }));
  const rally: Rally = {
    march: 1,
    player: 1,
    x: 20,
    y: 10,
    target: { kind: "camp" },
    since: 0,
    arrives_at: 900,
    troops: {},
    armies,
    room: 6,
    joined: true,
  };
  expect(matesRoads([rally], 1, 50)).toMatchObject([{ side: "friend", at: { x: 10, y: 10 }, moving: true }]);
  expect(matesRoads([rally], 1, 500)).toMatchObject([{ at: { x: expect.closeTo(18.7) }, moving: false }]);
});

test("Russian is spelled in Latin letters", () => {
  expect(
    ["Ярун Весёлый", "Ерёма Щедрый", "Радослав Удалой", "Илья-ЖУК 2", "Васильев"].map(transliterate),
  ).toEqual(["Yarun Vesyoly", "Yeryoma Shchedry", "Radoslav Udaloy", "Ilya-ZHUK 2", "Vasilyev"]);
  expect(transliterate("абвгдеёжзийклмнопрстуфхцчшщъыьэюя")).toBe(
    "abvgdeyozhziyklmnoprstufkhtschshshchyeyuya",
  );
});

test("only a neighbour's name is transliterated, and not for a reader of Russian", () => {
  expect([rulerName("Нежата", true), rulerName("Нежата", false)]).toEqual(["Nezhata", "Нежата"]);
  language.value = "ru";
  const inRussian = rulerName("Нежата", true);
  language.value = "en";
  expect(inRussian).toBe("Нежата");
});

test("a trade has a caravan going each way, and they pass each other", () => {
  const caravans = [{ x: HOME.x, y: HOME.y + 8, since: 100, arrives_at: 500 } as Caravan];
  expect(roadsOf({ ...HOME, caravans }, 200).map(({ at }) => at)).toEqual([
    { x: HOME.x - 0.25, y: HOME.y + 2 },
    { x: HOME.x + 0.25, y: HOME.y + 6 },
  ]);
});
