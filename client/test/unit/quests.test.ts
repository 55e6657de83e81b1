import { expect, test } from "@playwright/test";
import { type City, type Quest, RESOURCES } from "../../src/base/api/types.ts";
import type { fetchView } from "../../src/base/api/views.ts";
import { language } from "../../src/base/i18n/language.ts";
import { Adviser, currentQuest } from "../../src/help/quests/task.ts";
import { titleOf } from "../../src/help/quests/wording.ts";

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

test("a price above a cap leads to the store that the realm's balance names", async () => {
  const resources = Object.fromEntries(RESOURCES.map((each) => [each, { amount: 900, cap: 1000 }]));
  const city = { orders: [], buildings: [], resources } as unknown as City;
  const views: Record<string, unknown> = {
    training: { refusal: { code: "not_enough", missing: { food: 101 } } },
    rules: { resources: { food: { store: "warehouse" } } },
    catalog: { buildings: [{ type: "granary" }, { type: "warehouse" }] },
  };
  const ask = (async (name: string) => views[name]) as typeof fetchView;
  const adviser = new Adviser(city, ask);
  expect(await adviser.taskFor(quest({}))).toEqual({ kind: "build", type: "warehouse" });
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
