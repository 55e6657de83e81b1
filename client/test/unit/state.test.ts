import { expect, test } from "@playwright/test";
import type { MarchReport, Report, Stock } from "../../src/base/api/types.ts";
import { coalesce } from "../../src/base/state/coalesce.ts";
import { amountAfter, HOUR, outlook } from "../../src/base/state/counting.ts";
import { missedIn } from "../../src/war/mail/homecomings.ts";
import { outcomeOf } from "../../src/war/words/summary.ts";

const stock = (amount: number, per_hour: number, fraction = 0): Stock => ({
  amount,
  fraction,
  cap: 1000,
  per_hour,
});

test("a stock counts on from its fraction, between nothing and its cap", () => {
  expect(amountAfter(stock(10, 1, 0.5), HOUR / 2 - 1)).toBe(10);
  expect(amountAfter(stock(10, 1, 0.5), HOUR / 2)).toBe(11);
  expect(amountAfter(stock(990, 40), HOUR)).toBe(1000);
  expect(amountAfter(stock(1200, 40), HOUR)).toBe(1200);
  expect(amountAfter(stock(10, -33), HOUR)).toBe(0);
});

test("a stock's outlook gives the time to full or empty", () => {
  expect(outlook(stock(900, 40), HOUR)).toEqual({ kind: "filling", seconds: 1.5 * HOUR });
  expect(outlook(stock(66, -33), 0)).toEqual({ kind: "draining", seconds: 2 * HOUR });
  expect(outlook(stock(66, -33), 2 * HOUR).kind).toBe("empty");
  expect(outlook(stock(900, 40), 3 * HOUR).kind).toBe("full");
  expect(outlook(stock(20, 0), HOUR).kind).toBe("steady");
});

test("calls made during a run share the next one, even after a failure", async () => {
  const endings: ((error: Error) => void)[] = [];
  const run = coalesce(() => new Promise((_, reject) => endings.push(reject)));
  const first = run();
  await expect.poll(() => endings.length).toBe(1);
  const [second, third] = [run(), run()];
  expect(second).toBe(third);
  expect(endings).toHaveLength(1);
  endings[0]?.(new Error("offline"));
  await expect(first).rejects.toThrow("offline");
  await expect.poll(() => endings.length).toBe(2);
});

test("a battle reads differently from each side", () => {
  const won = (winner: string) =>
    [1, 2, 3].map((owner) =>
      outcomeOf({
        kind: "battle",
        owner,
        attacker: 1,
        target: { player: 2 },
        battle: { winner },
      } as MarchReport),
    );
  expect(won("attacker")).toEqual(["victory", "sacked", "mate_sacked"]);
  expect(won("defender")).toEqual(["defeat", "held", "mate_held"]);
});

test("missed homecomings are those since the last one shown or, in a new browser, the unread", () => {
  const reports = [
    { march: 4, target: {}, read: false },
    { march: 3, target: {}, read: true, home: { at: 300 } },
    { march: 2, target: {}, read: false, home: { at: 200 } },
  ] as Report[];
  expect(missedIn(reports, 200).map(({ march }) => march)).toEqual([3]);
  expect(missedIn(reports, undefined).map(({ march }) => march)).toEqual([2]);
});
