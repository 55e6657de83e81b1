/** What a solo game promises of its save. */

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { tapDeliberately } from "../support/finger.ts";
import { Game } from "../support/game.ts";
import { reload, watchTravel } from "../support/reload.ts";
import { BINARY, startServer } from "../support/server.ts";
import { beAway, beginAlone, type Host, press, startHost } from "../support/solo.ts";
import { skipPainting } from "../support/unpainted.ts";

const HOUR = 3600;

const test = base.extend<{ host: Host; open: () => Promise<Page> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  open: async ({ context, host }, use) => {
    const errors: string[] = [];
    await context.addInitScript(() => location.host && localStorage.setItem("bogatyri.summary", "off"));
    await use(async () => {
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      await tapDeliberately(page);
      await watchTravel(page);
      await skipPainting({ page });
      await page.goto(host.address);
      return page;
    });
    expect(errors).toEqual([]);
  },
});

const said = (page: Page) => page.locator(".sheet .verbatim", { hasText: /^Word \d$/ });

async function openChat(page: Page): Promise<void> {
  await page.locator(".chat-strip").tap();
  await expect(page.getByRole("textbox")).toBeVisible();
}

async function say(page: Page, words: string): Promise<void> {
  await page.getByRole("textbox").fill(words);
  await page.keyboard.press("Enter");
}

/** As the system ends a browser's process: no handler runs. */
async function kill(page: Page): Promise<void> {
  const crashed = page.waitForEvent("crash");
  (await page.context().newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  await page.close();
}

/** Keeps every write waiting for as long as the page lives. */
function blockStore(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const opening = indexedDB.open(`bogatyri ${new URL(".", location.href).pathname}`);
    await new Promise((opened) => opening.addEventListener("success", opened));
    const state = opening.result.transaction("state", "readwrite").objectStore("state");
    await new Promise<void>((held) => {
      const hold = () => {
        state.get("owner").onsuccess = hold;
        held();
      };
      state.get("owner").onsuccess = hold;
    });
  });
}

async function prefixWorker(context: BrowserContext, code: string): Promise<void> {
  await context.route("**/rules-*.js", async (route) => {
    await route.fulfill({
      contentType: "text/javascript",
      body: code + (await (await route.fetch()).text()),
    });
  });
}

async function exported(page: Page): Promise<{ path: string; text: string; now: number }> {
  await press(page, "Settings");
  const download = page.waitForEvent("download");
  await press(page, "Export");
  const path = await (await download).path();
  const text = await readFile(path, "utf8");
  await press(page, "Close");
  return { path, text, now: JSON.parse(text).sections.core.realm[0].now };
}

test.use({ serviceWorkers: "block" });

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("offline, and killed in mid-command, it keeps all that was shown as done", async ({
    context,
    host,
    open,
  }) => {
    let page = await open();
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await devtools.send("Network.clearBrowserCache");
    host.stop();
    await context.setOffline(true);

    await page.reload();
    await beginAlone(page);
    await openChat(page);
    await say(page, "Word 1");
    await expect(said(page)).toHaveText(["Word 1"]);
    await kill(page);

    page = await open();
    await openChat(page);
    await expect(said(page)).toHaveText(["Word 1"]);
    await blockStore(page);
    await say(page, "Word 2");
    await expect(page.locator(".connection-bar")).toContainText("Waiting");
    await expect(said(page)).toHaveText(["Word 1"]);
    await kill(page);

    // What was asked for and never answered is carried out now, and once.
    page = await open();
    await openChat(page);
    await expect(said(page)).toHaveText(["Word 1", "Word 2"]);
  });
});

test("a second tab takes the game over, and the first cannot write", async ({ open }) => {
  const first = await open();
  await beginAlone(first);
  await openChat(first);
  await say(first, "Word 1");
  await expect(said(first)).toHaveText(["Word 1"]);

  // Otherwise the second could find out by itself, in one of its regular saves.
  await prefixWorker(first.context(), "self.setTimeout = () => {};");
  const second = await open();
  await expect(first.getByRole("alert")).toContainText("Open in another tab");
  await openChat(second);
  // The second hears nothing of this, like a tab that a phone has frozen.
  await prefixWorker(first.context(), "BroadcastChannel.prototype.postMessage = () => {};");
  await press(first, "Play here");
  await openChat(first);
  await say(second, "Word 2");
  await expect(second.getByRole("alert")).toContainText("Open in another tab");
  await say(first, "Word 3");
  await expect(said(first)).toHaveText(["Word 1", "Word 3"]);
});

