import { expect, test } from "../support/game.ts";
import { skipPainting } from "../support/unpainted.ts";
import { attackCamp } from "../support/war.ts";

test.use({ flags: { serve: ["--seed", "1"] } });
test.beforeEach(skipPainting);

test("a battle plays out, can be skipped, and stands still under reduced motion", async ({ game, page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await game.register();
  await game.advance(await attackCamp(game, { infantry: 15 }));
  const [{ battle } = {}] = (await game.view("reports")).reports;
  await game.enter();
  await page.locator(".tab >> nth=4").tap();
  await page.locator(".sheet .entry").first().tap();
  await expect(game.button("Watch the battle")).toBeVisible();
  expect(fetched.join()).not.toContain("reenactment");

  await game.button("Watch the battle").tap();
  const field = page.locator(".battlefield");
  const verdict = game.popup.getByText("The attackers carry the day.");
  await expect(verdict).toBeVisible();
  expect(fetched.join()).toContain("reenactment");
  await expect(game.button("Watch again")).toHaveCount(0);
  expect(await field.evaluate((scene) => scene.getAnimations({ subtree: true }).length)).toBe(0);
  const attackers = ".soldier[data-role=attacker]";
  await expect(field.locator(attackers)).toHaveCount(15);
  await expect(field.locator(`${attackers}[data-falls]`)).toHaveCount(battle?.attacker.losses.infantry ?? -1);

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 5000);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(field).toHaveAttribute("data-beat", "muster");
  await expect(verdict).toBeHidden();
  await game.button("Skip").tap();
  await expect(verdict).toBeVisible();
  await page.clock.resume();
  await game.button("Watch again").tap();
  await expect(verdict).toBeHidden();
  await expect(field).toHaveAttribute("data-past", /^muster .*clash fallen end$/, { timeout: 30_000 });
  await page.keyboard.press("Escape");
  await expect(game.popup).toHaveCount(0);
  await expect(game.sheet).toContainText("Victory");
});
