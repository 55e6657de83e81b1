/** Closing a panel takes the page a step back in its history, and Chromium drops a reload that meets that step. */
import type { Page } from "@playwright/test";

export async function watchTravel(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const go = history.go.bind(history);
    history.go = (steps) => {
      const travel = new Promise((ended) => addEventListener("popstate", ended, { once: true }));
      Object.assign(window, { travel });
      go(steps);
    };
  });
}

/** For a watched page on which something has just closed. */
export async function reload(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    let travel: unknown;
    do {
      travel = Reflect.get(window, "travel");
      await travel;
      // A popup tells of its closing only with the next frame.
      await frame();
      await frame();
    } while (travel !== Reflect.get(window, "travel"));
  });
  await page.reload();
}
