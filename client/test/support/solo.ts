/** The solo site on a plain web host, and ways into its game. */
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, type Page } from "@playwright/test";
import type { Header } from "../../src/device/solo/worker/store.ts";

export const SITE: string =
  process.env.SOLO_SITE ?? fileURLToPath(new URL("../../../build/solo", import.meta.url));

const FOLDER = "/games/old%20rus%20(1)/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export interface Host {
  /** The page's. A browser trusts it as it does HTTPS. */
  readonly address: string;
  /** A page in the same folder that is not the game. */
  readonly beside: string;
  stop(): void;
}

/** The least that a host can be: a folder with an awkward name, no page for a folder, and few types. */
export async function startHost(): Promise<Host> {
  const host = createServer(async ({ url = "" }, reply) => {
    const name = url.startsWith(FOLDER) ? url.slice(FOLDER.length) : "";
    const file = await readFile(join(SITE, name)).catch(() => undefined);
    const type = name.endsWith(".txt") ? "text/plain" : (TYPES[extname(name)] ?? "application/octet-stream");
    reply.writeHead(file ? 200 : 404, { "Content-Type": type }).end(file);
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  const folder = `http://127.0.0.1:${(host.address() as AddressInfo).port}${FOLDER}`;
  return {
    address: `${folder}index.html`,
    beside: `${folder}build.txt`,
    stop() {
      host.close();
      host.closeAllConnections();
    },
  };
}

export const press = (page: Page, name: string): Promise<void> =>
  page.getByRole("button", { name, exact: true }).tap();

/** From the title screen to the town. */
export async function beginAlone(page: Page, name = "Ilya"): Promise<void> {
  await page.getByLabel("Name").fill(name);
  await press(page, "Play alone");
  await expect(page.locator(".game canvas")).toHaveAttribute("data-camera", /,/);
}

/** Moves the stored clock back, as if the game had been closed so long ago. Call it on a page beside the game. */
export function beAway(page: Page, ms: number): Promise<void> {
  return page.evaluate(async (away) => {
    const opening = indexedDB.open(`bogatyri ${new URL(".", location.href).pathname}`);
    await new Promise((opened) => opening.addEventListener("success", opened));
    const state = opening.result.transaction("state", "readwrite").objectStore("state");
    const read = state.get("header");
    read.onsuccess = () => {
      const header: Header = read.result;
      state.put({ ...header, clock: { ...header.clock, wall: header.clock.wall - away } }, "header");
    };
    await new Promise((written) => state.transaction.addEventListener("complete", written));
    opening.result.close();
  }, ms);
}
