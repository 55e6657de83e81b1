import { expect, test } from "@playwright/test";
import FakeTimers from "@sinonjs/fake-timers";
import type { City } from "../../src/base/api/types.ts";
import { chance } from "../../src/base/art/chance.ts";
import { AlertLog } from "../../src/device/alerts/alerts.ts";
import { type Call, Election, RETRY_MS, SETTLE_MS } from "../../src/device/alerts/election.ts";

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

test("each attack and each return is news once, and a fallen army is no return", () => {
  const city = (marches: Record<number, string>, ...missions: string[]) =>
    ({
      marches: Object.entries(marches).map(([id, state]) => ({ id: Number(id), state })),
      incoming: missions.map((mission, since) => ({ player: 2, mission, since, arrives_at: 900 })),
    }) as City;
  const log = new AlertLog(1);
  const read = (view: City) => {
    const { attacks, home } = log.read(view);
    return [attacks.length, home];
  };
  expect(read(city({ 1: "returning", 2: "outbound", 3: "outbound" }, "attack", "reinforce"))).toEqual([1, 0]);
  expect(read(city({ 1: "returning", 3: "outbound" }, "attack", "reinforce"))).toEqual([0, 0]);
  log.noteReturn(3);
  expect(read(city({}, "attack", "reinforce", "attack"))).toEqual([1, 2]);
  expect(read(city({}))).toEqual([0, 0]);
});
