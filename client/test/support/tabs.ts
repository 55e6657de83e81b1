/** Several tabs of one browser, seen or hidden. */
import type { Page, Request } from "@playwright/test";
import { expect, type Game, PASSWORD } from "./game.ts";

/** A headless browser sees every tab, so the page is only told that it is hidden. */
export function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Gives a function that counts the event streams which the page has open. Call it before the page loads. */
export function countStreams(page: Page): () => number {
  const open = new Set<Request>();
  page.on("request", (request) => request.url().endsWith("/events") && open.add(request));
  page.on("requestfailed", (request) => open.delete(request));
  page.on("requestfinished", (request) => open.delete(request));
  return () => (page.isClosed() ? 0 : open.size);
}

/** Opens Ilya's town at 127.0.0.1, which a browser trusts as it does HTTPS, and waits for the service worker. */
export async function enterSecurely(game: Game, address = game.server.url): Promise<void> {
  const { page } = game;
  await page.request.post(`${game.server.url}/api/v1/login`, { data: { name: "Ilya", password: PASSWORD } });
  await page.goto(address);
  await expect(game.canvas).toBeVisible();
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

/** Keeps the browser from its maker's push service: subscribing gives `subscription`, or with null fails. */
export async function standInForPush(page: Page, subscription: { endpoint: string } | null): Promise<void> {
  await page.addInitScript((given) => {
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async (options) => {
      if (!given) throw new DOMException("There is no push service", "AbortError");
      return { ...given, options, toJSON: () => given } as unknown as PushSubscription;
    };
  }, subscription);
}
