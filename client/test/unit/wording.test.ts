import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { readCount } from "../../src/base/i18n/counts.ts";
import { compact, duration, percent, signed, signedPercent } from "../../src/base/i18n/format.ts";
import { guessLanguage, language } from "../../src/base/i18n/language.ts";
import { circleName } from "../../src/base/i18n/names.ts";
import { explain } from "../../src/base/i18n/refusals.ts";
import { goodsInWords, words } from "../../src/base/i18n/words.ts";

const plain = (text: string) => text.replace(/\s/g, " ");

test.afterEach(() => {
  language.value = "en";
});

test("Russian counts take the right one of three forms", () => {
  language.value = "ru";
  expect([0, 1, 2, 5, 11, 12, 21, 22, 111, 1001].map((count) => plain(words().soldiers(count)))).toEqual([
    ...["0 воинов", "1 воин", "2 воина", "5 воинов", "11 воинов", "12 воинов"],
    ...["21 воин", "22 воина", "111 воинов", "1 001 воин"],
  ]);
  expect(plain(goodsInWords({ crystals: 3, wood: 100, gold: 0 }))).toBe("100 дерева и 3 кристалла");
});

test("English counts take one of two", () => {
  expect([0, 1, 21].map((count) => plain(words().troopCount.archer(count)))).toEqual([
    "0 archers",
    "1 archer",
    "21 archers",
  ]);
});

test("a short number never shows more than there is", () => {
  expect([9999, 10_000, 12_499, 99_999, 999_999, 1_250_000].map(compact)).toEqual([
    "9,999",
    "10k",
    "12.4k",
    "99.9k",
    "999k",
    "1.2M",
  ]);
});

test("a duration has two units at most, and nothing unfinished reads as zero", () => {
  expect([-5, 0.2, 60, 3661, 86_459, 90_000].map((seconds) => plain(duration(seconds)))).toEqual([
    "0 s",
    "1 s",
    "1 min",
    "1 h 1 min",
    "1 d",
    "1 d 1 h",
  ]);
});

test("signs and shares", () => {
  expect([7, -0.004, -33.5].map(signed)).toEqual(["+7", "0", "−33.5"]);
  expect([0.08, 1000 / 1001, 1].map(percent)).toEqual(["8%", "99.9%", "100%"]);
});

test("the language is the first that the game speaks", () => {
  expect(guessLanguage(["", "de-DE", "RU-by", "en"])).toBe("ru");
  expect(guessLanguage(["constructor", "fr"])).toBe("en");
});

test("a refusal names its cause, even one that is newer than the client", () => {
  expect(plain(explain({ code: "not_enough", missing: { wood: 40, stone: 1 } }))).toBe(
    "Short of 40 wood and 1 stone.",
  );
  expect(explain({ code: "barracks_too_low", barracks_level: 4 })).toBe("Needs Barracks level 4.");
  expect(explain({ code: "from_the_future" as "internal" })).toContain("from_the_future");
});

test("Russian writes shares as its own typography does", () => {
  language.value = "ru";
  expect([percent(0.125), signedPercent(-0.0347), signedPercent(0.00001)].map(plain)).toEqual([
    "12,5 %",
    "−3,47 %",
    "0 %",
  ]);
});

test("a refusal that comes with a limit names it in both languages", () => {
  const codes = [
    "too_many",
    "queue_full",
    "not_enough_people",
    "not_enough_troops",
    "too_many_soldiers",
    "no_slot",
    "too_heavy",
    "too_small",
    "circle_full",
    "too_long",
  ] as const;
  for (const tongue of ["en", "ru"] as const) {
    language.value = tongue;
    for (const code of codes) expect(explain({ code, limit: 37 }), code).toContain("37");
  }
});

test("a pasted count keeps its whole part, with the language's own mark for thousands", () => {
  const typed = ["1.5", "1,5", "1,500", "1\u00a0500", " 12 archers", "−7", ".5", "", "3 or 4"];
  language.value = "en";
  expect(typed.map(readCount)).toEqual([1, 1, 1500, 1500, 12, -7, 0, 0, 3]);
  language.value = "ru";
  expect(typed.map(readCount)).toEqual([1, 1, 1, 1500, 12, -7, 0, 0, 3]);
});

test("every name that a neighbour gives a Circle has an English one, and people's names stay", () => {
  const source = readFileSync(new URL("../../../src/modules/bots/names.c", import.meta.url), "utf8");
  const names = /fellowships\[\] = \{([^}]+)/.exec(source)?.[1]?.match(/(?<=")[^",]+(?=",)/g) ?? [];
  expect(names.length).toBeGreaterThan(10);
  language.value = "en";
  for (const name of names) expect(circleName(`${name} 2`)).toMatch(/^[A-Za-z' ]+ 2$/);
  expect(circleName("Застава 2")).toBe("Застава 2");
  language.value = "ru";
  expect(names.map(circleName)).toEqual(names);
});
