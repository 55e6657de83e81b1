/** The benchmark's slow phone. docs/client.md gives the method. */
import type { CDPSession, Page } from "@playwright/test";
import { expect, type Game, test } from "../support/game.ts";
import { openMap } from "../support/map.ts";
import { DRIFT, measure, SECONDS, say } from "./meter.ts";
import { FULL_TOWN, goToWar, prosper, REALM } from "./realm.ts";

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
/** Milliseconds of a round trip, and bytes a second. */
const LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
/** Each load and command is measured this many times, and the median is given. */
const ROUNDS = Number(process.env.ROUNDS ?? 3);
/** Milliseconds with nothing new, after which the page counts as settled. */
const QUIET = 2000;

test.use({ flags: { serve: [...REALM, "--clock", "real"] }, deviceScaleFactor: 3, locale: "ru-RU" });

/** Milliseconds: the first two from the start of the navigation. */
interface Marks {
  form: number;
  painted: number;
  longestTask: number;
}

/** Runs in the page, before its own script. A mark is taken when the frame that earned it is over. */
function takeMarks(): void {
  const marks: Marks = { form: 0, painted: 0, longestTask: 0 };
  Object.assign(window, { marks });
  const mark = (name: keyof Marks) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      marks[name] = performance.now();
    };
    port2.postMessage(null);
  };
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) marks.longestTask = Math.max(marks.longestTask, duration);
  }).observe({ type: "longtask" });
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".sign-in, .game")) return;
    observer.disconnect();
    if (document.querySelector(".sign-in")) requestAnimationFrame(() => mark("form"));
  }).observe(document, { childList: true, subtree: true });
  // With motion off, a scene is fully painted once it has shown its last new bitmap.
  const shown = new WeakSet<object>();
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (this: unknown, bitmap: object, ...rest: number[]) {
    if (!shown.has(bitmap)) mark("painted");
    shown.add(bitmap);
    Reflect.apply(drawImage, this, [bitmap, ...rest]);
  };
}

async function slowDown(page: Page): Promise<CDPSession> {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return session;
}

async function settled(page: Page): Promise<Marks> {
  const isSettled = `marks.painted > 0 && performance.now() - marks.painted > ${QUIET}`;
  await expect.poll(() => page.evaluate(isSettled), { intervals: [1000] }).toBe(true);
  return page.evaluate<Marks>("marks");
}

async function rounds<Figures>(take: () => Promise<Figures>): Promise<Figures[]> {
  const taken: Figures[] = [];
  for (let round = 0; round < ROUNDS; round++) taken.push(await take());
  return taken;
}

function median<Name extends string>(taken: Record<Name, number>[], name: Name): number {
  return taken.map((each) => each[name]).sort((a, b) => a - b)[taken.length >> 1] ?? Number.NaN;
}

const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;

/** Everything that is asked from the tap on Upgrade, in a building's sheet, until the page is quiet. */
async function costOfUpgrade(game: Game, session: CDPSession): Promise<{ paths: string[]; bytes: number }> {
  const { page } = game;
  await game.command("dev_set_resources", { wood: 1e6, food: 1e6, stone: 1e6, metal: 1e6, gold: 1e6 });
  await game.tapBuilding("farm");
  const upgrade = page.locator("[data-guide=upgrade]");
  await expect(upgrade).toHaveAttribute("aria-disabled", "false");
  await page.waitForTimeout(QUIET);
  const cost = { paths: [] as string[], bytes: 0 };
  const asked = new Map<string, string>();
  session.on("Network.requestWillBeSent", ({ requestId, request }) => asked.set(requestId, request.url));
  session.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    const url = asked.get(requestId);
    // What comes from a cache has no length on the wire.
    if (!url || encodedDataLength === 0) return;
    cost.paths.push(new URL(url).pathname.replace("/api/v1/", ""));
    cost.bytes += encodedDataLength;
  });
  await upgrade.tap();
  await page.waitForTimeout(2 * QUIET);
  expect(cost.paths).toContain("commands/upgrade");
  return structuredClone(cost);
}

test("slow phone: loading, and a command", async ({ game, page }) => {
  await prosper(game, "Kitezh", FULL_TOWN);
  await page.context().addInitScript(takeMarks);
  const visits = await rounds(async () => {
    const tab = await page.context().newPage();
    await (await slowDown(tab)).send("Network.clearBrowserCache");
    await tab.goto(game.address);
    return settled(tab).finally(() => tab.close());
  });
  const session = await slowDown(page);
  await game.enter();
  await settled(page);
  const reloads = await rounds(async () => {
    await page.reload();
    return settled(page);
  });
  const { paths, bytes } = await costOfUpgrade(game, session);
  say(`slow phone, the sign-up form is usable: ${seconds(median(visits, "form"))}`);
  say(`slow phone, reload, to the town fully painted: ${seconds(median(reloads, "painted"))}`);
  const [first, again] = [visits, reloads].map((loads) => median(loads, "longestTask").toFixed(0));
  say(`slow phone, the longest task: ${first} ms in a first visit, ${again} ms in a reload`);
  say(
    `slow phone, one command: ${paths.length} requests, ${(bytes / 1000).toFixed(1)} KB (${paths.join(", ")})`,
  );
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("slow phone: panning", async ({ browser, game, page }) => {
    async function report(scene: string, drift: number): Promise<void> {
      await page.waitForTimeout(2 * QUIET);
      const pan = await measure(browser, page, { gesture: "pan", seconds: SECONDS, drift });
      say(
        `slow phone, panning the ${scene}: ${pan.framesPerSecond.toFixed(1)} fps; ` +
          `a frame takes ${pan.mainThread.toFixed(1)} ms of the main thread, ` +
          `${pan.wholeBrowser.toFixed(1)} ms of the whole browser`,
      );
    }
    await prosper(game, "Kitezh", FULL_TOWN);
    await goToWar(game, 0);
    await game.enter();
    await slowDown(page);
    await report("town", 0);
    await openMap(game);
    await report("map", DRIFT);
  });
});
