/** A season of 42 days, played from raid to raid. */
import type { ViewReply } from "../../src/base/api/types.ts";
import { expect, type Game } from "./game.ts";
import { opener, type Visit } from "./tour.ts";

export const DAY = 86_400;

/** A day at a time, since a town that nobody visits falls asleep. */
export async function advanceTo(game: Game, moment: number): Promise<void> {
  for (let { now } = await game.city(); now < moment; now += DAY) {
    await game.advance(Math.min(moment - now, DAY));
    await game.city();
  }
}

export async function awaitRaid(game: Game): Promise<NonNullable<ViewReply<"horde">["raid"]>> {
  const before = await game.view("horde");
  if (!before.raid) await advanceTo(game, before.next_raid?.sets_out_at ?? 0);
  const { raid } = await game.view("horde");
  if (!raid) throw new Error("No raid has set out");
  return raid;
}

export async function seasonTour(game: Game, visit: Visit): Promise<void> {
  const { page } = game;
  const open = opener(game, visit);
  await game.register("Святогор Всеволодович");
  await game.server.admin("season", "start", "42");
  await game.server.admin("grant", "Святогор Всеволодович");
  await game.command("dev_set_level", { building: (await game.building("town_hall")).id, level: 5 });
  await game.command("circle_found", { name: "Застава богатырская" });
  await game.command("set_workers", { job: "farmer", count: 100 });
  await advanceTo(game, (await awaitRaid(game)).arrives_at ?? 0);
  await awaitRaid(game);
  await game.enter();
  await expect(game.popup).toBeVisible();
  await visit("proclamation");
  await page.keyboard.press("Escape");
  await expect(page.locator(".season-chip small")).toBeVisible();
  await visit("raid coming");
  await open("season", ".season-chip", ".verdict");
  await page.keyboard.press("Escape");
  await advanceTo(game, (await awaitRaid(game)).arrives_at ?? 0);
  await page.locator(".tab >> nth=4").click();
  await open("captives' report", ".sheet .entry", ".facts");
  await page.locator(".close").click();
  await page.locator(".season-chip").click();
  await open("horde camp", ".sheet article .button", ".sheet[data-panel=target]");
  for (const days of [15, 20]) await game.advance(days * DAY);
  await open("last page", "dialog[open]:has-text('Kiev has fallen') .button.go", ".last-page");
}
