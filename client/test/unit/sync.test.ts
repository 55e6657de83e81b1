/** What the page asks over a slow link, against a stand-in for the server. */
import { expect, test } from "@playwright/test";
import { install } from "@sinonjs/fake-timers";
import { sleep } from "../../src/base/api/http.ts";
import { connect, type StreamListener } from "../../src/base/api/transport.ts";
import type { EventName, GameEvent } from "../../src/base/api/types.ts";
import { session } from "../../src/base/state/session.ts";
import { refreshAfter, startSync } from "../../src/base/state/sync.ts";
import { watchQuests } from "../../src/help/quests/state.ts";

const ROUND_TRIP = 150;

interface Link {
  /** The views that are asked for in so many milliseconds from now. */
  asked(ms: number): Promise<string[]>;
  /** Its events come at once, and its reply after `ms`. */
  command(ms: number, ...events: EventName[]): void;
  readonly population: { total: number };
}

const overSlowLink = (body: (link: Link) => Promise<void>) => async () => {
  Object.assign(globalThis, { document: new EventTarget(), window: new EventTarget() });
  const clock = install({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
  const population = { total: 300 };
  const paths: string[] = [];
  let stream: StreamListener | undefined;
  connect({
    async call({ path }) {
      paths.push(path.replace("views/", ""));
      await sleep(ROUND_TRIP);
      // One body serves for every view.
      return { status: 200, body: { player: 1, population: { ...population }, quests: [] } };
    },
    listen(listener) {
      stream = listener;
      return () => {};
    },
  });
  const stops = [watchQuests(), startSync()];
  try {
    await body({
      population,
      asked: (ms) => clock.tickAsync(ms).then(() => paths.splice(0)),
      command(ms, ...events) {
        refreshAfter(sleep(ms));
        for (const name of events) stream?.heard(name, {} as GameEvent);
      },
    });
  } finally {
    for (const stop of stops) stop();
    await clock.runAllAsync();
    clock.uninstall();
    session.value = null;
    for (const name of ["document", "window"]) Reflect.deleteProperty(globalThis, name);
  }
};

test(
  "the first snapshot takes one round trip",
  overSlowLink(async ({ asked }) => {
    expect(await asked(1)).toEqual(["city", "rules", "effects", "session"]);
    expect(await asked(ROUND_TRIP + 1)).toEqual(["quests"]);
  }),
);

test(
  "a command and its events share one fetch, and the quests are asked for only if they may have moved",
  overSlowLink(async ({ asked, command, population }) => {
    await asked(2000);
    command(ROUND_TRIP, "stock_changed", "orders_changed");
    expect(await asked(2000)).toEqual(["city"]);
    command(ROUND_TRIP, "stock_changed", "workers_changed");
    expect(await asked(2000)).toEqual(["city", "quests"]);
    population.total++;
    command(ROUND_TRIP);
    expect(await asked(2000)).toEqual(["city", "quests"]);
  }),
);

test(
  "a command that stalls holds an event back for no more than a second",
  overSlowLink(async ({ asked, command }) => {
    await asked(2000);
    command(10_000, "stock_changed");
    expect(await asked(1001)).toEqual(["city"]);
  }),
);
