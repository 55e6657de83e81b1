/** Towns with a Market, and a walk through its panels. */
import { fellow } from "./company.ts";
import { expect, type Game } from "./game.ts";
import { opener, type Visit } from "./tour.ts";

/** Town Hall 3, a Market, much wood and little gold. */
export async function buildMarket(game: Game): Promise<void> {
  await game.command("dev_set_level", { building: (await game.building("town_hall")).id, level: 3 });
  await game.command("build", { type: "market", x: 5, y: 6 });
  await game.command("dev_set_resources", { wood: 900, food: 600, stone: 600, metal: 500, gold: 100 });
}

export async function openMarket({ page }: Game, tab: "merchant" | "offers" | "own"): Promise<void> {
  await page.locator(".building-links button", { hasText: /Market|Торг/ }).press("Enter");
  await page.locator("[data-guide=trade]").click();
  await page.locator(`[data-guide=trade-${tab}]`).click();
}

export async function marketTour(game: Game, visit: Visit): Promise<void> {
  const open = opener(game, visit);
  await game.register();
  const other = await fellow(game, "Василиса Премудрая");
  for (const town of [game, other]) await buildMarket(town);
  await game.command(
    "offer_take",
    await other.command("offer", { give: { wood: 150 }, get: { stone: 120 } }),
  );
  await other.command("offer", { give: { wood: 120, food: 90 }, get: { metal: 100 } });
  await other.command("offer", { give: { metal: 100 }, get: { gold: 150 } });
  await game.command("offer", { give: { stone: 100 }, get: { gold: 75 } });
  await game.enter();
  await game.page.locator(".building-links button", { hasText: /Market|Торг/ }).press("Enter");
  await expect(game.page.locator(".upgrade")).toBeVisible();
  await visit("Market");
  await open("merchant", "[data-guide=trade]", "[data-guide=exchange][aria-busy=false]");
  await open("offers", "[data-guide=trade-offers]", ".market-card");
  await open("own trade", "[data-guide=trade-own]", ".market-card > .button");
  await open("new offer", "[data-guide=new-offer]", "[data-guide=offer][aria-busy=false]");
  await game.page.locator(".close").click();
  await game.advance(3600);
  await game.page.locator(".tab").last().click();
  await open("caravan's report", ".sheet .entry", ".haul");
}
