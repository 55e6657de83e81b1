import { expect, type Game, test } from "../support/game.ts";
import { guest } from "../support/moderation.ts";
import { advanceTo, awaitRaid, DAY } from "../support/season.ts";

test.use({ flags: { serve: ["--season", "42", "--seed", "1"] } });

const chip = ({ page }: Game) => page.locator(".season-chip");

test("a raid shows its odds, is bought off once, and its captives are fetched home", async ({
  game,
  page,
}) => {
  await game.enter();
  await expect(chip(game)).toHaveText(/Peace\s*7\sd/);
  await expect(game.popup).toHaveCount(0);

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
  await game.command("dev_add_troops", { troop: "infantry", count: 60 });
  await game.button("Rescue").tap();
  await expect(game.sheet).toContainText("Horde camp");
  await page.locator("[data-guide=attack]").tap();
  await page.locator("[data-guide=send-attack]").tap();
  await expect.poll(async () => (await game.city()).marches.length).toBe(1);
  await game.advance((await game.city()).marches[0]?.seconds ?? 0);
  await page.locator(".tab >> nth=4").tap();
  for (const title of ["Captives freed", "Led away", "Tribute paid"])
    await expect(game.sheet).toContainText(title);
  await expect(game.sheet.locator(".entry.loss").last()).toContainText("The Horde");
});

test("the end is proclaimed, and only a moderator is offered the next season", async ({ game, page }) => {
  await game.register();
  const other = await guest(game, "register", "Dobrynya");
  await game.command("dev_set_level", { building: (await game.building("town_hall")).id, level: 4 });
  for (const days of [30, 11]) await game.advance(days * DAY);
  await advanceTo(game, 42 * DAY);
  await game.enter();
  await game.button("Read the last page").tap();
  await expect(page.locator(".last-page")).toContainText("Place 1 of 2");
  await expect(page.locator(".annals")).toContainText("raised a Town Hall of level 4");
  await expect(game.button("Begin the next season")).toHaveCount(0);
  expect(await other.tries("moderation/next_season", {})).toBe("not_moderator");

  await game.server.admin("grant", "Ilya");
  await game.button("Begin the next season").tap();
  await game.button("Begin the next season", game.popup).tap();
  await expect(game.popup).toContainText("Season 2");
  await game.button("What to do").tap();
  await game.button("Chronicle").tap();
  await game.button("Season 1").tap();
  await expect(page.locator(".last-page")).toContainText("Kiev has fallen");
  expect((await game.city()).town_hall_level).toBe(1);
});