test("a store that is full takes no order, says so, and loses nothing", async ({ open }) => {
  const page = await open();
  await beginAlone(page);
  await openChat(page);
  await say(page, "Word 1");
  await expect(said(page)).toHaveText(["Word 1"]);

  const fill = (full: boolean) =>
    page.workers()[0]?.evaluate((isFull) => {
      const real = Reflect.get(globalThis, "realPut") ?? IDBObjectStore.prototype.put;
      Object.assign(globalThis, { realPut: real });
      IDBObjectStore.prototype.put = function (...given) {
        const request = real.apply(this, given);
        if (isFull && given[1] === "owner") this.transaction.abort();
        return request;
      };
    }, full);
  await fill(true);
  await say(page, "Word 2");
  await expect(page.getByText("The browser could not save this").first()).toBeVisible();
  await expect(page.getByText("What was saved is safe.")).toBeAttached();
  await fill(false);
  await say(page, "Word 3");
  await expect(said(page)).toHaveText(["Word 1", "Word 3"]);
  await expect(page.getByText("What was saved is safe.")).toHaveCount(0);
  await page.reload();
  await openChat(page);
  await expect(said(page)).toHaveText(["Word 1", "Word 3"]);
});

test("a browser that refuses to store is told apart from one with no game", async ({ context, open }) => {
  await prefixWorker(
    context,
    'IDBFactory.prototype.open = () => { throw new DOMException("No", "SecurityError"); };',
  );
  await expect((await open()).getByRole("alert")).toContainText("Nowhere to save");
});

test("a week away counts for 48 game hours, and for nothing in a pause", async ({ host, open }) => {
  const page = await open();
  await beginAlone(page);
  async function afterAWeek(): Promise<number> {
    await page.goto(host.beside);
    await beAway(page, 7 * 24 * HOUR * 1000);
    await page.goto(host.address);
    await expect(page.locator(".time-controls")).toBeVisible();
    return (await exported(page)).now;
  }
  const later = await afterAWeek();
  expect(later).toBeGreaterThanOrEqual(48 * HOUR);
  expect(later).toBeLessThan(50 * HOUR);

  await press(page, "Pause");
  await expect(page.getByText("Time stands still")).toBeVisible();
  const paused = (await exported(page)).now;
  expect(await afterAWeek()).toBe(paused);
});

test("a save goes to a server and back, and a damaged or newer one is refused", async ({ open }) => {
  const page = await open();
  await beginAlone(page, "Добрыня");
  await press(page, "Pause");
  await openChat(page);
  await say(page, "Word 1");
  await expect(said(page)).toHaveText(["Word 1"]);
  await press(page, "Close");
  const save = await exported(page);

  const server = await startServer(["--bots", "12"]);
  const run = (...words: string[]) => execFileSync(BINARY, [...words, "--db", server.db]);
  let served: string;
  try {
    await server.restart("SIGTERM", () => run("import", save.path));
    const password = /\S{4}-\S{4}-\S{4}/.exec(await server.admin("reset-password", "Добрыня"))?.[0];
    const api = new Game(page, server);
    await api.login("Добрыня", password);
    expect((await api.city()).now).toBe(save.now);
    await api.command("chat_send", { channel: "world", text: "Word 2" });
    run("export", `${server.db}.json`);
    served = await readFile(`${server.db}.json`, "utf8");
  } finally {
    await server.stop();
  }

  async function offer(text: string): Promise<void> {
    const file = { name: "save.json", mimeType: "application/json", buffer: Buffer.from(text) };
    await page.locator("input[type=file]").setInputFiles(file);
    await press(page, "Replace it");
  }
  await press(page, "Settings");
  await press(page, "Another game");
  await offer(served.slice(0, -100));
  await expect(page.getByRole("alert")).toContainText("This file is damaged");
  await offer(served.replace(/"chat":\{"version":\d+/, '"chat":{"version":999'));
  await expect(page.getByRole("alert")).toContainText("a newer version");
  await reload(page);
  expect((await exported(page)).text).toBe(save.text);

  await press(page, "Settings");
  await press(page, "Another game");
  await offer(served);
  await openChat(page);
  await expect(said(page)).toHaveText(["Word 1", "Word 2"]);
});
