import { expect, test } from "@playwright/test";
import { type Call, Election, SETTLE_MS } from "../../src/alerts/election.ts";
import { Chronicle } from "../../src/alerts/tidings.ts";
import { sleep } from "../../src/api/http.ts";
import type { City } from "../../src/api/types.ts";

test("one hidden tab keeps watch, and none while a tab is seen", async () => {
  const starts: number[] = [];
  const watching = new Set<number>();
  const tabs: Election[] = Array.from({ length: 8 }, (_, own) => {
    const callOut = (call: Call) => {
      for (const [other, tab] of tabs.entries()) if (other !== own) setTimeout(() => tab.hear(call));
    };
    return new Election(callOut, () => {
      starts.push(own);
      watching.add(own);
      return () => watching.delete(own);
    });
  });
  const watchers = () => sleep(2 * SETTLE_MS).then(() => [...watching]);
  try {
    for (const tab of tabs) tab.enter(false);
    expect(await watchers()).toHaveLength(1);
    tabs[3]?.enter(true);
    expect(await watchers()).toEqual([]);
    tabs[3]?.enter(false);
    expect(await watchers()).toEqual([3]);
    tabs[3]?.leave();
    expect(await watchers()).toEqual([starts[0]]);
    expect(starts).toHaveLength(3);
  } finally {
    for (const tab of tabs) tab.leave();
  }
});

test("each attack and each return is news once, and a fallen army is no return", () => {
  const city = (marches: Record<number, string>, ...missions: string[]) =>
    ({
      marches: Object.entries(marches).map(([id, state]) => ({ id: Number(id), state })),
      incoming: missions.map((mission, since) => ({ player: 2, mission, since, arrives_at: 900 })),
    }) as City;
  const chronicle = new Chronicle(1);
  const read = (view: City) => {
    const { attacks, home } = chronicle.read(view);
    return [attacks.length, home];
  };
  expect(read(city({ 1: "returning", 2: "outbound", 3: "outbound" }, "attack", "reinforce"))).toEqual([1, 0]);
  expect(read(city({ 1: "returning", 3: "outbound" }, "attack", "reinforce"))).toEqual([0, 0]);
  chronicle.noteReturn(3);
  expect(read(city({}, "attack", "reinforce", "attack"))).toEqual([1, 2]);
  expect(read(city({}))).toEqual([0, 0]);
});
