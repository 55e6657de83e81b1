import { expect, type Game, test } from "../support/game.ts";
import { advanceTo, awaitRaid } from "../support/season.ts";

test.use({ flags: { serve: ["--season", "42", "--seed", "1"] } });

const chip = ({ page }: Game) => page.locator(".season-chip");

test("a raid shows its odds, is bought off once, and leads people away when it is not", async ({
  game,
  page,
}) => {
  await game.enter();
  await expect(chip(game)).toHaveText(/Peace\s*7\sd/);
  await expect(game.popup).toHaveCount(0);
  await chip(game).tap();
  await expect(game.sheet.locator(".sheet-body > :first-child")).toContainText("gathering his Horde");
  await game.button("Close").tap();

  await game.command("dismiss", { troop: "infantry", count: 30 });
  const first = await awaitRaid(game);
  await expect(game.popup).toContainText("The Horde has crossed the border");
  await game.button("What to do").tap();
  await expect(game.sheet.locator(".verdict")).toContainText("The town will fall");
  await expect(game.sheet).toContainText(`${first.infantry_short}\u00a0more foot soldiers`);
  await expect(chip(game)).toHaveAttribute("data-danger", "true");
  await expect(page.locator(".alarm")).toHaveCount(0);

  const order = game.sheet.getByRole("switch", { name: "Pay tribute instead of fighting" });
  await order.tap();
  await expect(chip(game)).toContainText("You pay tribute");
  await advanceTo(game, first.arrives_at ?? 0);
  await expect(game.fact("Sets out in")).toBeVisible();
  await order.tap();
  await expect(order).not.toBeChecked();

  await advanceTo(game, (await awaitRaid(game)).arrives_at ?? 0);
  await expect(game.fact("Your people")).toHaveText("24");
  await page.locator(".tab >> nth=4").tap();
  for (const title of ["Led away", "Tribute paid"]) await expect(game.sheet).toContainText(title);
  await expect(game.sheet.locator(".entry.loss").last()).toContainText("The Horde");
});
