/** The solo game's first load, commands and catching up. docs/solo.md gives the method. */
import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, type Page, test } from "@playwright/test";
import type { Call, Reply } from "../../src/base/api/transport.ts";
import type { City } from "../../src/base/api/types.ts";
import type { News } from "../../src/device/solo/messages.ts";
import { beAway, beginAlone, type Host, SITE, startHost } from "../support/solo.ts";

const SLOWDOWN = 4;
const DAY = 86_400;
const COMMANDS = 200;

declare global {
  function ask(call: Call): Promise<Reply & { ms: number }>;
}

test.use({ serviceWorkers: "block" });

/**
 * Chromium can slow a page's thread, but not a worker's. So the worker's script runs on the thread of an empty
 * page. Gives the milliseconds from its start to its first answer.
 */
async function runRules(page: Page, host: Host): Promise<number> {
  const name = (await readdir(SITE)).find((each) => /^rules-.*\.js$/.test(each)) ?? "";
  await page.goto(host.beside);
  return page.evaluate(
    async (script) => {
      let hear: (message: object) => void;
      let answered: (reply?: Reply) => void;
      globalThis.ask = async (call) => {
        const start = performance.now();
        const reply = await new Promise<Reply | undefined>((resolve) => {
          answered = resolve;
          hear({ data: { id: 1, call, present: true } });
        });
        if (reply?.status !== 200) throw new Error(`${call.path}: ${JSON.stringify(reply)}`);
        return { ...reply, ms: performance.now() - start };
      };
      const start = performance.now();
      new Function("postMessage", "addEventListener", script)(
        ({ answer }: News) => answer && answered(structuredClone(answer.reply)),
        (_: string, listener: typeof hear) => {
          hear = listener;
        },
      );
      await ask({ path: "session" });
      return performance.now() - start;
    },
    await readFile(join(SITE, name), "utf8"),
  );
}

const nowIn = async (page: Page): Promise<number> =>
  ((await page.evaluate(() => ask({ path: "views/city" }))).body as City).now;

test("the first load", async ({ context, page }) => {
  const host = await startHost();
  const names = new Set<string>();
  context.on("request", (request) => request.url().startsWith("http") && names.add(basename(request.url())));
  await page.goto(host.address);
  await beginAlone(page);
  host.stop();
  expect([...names].some((name) => name.endsWith(".wasm"))).toBe(true);
  let bytes = 0;
  for (const name of names) bytes += gzipSync(await readFile(join(SITE, name))).length;
  console.log(`solo: first load, to the town: ${Math.round(bytes / 1000)} KB gzipped in ${names.size} files`);
});

test("commands and catching up, with the processor slowed", async ({ playwright, launchOptions }, info) => {
  // A profile on disk, since a private window keeps IndexedDB in memory.
  const context = await playwright.chromium.launchPersistentContext(
    info.outputPath("profile"),
    launchOptions,
  );
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const host = await startHost();
  await runRules(page, host);
  await page.evaluate(() => ask({ path: "solo/begin", body: { name: "Ilya", speed: 20, season_days: 42 } }));

  for (const day of [1, 20, 38]) {
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    while ((await nowIn(page)) < day * DAY) await page.evaluate(() => ask({ path: "solo/skip", body: {} }));
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

    const times = await page.evaluate(async (count) => {
      const all: number[] = [];
      for (let turn = 0; turn < count; turn++) {
        const call =
          turn % 2
            ? { path: "commands/fill_jobs", body: {} }
            : { path: "commands/set_workers", body: { job: "woodcutter", count: 0 } };
        all.push((await ask({ ...call, key: crypto.randomUUID() })).ms);
      }
      return all.sort((a, b) => a - b);
    }, COMMANDS);
    const at = (share: number) => times[Math.ceil(share * COMMANDS) - 1]?.toFixed(0);

    const before = await nowIn(page);
    await page.goto(host.beside);
    await beAway(page, 7 * DAY * 1000);
    const ms = await runRules(page, host);
    const hours = Math.round(((await nowIn(page)) - before) / 3600);
    console.log(
      `solo: day ${day}, slowed ${SLOWDOWN}×: a command takes ${at(0.5)} ms (99%: ${at(0.99)}, most: ${at(1)});`,
      `starting and catching up ${hours} hours, ${ms.toFixed(0)} ms`,
    );
  }
  await context.close();
  host.stop();
});
