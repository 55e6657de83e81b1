/** Tells when a page has done all that a tap set off: a command, the city after it, and the open panel's own views. */
import { expect, type Page } from "@playwright/test";

/** A timer up to this long is a step of such a chain, as the rest between two requests is. */
const SHORT_MS = 400;

/** Runs in the page. Counts requests and short timers, and lets those timers run at once. */
function countWork(shortMs: number): void {
  const work = new Set<unknown>();
  const { fetch: ask, setTimeout: later, clearTimeout: cancel } = window;
  const { json } = Response.prototype;
  function counted<Value>(step: Promise<Value>): Promise<Value> {
    work.add(step);
    return step.finally(() => work.delete(step));
  }
  Response.prototype.json = function (this: Response) {
    return counted(json.call(this));
  };
  Object.assign(window, {
    work,
    fetch: (...request: Parameters<typeof fetch>) => counted(ask(...request)),
    setTimeout(handler: (...given: unknown[]) => void, ms = 0, ...given: unknown[]) {
      if (ms > shortMs) return later(handler, ms, ...given);
      const timer = later(() => {
        work.delete(timer);
        handler(...given);
      });
      work.add(timer);
      return timer;
    },
    clearTimeout(timer: number) {
      work.delete(timer);
      cancel(timer);
    },
  });
}

/** Call it before the page is opened. */
export async function watchWork(page: Page): Promise<void> {
  await page.addInitScript(countWork, SHORT_MS);
}

export async function settled(page: Page): Promise<void> {
  const isStill = () =>
    page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      return Reflect.get(window, "work").size === 0 && !document.querySelector("[aria-busy=true], .awaited");
    });
  await expect.poll(isStill, { intervals: [5] }).toBe(true);
}
