import { expect, test } from "@playwright/test";
import type { Quest } from "../../src/api/types.ts";
import { language } from "../../src/i18n/language.ts";
import { currentQuest } from "../../src/quests/errand.ts";
import { titleOf } from "../../src/quests/wording.ts";

const quest = (terms: Partial<Quest>): Quest => ({
  ...{ id: "any", goal: "train", amount: 1, reward: {}, progress: 0, done: false, claimed: false },
  ...terms,
});

test("the current quest is one that is done, or else the first unclaimed", () => {
  const [paid, first, done] = [quest({ done: true, claimed: true }), quest({}), quest({ done: true })];
  expect(currentQuest([paid, first, done])).toBe(done);
  expect(currentQuest([paid, first, quest({})])).toBe(first);
  expect(currentQuest([paid])).toBeUndefined();
});

test("a Russian title declines its nouns", () => {
  language.value = "ru";
  const titles = [
    ...[1, 4, 5, 22].map((amount) => quest({ amount })),
    quest({ amount: 3, troop: "siege" }),
    quest({ goal: "build", building: "wall" }),
    quest({ goal: "workers", amount: 201 }),
  ].map((each) => titleOf(each).replace(/\s/g, " "));
  language.value = "en";
  expect(titles).toEqual([
    "Обучите 1 воина",
    "Обучите 4 воинов",
    "Обучите 5 воинов",
    "Обучите 22 воина",
    "Постройте 3 осадных орудия",
    "Постройте Стену",
    "Дайте работу 201 жителю",
  ]);
});
