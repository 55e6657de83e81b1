import { expect, test } from "@playwright/test";
import FakeTimers from "@sinonjs/fake-timers";
import type { AlertTopic } from "../../src/base/api/types.ts";
import { chance } from "../../src/base/art/chance.ts";
import { type Call, Election, RETRY_MS, SETTLE_MS } from "../../src/device/alerts/election.ts";
import { isWanted } from "../../src/device/alerts/wishes.ts";

/** Plays eight tabs on a clock of its own, with lots drawn from the seed. Gives the tab that watched first. */
function elect(seed: number): number {
  const starts: number[] = [];
  const watching = new Set<number>();
  const crashed = new Set<number>();
  const tabs: Election[] = Array.from({ length: 8 }, (_, own) => {
    const callOut = (call: Call) => {
      for (const [other, tab] of tabs.entries()) {
        if (other !== own && !crashed.has(own)) setTimeout(() => tab.hear(call));
      }
    };
    return new Election(callOut, () => {
      starts.push(own);
      watching.add(own);
      return () => watching.delete(own);
    });
  });
  const clock = FakeTimers.install({ toFake: ["setTimeout", "clearTimeout"] });
  const { random } = Math;
  let draws = 0;
  Math.random = () => chance(seed, draws++);
  function watchersAfter(ms: number): number[] {
    clock.tick(ms);
    return [...watching];
  }
  try {
    for (const tab of tabs) tab.enter(false);
    const [first = -1, ...rivals] = watchersAfter(2 * SETTLE_MS);
    expect(rivals).toEqual([]);
    const other = (first + 1) % tabs.length;
    tabs[other]?.enter(true);
    expect(watchersAfter(2 * SETTLE_MS)).toEqual([]);
    tabs[other]?.enter(false);
    expect(watchersAfter(2 * SETTLE_MS)).toEqual([other]);
    tabs[other]?.leave();
    expect(watchersAfter(2 * SETTLE_MS)).toEqual([first]);
    expect(starts).toEqual([first, other, first]);

    crashed.add(first);
    tabs[first]?.leave();
    expect(watchersAfter(2 * SETTLE_MS)).toEqual([]);
    expect(watchersAfter(RETRY_MS)).toHaveLength(1);
    return first;
  } finally {
    Math.random = random;
    clock.uninstall();
  }
}

test("one hidden tab keeps watch, none while a tab is seen, and another after a crash", () => {
  const firsts = Array.from({ length: 64 }, (_, seed) => elect(seed));
  expect(new Set(firsts).size).toBe(8);
});

test("a tab keeps the quiet hours as the server does, across midnight too", () => {
  const wantedAt = (topic: AlertTopic, from: number, until: number, wake = true) =>
    [0, 6, 7, 12, 22, 23].filter((hour) =>
      isWanted({ off: ["home"], quiet: true, from, until, wake }, topic, hour * 60),
    );
  expect(wantedAt("letter", 23 * 60, 7 * 60)).toEqual([7, 12, 22]);
  expect(wantedAt("letter", 7 * 60, 23 * 60)).toEqual([0, 6, 23]);
  expect(wantedAt("raid", 23 * 60, 7 * 60)).toHaveLength(6);
  expect(wantedAt("raid", 23 * 60, 7 * 60, false)).toEqual([7, 12, 22]);
  expect(wantedAt("home", 0, 0)).toEqual([]);
});
