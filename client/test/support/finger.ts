/** How soon the page takes a test's taps to follow what they answer. */
import type { Locator, Page } from "@playwright/test";

export const MINUTE = 60_000;

/** Runs in the page. */
export function stampPresses(delay: number): void {
  Object.assign(window, { tapDelay: delay });
  Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    configurable: true,
    get(this: PointerEvent) {
      const real: number = Reflect.get(Event.prototype, "timeStamp", this);
      return this.type === "pointerdown" ? real + Reflect.get(window, "tapDelay") : real;
    },
  });
}

/**
 * A test taps a control the moment that it appears, as no player does on purpose, and the guard against double
 * taps would ignore some of those. So each press is stamped as coming a minute later, whatever the machine's load.
 */
export async function tapDeliberately(page: Page): Promise<void> {
  await page.addInitScript(stampPresses, MINUTE);
}

const stamp = (page: Page, delay: number) =>
  page.evaluate((ms) => void Object.assign(window, { tapDelay: ms }), delay);

/** The second tap of a double tap, at its worst: whatever the first one brought about is on the screen by then. */
export async function tapAgain(page: Page, { x, y }: { x: number; y: number }): Promise<void> {
  await stamp(page, -MINUTE);
  await page.touchscreen.tap(x, y);
  await stamp(page, MINUTE);
}

/** Leaves the times of taps as they are. */
export const tapInRealTime = (page: Page): Promise<void> => stamp(page, 0);

/** Where a tap on a control lands, once it takes one. */
export async function middleOf(control: Locator): Promise<{ x: number; y: number }> {
  await control.tap({ trial: true });
  const box = await control.boundingBox();
  if (!box) throw new Error("The control is not shown");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
