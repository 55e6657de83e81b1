/** Playing by the quests' pointer and plaque alone. */
import type { Locator } from "@playwright/test";
import { expect, type Game } from "./game.ts";

export const plaque = (game: Game): Locator => game.page.locator(".quest-words");
export const pointer = (game: Game): Locator => game.page.locator(".pointer");

/** Waits for the pointer to reach this step, and touches the screen in the middle of its ring. */
export async function follow(game: Game, ...steps: string[]): Promise<void> {
  for (const step of steps) {
    await expect(pointer(game)).toHaveAttribute("data-at", step);
    if (step === "scene") await game.stillCamera();
    const ring = await pointer(game).evaluate(async (element) => {
      // The ring follows a change of the page in the next frame.
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      return element.getBoundingClientRect().toJSON() as DOMRect;
    });
    await game.page.touchscreen.tap(ring.x + ring.width / 2, ring.y + ring.height / 2);
  }
}

/** Lets the time pass that the plaque counts down, and gives it in seconds. */
export async function waitOut(game: Game): Promise<number> {
  await expect(plaque(game)).toContainText(/ left\./);
  await expect(pointer(game)).toBeHidden();
  const [, minutes = 0, seconds = 0] =
    /: (?:(\d+)\smin)?\s?(?:(\d+)\ss)? left/.exec(await plaque(game).innerText()) ?? [];
  const wait = Number(minutes) * 60 + Number(seconds);
  await game.advance(wait);
  return wait;
}
