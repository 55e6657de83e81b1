import type { Page } from "@playwright/test";

/**
 * `LAG=200` holds each of the page's requests, replies and timers back by up to that many milliseconds, as a busy
 * machine may. A race that is lost once in a hundred runs is then lost in most.
 */
export async function lag(page: Page): Promise<void> {
  if (!process.env.LAG) return;
  await page.addInitScript((most) => {
    const { fetch: ask, setTimeout: later } = window;
    const dawdle = () => new Promise((wake) => later(wake, Math.random() * most));
    Object.assign(window, {
      async fetch(...request: Parameters<typeof fetch>) {
        await dawdle();
        return ask(...request).finally(dawdle);
      },
      // The same for every timer, so that they keep their order.
      setTimeout: (handler: TimerHandler, ms = 0, ...rest: unknown[]) => later(handler, ms + most, ...rest),
    });
  }, Number(process.env.LAG));
}
