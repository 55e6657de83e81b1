import { expect, test } from "../support/game.ts";
import { skipPainting } from "../support/unpainted.ts";
import { attackCamp } from "../support/war.ts";

test.beforeEach(skipPainting);

test("recruiting shows what it costs the town, and offers to take workers", async ({ game, page }) => {
  await game.enter();
  await game.button("Troops").tap();
  await expect(game.fact("Can be recruited (reserve 10)")).toHaveText("140");
  await game.button(/^Infantry/).tap();
  await expect(game.button("Train 10")).toHaveAccessibleDescription("Build the Barracks first.");
  await game.command("build", { type: "barracks", x: 2, y: 2 });
  await expect(game.fact("Food")).toHaveText("+7/h+6/h");
  await expect(game.fact("Civilians")).toHaveText("270260");

  const count = page.getByRole("textbox", { name: "How many" });
  await count.fill("31");
  await expect(game.button("Train 31")).toHaveAccessibleDescription(/^Short of 5\smetal and 5\sgold/);

  await game.command("fill_jobs", {});
  await count.fill("20");
  await expect(game.button("Train 20")).toHaveAccessibleDescription("Not enough idle people.");
  await game.button("Take workers").tap();
  await expect(page.getByLabel("Take the missing people from their jobs")).toBeChecked();
  const plan = await game.view("training", { troop: "infantry", count: 20, take_workers: true });
  const { woodcutter } = (await game.city()).jobs;
  const staying = woodcutter.workers - (plan.from_jobs.woodcutter ?? 0);
  expect(staying).toBeLessThan(woodcutter.workers);
  await expect(game.fact(`Wood woodcutters −${plan.from_jobs.woodcutter}`)).toHaveText(
    [woodcutter.workers, staying]
      .map((workers) => `+${Math.round(workers * woodcutter.per_worker * 10) / 10}/h`)
      .join(""),
  );

  await game.button("Train 20").tap();
  await expect(game.fact("Training in the Barracks")).toHaveText("20");
  await expect(game.sheet.getByRole("article", { name: /20\sfoot soldiers/ })).toBeVisible();
  await game.advance(300);
  await expect(game.fact("Free")).toHaveText("50");
  await expect(game.button("People: 300 of 300")).toBeVisible();
});

test("soldiers join the garrison, and the dismissed are civilians again", async ({ game, page }) => {
  await game.enter();
  await game.button("Troops").tap();
  await game.button(/^Infantry/).tap();
  await game.button("Garrison").tap();
  await page.getByRole("textbox", { name: "In the garrison" }).fill("10");
  await game.button("Set the garrison").tap();
  await expect(game.fact("Free")).toHaveText("20");

  await game.button("Dismiss").tap();
  await page.getByRole("textbox").fill("21");
  await expect(game.button("Dismiss 21")).toHaveAccessibleDescription("Not enough free soldiers.");
  await page.getByRole("textbox").fill("5");
  await game.button("Dismiss 5").tap();
  await game.button("Dismiss", game.popup).tap();
  await expect(game.fact("Free")).toHaveText("15");
  await game.button("Back").tap();
  await expect(game.fact("Garrison")).toHaveText("10");
  await expect(game.fact("Can be recruited (reserve 10)")).toHaveText("145");
});

test("a report says why a hungry army won, and the popup what the stores could not take", async ({
  game,
}) => {
  await game.register();
  await game.command("set_workers", { job: "farmer", count: 0 });
  await game.command("dev_set_resources", { food: 0, wood: 1000 });
  await game.command("dev_add_troops", { troop: "infantry", count: 30 });
  await game.enter();
  const road = await attackCamp(game, { infantry: 60 });
  await game.advance(road);
  await game.button(/^Mail 1\sunread report$/).tap();
  await game.button(/^Victory/).tap();
  await expect(game.button("Mail")).toBeVisible();

  const battle = (await game.view("reports")).reports[0]?.battle;
  if (battle?.luck === undefined) throw new Error("There was no battle");
  const row = (name: string) => game.sheet.getByRole("row", { name }).first().getByRole("cell");
  const fell = battle.attacker.losses.infantry ?? 0;
  await expect(row("Infantry")).toHaveText(["60", `${fell}`, `${60 - fell}`]);
  await expect(row("Strength of the soldiers").first()).toHaveText("600");
  await expect(row("Hunger")).toHaveText(["−50%", "—"]);
  const luck = `${battle.luck > 0 ? "+" : "−"}${Math.round(Math.abs(battle.luck) * 10_000) / 100}%`;
  await expect(row("Luck")).toHaveText([battle.luck === 0 ? "—" : luck, "—"]);

  await game.advance(road);
  await expect(game.sheet).toContainText("The army is home");
  await expect(game.popup).toBeHidden();
  await game.button("Close").tap();
  await expect(game.popup).toHaveAccessibleName("The army is home");
  await expect(game.popup.getByText("No room in the stores")).toHaveText(/lost 60$/);
});

test("an army that came home while the player was away is announced once", async ({ game }) => {
  await game.register();
  await game.advance(2 * (await attackCamp(game, { infantry: 30 })));
  // As a browser would remember it from an older realm at this address.
  await game.page.addInitScript(() => {
    localStorage["bogatyri.homecoming.1"] ??= "999999999";
  });
  await game.enter();
  await expect(game.popup).toContainText("Bandit camp, level 1");
  await game.button("Good").tap();
  await expect(game.popup).toBeHidden();

  const searched = game.page.waitForResponse("**/views/reports?*");
  await game.enter();
  await (await searched).finished();
  await game.button(/^Mail/).tap();
  await game.button("Mark all as read").tap();
  await expect(game.button("Mail")).toBeVisible();
  await game.button("Close").tap();
  await expect(game.sheet).toBeHidden();
  await expect(game.popup).toBeHidden();
});
