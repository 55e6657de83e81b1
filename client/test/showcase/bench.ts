/** The client's benchmark, which bench/client.sh runs. It prints figures, and fails only if it cannot take them. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { DESKTOP, expect, Game, PASSWORD, test } from "../support/game.ts";
import { openMap } from "../support/map.ts";
import { DRIFT, type Gesture, measure, SECONDS, say } from "./meter.ts";
import { besiege, FULL_TOWN, goToWar, prosper, REALM } from "./realm.ts";

const SCREENS = {
  "phone 390×844 ×2": { deviceScaleFactor: 2 },
  "desktop 1440×900 ×1": { ...DESKTOP, deviceScaleFactor: 1 },
};

test.use({
  flags: { serve: [...REALM, "--clock", "real"] },
  contextOptions: { reducedMotion: "no-preference" },
});

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);

    test("frames", async ({ browser, game, page }) => {
      async function report(scene: string, gesture: Gesture, drift = 0): Promise<void> {
        await page.waitForTimeout(1000);
        const reading = await measure(browser, page, { gesture, seconds: SECONDS, drift });
        const rate = gesture === "pan" ? `${reading.framesPerSecond.toFixed(1)} fps, ` : "";
        say(
          `${screen}, ${scene}, ${gesture}: ${rate}longest gap ${reading.longestGap.toFixed(0)} ms; ` +
            `a frame takes ${reading.mainThread.toFixed(1)} ms of the main thread, ` +
            `${reading.wholeBrowser.toFixed(1)} ms of the whole browser`,
        );
      }
      await prosper(game, "Kitezh", FULL_TOWN);
      await besiege(game, "Tugarin");
      await game.enter();
      const town = `town of ${(await game.city()).buildings.length} buildings`;
      await report(town, "pan");
      await report(town, "zoom");
      await goToWar(game, 0);
      await openMap(game);
      await report("map", "pan", DRIFT);
      await report("map", "zoom");
      for (let step = 0; step < 6; step++) await game.canvas.press("-");
      await page.waitForTimeout(1000);
      await report(`widest map, ${await page.locator(".map-tag").count()} tags`, "pan", DRIFT);
    });
  });
}

test.describe("in Russian, which needs both alphabets' fonts", () => {
  test.use({ locale: "ru-RU" });

  test("first load", async ({ game, page }) => {
    const sizes: Promise<number>[] = [];
    const foreign: string[] = [];
    page.context().on("request", (request) => {
      const { protocol, host } = new URL(request.url());
      if (/^(http|ws)/.test(protocol) && host !== new URL(game.address).host) foreign.push(request.url());
    });
    page.context().on("requestfinished", (request) => {
      sizes.push(request.sizes().then((size) => size.responseHeadersSize + size.responseBodySize));
    });
    // The page's policy stops a request to another host before it is made, and says so.
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) foreign.push(message.text());
    });
    await page.goto(game.address);
    await page.getByLabel("Имя").fill("Ilya");
    await page.getByLabel("Пароль", { exact: true }).fill(PASSWORD);
    await game.button("Основать город").tap();
    await expect(game.canvas).toHaveAttribute("data-camera", /,/);
    await game.login("Ilya");
    await openMap(game);
    await page.waitForTimeout(2000);
    const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
    say(
      `first load, through sign-up to the town and the map: ${(bytes / 1000).toFixed(0)} KB ` +
        `in ${sizes.length} requests; ${foreign.length} to other hosts ${foreign.join(" ")}`,
    );
  });
});

/** Playwright keeps every page of its own browsers visible, so a tab can hide only in one that it has not started. */
async function inPlainBrowser(program: string, flags: string[], use: (browser: Browser) => Promise<void>) {
  const profile = await mkdtemp(join(tmpdir(), "bogatyri-"));
  const own = ["--headless", "--no-sandbox", "--disable-background-networking", "--remote-debugging-port=0"];
  const child = spawn(program, [...flags, ...own, `--user-data-dir=${profile}`, "about:blank"]);
  const closed = once(child, "close");
  try {
    const address = await new Promise<string>((resolve, reject) => {
      child.stderr.on("data", (text) => /ws:\/\/\S+/.exec(String(text))?.forEach(resolve));
      closed.then(() => reject(new Error(`${program} ended before it listened`)), reject);
    });
    await use(await chromium.connectOverCDP(address, { noDefaults: true }));
  } finally {
    child.kill();
    await closed;
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Counts what is painted on any canvas, by whether the tab was hidden at the time. */
function countPainting(): void {
  const counts = { visible: 0, hidden: 0 };
  for (const all of [CanvasRenderingContext2D.prototype, OffscreenCanvasRenderingContext2D.prototype]) {
    for (const name of ["drawImage", "fill", "stroke", "fillRect"] as const) {
      const paint = all[name];
      all[name] = function (this: unknown, ...values: unknown[]) {
        counts[document.visibilityState]++;
        Reflect.apply(paint, this, values);
      };
    }
  }
  Object.assign(window, { painted: counts });
}

const painted = (page: Page) => page.evaluate<{ visible: number; hidden: number }>("painted");

test("hidden tab", async ({ game: { server }, launchOptions: { executablePath = "", args = [] } }) => {
  await inPlainBrowser(executablePath, args, async (browser) => {
    const [context] = browser.contexts();
    if (!context) throw new Error("The browser has no window");
    const [other, page] = [await context.newPage(), await context.newPage()];
    const game = new Game(page, server);
    await page.addInitScript(countPainting);
    await prosper(game, "Kitezh", FULL_TOWN);
    await goToWar(game, 0);
    await game.enter();
    for (const scene of ["town", "map"]) {
      const before = await painted(page);
      if (scene === "map") await openMap(game);
      await page.waitForTimeout(1000);
      await other.bringToFront();
      await expect.poll(() => page.evaluate(() => document.hidden)).toBe(true);
      await game.advance(5);
      await other.waitForTimeout(SECONDS * 1000);
      const { visible, hidden } = await painted(page);
      say(
        `${scene} in a hidden tab: ${hidden - before.hidden} calls to paint in ${SECONDS} s ` +
          `(${visible - before.visible} while it was shown)`,
      );
      await page.bringToFront();
    }
  });
});
