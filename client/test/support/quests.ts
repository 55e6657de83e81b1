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

export async function claim(game: Game, next: string): Promise<void> {
  await expect(plaque(game)).toContainText("Claim the reward");
  await follow(game, "quest");
  await expect(plaque(game)).toContainText(next);
}

/** The opening quests. `wait` lets the time of a training or a march pass. */
export async function playToFirstBogatyr(game: Game, wait: () => Promise<unknown>): Promise<void> {
  await expect(plaque(game)).toContainText("Build a House · 0/1");
  await follow(game, "build", "offer-house", "place", "exit");
  await claim(game, "Put 200 people to work");
  await follow(game, "workers", "fill", "close");
  await claim(game, "Build the Barracks");
  await follow(game, "build", "offer-barracks", "place", "exit");
  await claim(game, "Train 4 soldiers");
  await follow(game, "troops", "troop-infantry", "take-workers", "train", "close");
  await wait();
  await claim(game, "Beat a bandit camp");
  await follow(game, "map", "scene", "attack", "send-attack");
  await wait();
  await claim(game, "Choose your bogatyr");
}
