import { type Fellow, fellow } from "../support/company.ts";
import { expect, type Game, test } from "../support/game.ts";
import { skipPainting } from "../support/unpainted.ts";

test.use({ flags: { serve: ["--season", "6"] } });
test.beforeEach(skipPainting);

const [HOUR, DAY] = [3600, 86_400];

/** The player leads a Circle with one mate, and both have soldiers. */
async function muster(game: Game, seconds: number): Promise<Fellow> {
  await game.register();
  const mate = await fellow(game, "Dobrynya");
  await mate.command("circle_join", await game.command("circle_found", { name: "Druzhina" }));
  await game.advance(seconds);
  for (const each of [game, mate]) {
    await each.command("dev_set_resources", { food: 1000, stone: 1000 });
    await each.command("dev_add_troops", { troop: "infantry", count: 150 });
  }
  await game.enter();
  return mate;
}

test("a Circle takes an outpost by a rally, and raises its wall", async ({ game, page }) => {
  const mate = await muster(game, DAY);
  await game.button("Circle").tap();
  await page.locator("[data-guide=outpost]").first().tap();
  await expect(game.fact("Held by")).toHaveText("The Horde");
  await game.button("Attack").tap();
  await game.button("1 h").tap();
  await expect(game.sheet).toContainText("up to 7 mates can join");
  await game.button("Call the rally").tap();
  await expect(game.sheet).toBeHidden();

  const [{ x = 0, y = 0, march = 0 } = {}] = (await game.view("rallies")).rallies;
  await mate.command("march", { mission: "attack", x, y, troops: { infantry: 180 }, join: march });
  await game.button("Circle").tap();
  await expect(page.locator(".rally")).toContainText("Dobrynya");
  await expect(game.fact("Chance to win now")).toHaveText("100%");
  await game.advance(HOUR);
  await expect(page.locator(".rally")).toBeHidden();
  await expect(page.locator("[data-guide=outpost]").first()).toContainText("Your Circle");

  await game.command("dev_add_troops", { troop: "infantry", count: 50 });
  const cargo = { stone: 700 };
  await game.command("march", { mission: "transport", x, y, troops: { infantry: 50 }, cargo });
  await page.locator("[data-guide=outpost]").first().tap();
  await game.advance(HOUR);
  await expect(game.fact("Wall")).toHaveText("Level 2");
  await expect(game.sheet).toContainText("Dobrynya");
});

test("a player joins a mate's rally at Kiev, and reads their own part of the battle", async ({
  game,
  page,
}) => {
  const mate = await muster(game, 5 * DAY);
  const { x, y, siege } = await game.view("kiev");
  await mate.command("dev_add_troops", { troop: "infantry", count: 1000 });
  await mate.command("march", { mission: "attack", x, y, troops: { infantry: 1000 }, rally: HOUR });
  await expect(page.locator(".notice")).toContainText(/Dobrynya.* calls a rally: Kiev/);
  await game.button(/^Rally/).tap();
  await game.button("Join").tap();
  await expect(game.sheet).toContainText("The odds are for the whole rally");
  await game.button("Join the rally").tap();
  await expect(game.sheet).toBeHidden();
  await game.advance(HOUR);

  await game.button(/^Mail/).tap();
  await game.button(/Victory/).tap();
  await expect(game.sheet).toContainText("Own losses among them");
  await expect(game.sheet.locator(".facts > div", { hasText: "Dobrynya" })).toContainText("1,000");
  await game.button("Show on the map").tap();
  await page.locator(".map-tag.kiev").press("Enter");
  await expect(game.fact("Regiments left")).toContainText(`${(siege?.regiments ?? 0) - 1} of`);
  await expect(game.fact("Foes beaten")).not.toHaveText("0");
});
