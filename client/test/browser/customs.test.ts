import { foundWithSmithy } from "../support/customs.ts";
import { expect, test } from "../support/game.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);
test.use({ flags: { serve: ["--seed", "1"] } });

test("a craft is learned at the Smithy, and the workers' note names it", async ({ game, page }) => {
  await foundWithSmithy(game);
  await game.enter();
  await game.tapBuilding("smithy");
  await game.button("Crafts").tap();
  const card = (name: string) => page.getByRole("article", { name, exact: true });
  await expect(card("Bells")).toContainText("Needs a Smithy of level 6.");
  await expect(card("Axes")).toContainText(/Yield \(woodcutters\)\+5%/);
  await game.button("Learn", card("Axes")).tap();
  await expect(game.button("Cancel", card("Axes"))).toBeVisible();
  expect((await game.city()).population.smiths).toBe(10);

  await game.advance(3600);
  await expect(page.locator(".notice")).toHaveText("The smiths have learned level 1 of Axes.");
  await expect(card("Axes")).toContainText("Level 1 of 5");
  await page.locator(".close").tap();
  await game.button("Workers").tap();
  await page.locator(".job:has-text('Woodcutters') .explained").first().tap();
  await expect(game.popup).toContainText("Yield: Axes+5%");
});

test("a feast warns of short housing, and its settlers wait at the gate until a House is built", async ({
  game,
  page,
}) => {
  await foundWithSmithy(game);
  await game.command("dev_add_troops", { troop: "infantry", count: 95 });
  await game.enter();
  await page.locator(".crest").tap();
  await game.button("Feast").tap();
  await expect(game.sheet).toContainText("Housing is short: 7 would wait at the gate.");
  await game.button("Hold a feast").tap();
  await expect(game.sheet).toContainText(/The next feast can be held in 3\sd\./);
  await page.locator(".close").tap();
  await game.button(/^People/).tap();
  await expect(game.fact("Waiting at the gate")).toHaveText("7");
  await game.command("build", { type: "house", x: 2, y: 2 });
  await expect(game.fact("Waiting at the gate")).toHaveCount(0);
  expect((await game.city()).population.total).toBe(407);
});
