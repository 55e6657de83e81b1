import { absentee, arrive, openTown, PROTECTION, settle } from "../support/feud.ts";
import { expect, type Game, test } from "../support/game.ts";
import { goTo, openMap, tagAt, tapTile } from "../support/map.ts";
import { follow, toBareTown, WAY_TO } from "../support/panels.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);

test.use({ flags: { serve: ["--seed", "1", "--bots", "6"] } });

const HOUR = 3600;
const STRONGEST = 7;

test("a player gives notice, sleeps out of reach, and comes back early", async ({ game, page }) => {
  await settle(game, "Ilya");
  const foe = await absentee(game, "Solovey");
  await game.advance(PROTECTION);
  await game.enter();
  const banner = page.locator(".vacation-banner");

  await follow(game, WAY_TO.vacation);
  await game.button("Days away: one more").tap();
  await expect(game.sheet).toContainText("Away for 3 days");
  await expect(game.fact("Days left to use")).toHaveText("28");
  await game.button("Give notice").tap();
  await expect(game.fact("Days left to use")).toHaveText("25");
  await follow(game, WAY_TO.march);
  await expect(game.sheet).toContainText("This cancels the notice of your vacation.");
  await toBareTown(game);
  await expect(banner).toContainText(/begins in 1[12]\sh/);

  await game.advance(12 * HOUR);
  await expect(banner).toContainText("On vacation: the town sleeps");
  const { x, y, resources } = await game.city();
  const attack = () => foe.command("march", { mission: "attack", x, y, troops: { infantry: 5 } });
  await expect(attack()).rejects.toThrow("on_vacation");
  game.expectErrors(/status of 409 .*commands\/fill_jobs/);
  await follow(game, [...WAY_TO.workers, ".sheet-foot .button"]);
  await expect(page.locator(".notice")).toContainText(/on vacation for .* more: it takes no orders/);
  await game.advance(HOUR);
  expect((await game.city()).resources).toEqual(resources);

  await follow(game, [".vacation-banner"]);
  await game.button("Come back now").tap();
  await game.button("Come back now", game.popup).tap();
  await expect(game.fact("Days left to use")).toHaveText("26");
  await expect(banner).toBeHidden();
  await attack();
  await expect(page.locator(".alarm")).toBeVisible();
});

async function advanceUntilAttacked(game: Game): Promise<void> {
  for (let step = 0; step < 30; step++) {
    if ((await game.city()).incoming.some(({ mission }) => mission === "attack")) return;
    await game.advance(300);
  }
}

test("a raider is warned, threatened in either language, and answered by the neighbour", async ({
  game,
  page,
}) => {
  await settle(game, "Ilya");
  // The one who rides out falls, so no homecoming opens over the town.
  await game.command("set_garrison", { troop: "infantry", count: 29 });
  const other = await absentee(game, "Solovey");
  await game.advance(PROTECTION);
  await game.enter();
  const town = await game.view("player", { player: STRONGEST });
  await openMap(game);
  await goTo(game, town);
  await expect(tagAt(game, town)).toBeVisible();
  await tapTile(game, town);
  await page.locator("[data-guide=attack]").tap();
  await expect(game.sheet.locator(".attack-terms")).toContainText("A neighbour remembers a raid for 4 days");
  await page.locator("[data-guide=send-attack][aria-busy=false]").tap();
  await expect(game.sheet).toBeHidden();
  await arrive(game);

  await advanceUntilAttacked(game);
  await expect(page.locator(".alarm")).toContainText("To arms!");
  await follow(game, WAY_TO.conversation);
  const letters = game.sheet.locator(".bubble");
  await expect(letters).toHaveCount(2);
  await expect(game.sheet.locator(".mark")).toHaveText("bot");
  await expect(game.sheet).toContainText("reads no letters");
  await expect(letters.first()).toHaveText(/^[A-Z][a-z]* [^А-я]{40,}$/);

  await game.advance(HOUR);
  const { reports } = await game.view("reports");
  expect(reports.filter(({ attacker }) => attacker === STRONGEST)).toHaveLength(1);

  const { x, y } = await game.city();
  for (let town = await game.city(); town.truce_until; town = await game.city())
    await game.advance(town.truce_until - town.now);
  await other.command("march", { mission: "attack", x, y, troops: { infantry: 1 } });
  await toBareTown(game);
  await openMap(game);
  await openTown(game, other);
  await expect(game.sheet).toContainText("You may answer for");

  await follow(game, WAY_TO.settings);
  await game.sheet.getByText("Русский").tap();
  await follow(game, WAY_TO.conversation);
  await expect(letters.first()).toHaveText(/^[А-Я][^A-z]{40,}$/);
});
