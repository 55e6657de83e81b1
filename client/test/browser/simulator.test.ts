import { signedPercent } from "../../src/base/i18n/format.ts";
import { expect, test } from "../support/game.ts";
import { skipPainting } from "../support/unpainted.ts";
import { attackCamp } from "../support/war.ts";

test.beforeEach(skipPainting);

test("the simulator weighs every factor, rolls again, and starts from a report's numbers", async ({
  game,
  page,
}) => {
  const field = (name: string) => page.getByLabel(name, { exact: true });
  const verdict = game.status;
  await game.enter();
  await game.button("Troops").tap();
  await game.button("Battle simulator").tap();
  await expect(verdict).toContainText(/50%.*Power 300 against 300/);

  const luck = game.sheet.getByText(/^Attacker's luck/);
  await expect(luck).toHaveText(/luck 0%$/);
  const first = await luck.innerText();
  await game.button("Roll again").tap();
  await expect(luck).not.toHaveText(first);

  await field("Defence: Wall level").fill("5");
  await expect(verdict).toContainText("Power 300 against 420");
  await field("Defence: Hunger").check();
  await field("Attack: Fatigue").check();
  await field("Attack: Bonus, %").clear();
  await field("Attack: Bonus, %").pressSequentially("-50");
  await expect(verdict).toContainText("Certain defeatPower 120 against 210");
  await game.button("Swap sides").tap();
  await expect(verdict).toContainText("Power 150 against 168");

  game.expectErrors(/status of 40[09] .*views\/battle/);
  await field("Attack: Archers").fill("999999");
  await expect(game.sheet).toContainText("An army is at most 100,000 strong.");
  await game.button("Close").tap();

  await game.advance(await attackCamp(game, { infantry: 17 }));
  const { attacker, defender, luck: drawn = 0 } = (await game.view("reports")).reports[0]?.battle ?? {};
  await game.button(/^Mail/).tap();
  await game.button(/^Victory/).tap();
  await game.button("Battle simulator").tap();
  await expect(field("Attack: Infantry")).toHaveValue("17");
  await expect(verdict).toContainText(
    `Power ${Math.round(attacker?.power ?? 0)} against ${Math.round(defender?.power ?? 0)}`,
  );
  const told = `Attacker's luck ${signedPercent(drawn)}`;
  await expect(luck).toHaveText(told);
  await expect(game.sheet).toContainText("As it was fought");
  await field("Attack: Infantry").fill("18");
  await expect(game.sheet).toContainText("One battle");
  await expect(luck).toHaveText(told);
  await game.button("Back").tap();
  await expect(game.sheet.getByRole("heading", { name: "Victory" })).toBeVisible();
});
