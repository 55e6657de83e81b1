import { expect, test } from "@playwright/test";
import { install } from "@sinonjs/fake-timers";
import { NoAnswer, Refused } from "../../src/base/api/http.ts";
import { requester } from "../../src/base/state/request.ts";

const page = Object.assign(new EventTarget(), { hidden: false });
let clock: ReturnType<typeof install>;

/** Playwright's own timeout must stay on the real clock, so the fake one stands only during the test's body. */
const timed = (body: () => Promise<void>) => async () => {
  page.hidden = false;
  Object.assign(globalThis, { document: page });
  clock = install({ toFake: ["setTimeout", "clearTimeout"] });
  try {
    await body();
  } finally {
    clock.uninstall();
    Reflect.deleteProperty(globalThis, "document");
  }
};

/** Asks once, of a server that fails in these ways before it answers, and counts the tries. */
async function tries(failures: Error[], meanwhile = (_: AbortController): unknown => null): Promise<number> {
  const stopping = new AbortController();
  let count = 0;
  requester(async () => {
    const failure = failures[count++];
    if (failure) throw failure;
  }, stopping.signal)();
  await clock.tickAsync(1);
  meanwhile(stopping);
  await clock.runAllAsync();
  return count;
}

test(
  "a requester asks one thing at a time, rests, and then asks once for all who waited",
  timed(async () => {
    const starts: number[] = [];
    const ask = requester(async () => {
      starts.push(clock.now);
      await new Promise((wake) => setTimeout(wake, 50));
    }, new AbortController().signal);
    for (let call = 0; call < 4; call++) {
      ask();
      await clock.tickAsync(10);
    }
    await clock.runAllAsync();
    expect(starts).toEqual([0, 200]);
  }),
);

test(
  "a requester tries again after a failure that may pass, but not after a refusal or once stopped",
  timed(async () => {
    const refused = (status: number) => new Refused(status, { code: "busy", detail: "" });
    expect(await tries([new NoAnswer(), refused(429), refused(503)])).toBe(4);
    expect(await tries([refused(409)])).toBe(1);
    expect(await tries([new NoAnswer()], (stopping) => stopping.abort())).toBe(1);
  }),
);

test(
  "a hidden tab asks only when it is seen again",
  timed(async () => {
    page.hidden = true;
    expect(await tries([], (stopping) => stopping.abort())).toBe(0);
    const show = () => {
      page.hidden = false;
      page.dispatchEvent(new Event("visibilitychange"));
    };
    expect(await tries([], show)).toBe(1);
  }),
);
