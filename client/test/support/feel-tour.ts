/** The tour's part through the guide and the news of an absence. It starts and ends in the town, with nothing open. */
import { expect, type Game } from "./game.ts";

export async function tourFeel(game: Game, visit: (screen: string) => Promise<void>): Promise<void> {
  const { page } = game;
  await page.locator(".rail > .medallion").first().click();
  await expect(page.locator(".switches")).toBeVisible();
  await visit("switches");
  await page.keyboard.press("Escape");
}
