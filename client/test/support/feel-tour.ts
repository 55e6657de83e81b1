/** The tour's part through the guide and the summary of an absence. It starts and ends in the town, with nothing open. */
import type { components } from "../../src/base/api/schema.d.ts";
import { CHAPTERS } from "../../src/help/guide/text.ts";
import { expect, type Game } from "./game.ts";

const LONG_ABSENCE: Omit<components["schemas"]["Absence"], "battles"> = {
  from: 0,
  to: 190_000,
  slept: true,
  produced: { wood: 128_400, food: 96_000, stone: 7600, metal: 96, gold: 96 },
  received: { wood: 2400, metal: 1200 },
  lost: { wood: 104_250, stone: 310 },
  eaten: 98_700,
  born: 120,
  trained: { infantry: 120, archer: 45 },
  seconds_starved: 20_000,
  plundered: { wood: 12_000, food: 400, stone: 2500, gold: 60 },
  upgrades: [
    { type: "quarry", level: 5 },
    { type: "gold_mine", level: 2 },
    { type: "town_hall", level: 10 },
  ],
};

/** Shows the fullest summary there can be. It is made up, so that the tour's own clock and town are left alone. */
async function tourAbsence(game: Game, visit: (screen: string) => Promise<void>): Promise<void> {
  const { page } = game;
  const { reports } = await game.view("reports");
  const battles = reports
    .filter(({ kind }) => kind === "battle")
    .map(({ id }) => ({ report: id, won: true }));
  await page.route("**/views/absence", (route) =>
    route.fulfill({ json: { absence: { ...LONG_ABSENCE, battles } } }),
  );
  const want = (value: string) =>
    page.evaluate((choice) => {
      localStorage.setItem("bogatyri.summary", choice);
      dispatchEvent(new Event("storage"));
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await want("on");
  await expect(page.locator(".absence-stores")).toBeVisible();
  await visit("absence");
  await page.unroute("**/views/absence");
  await want("off");
  await page.locator(".close").click();
}

export async function tourFeel(game: Game, visit: (screen: string) => Promise<void>): Promise<void> {
  const { page } = game;
  await page.locator(".guide-button").click();
  await expect(page.locator(".guide-chapter").first()).toBeVisible();
  await visit("guide");
  await page.locator(".guide-chapter").first().click();
  for (const chapter of CHAPTERS) {
    await expect(page.locator(".guide-lessons")).toBeVisible();
    // The other chapters are laid out as these are.
    if (["town", "troops", "war"].includes(chapter)) await visit(`guide to ${chapter}`);
    await page.locator(".sheet-foot .button").click();
  }
  await page.locator(".close").click();
  await tourAbsence(game, visit);
}
