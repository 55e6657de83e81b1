import { foundWithSmithy } from "../support/customs.ts";
import { expect, test } from "../support/game.ts";
import { setHidden } from "../support/tabs.ts";
import { skipPainting } from "../support/unpainted.ts";
import { attackCamp } from "../support/war.ts";

test.beforeEach(skipPainting);

const HOUR = 3600;

test("coming back tells what happened, once, and a tab that was hidden tells only of its own hours", async ({
  game,
  page,
}) => {
  await game.register();
  await game.command("build", { type: "house", x: 2, y: 2 });
  await game.command("dev_set_level", { building: (await game.building("town_hall")).id, level: 2 });
  await game.command("upgrade", { building: (await game.building("quarry")).id });
  await game.command("dev_set_resources", { wood: 1000 });
  await attackCamp(game, { infantry: 30 });
  await game.advance(10 * HOUR);
  const { absence } = await game.view("absence");
  await game.enter({ summary: true });

  const summary = page.getByRole("dialog", { name: "While you were away" });
  await expect(summary).toContainText(/gone for 10\sh/);
  const wood = summary.getByRole("row", { name: /Wood/ }).getByRole("cell");
  await expect(wood).toHaveText([`+${absence?.produced.wood}`, "+60", `−${absence?.lost.wood}`]);
  await game.button("Stores", summary).tap();
  await expect(game.popup).toContainText(/hold up to:Wood1,000/);
  await page.keyboard.press("Escape");
  await expect(game.fact("Born")).toHaveText("25");
  await expect(summary.getByRole("listitem").last()).toHaveText("Quarrylevel 2");
  await game.button(/^Victory/).tap();
  await expect(game.sheet.locator(".ledger").first()).toBeVisible();
  await game.button("Back").tap();
  await game.button("Play on").tap();
  // No other device will show it.
  await expect.poll(() => game.view("absence")).toEqual({});
  await expect(game.popup).toBeVisible();
  await page.keyboard.press("Escape");

  // Too soon for a new presence, so only the tab's farewell keeps these minutes out of the next summary.
  await game.advance(300);
  await game.command("set_workers", { job: "farmer", count: 0 });
  await game.command("dev_set_resources", { food: 0 });
  const left = page.waitForResponse("**/commands/note_leaving");
  await setHidden(page, true);
  await left;
  await game.advance(3 * HOUR);
  await setHidden(page, false);
  await expect(summary).toContainText(/gone for 3\sh(?!\s\d)/);
  await expect(summary).toContainText(/starved for 3\sh/);
  await expect(game.button(/^Victory/)).toBeHidden();
});

test("a craft that was learned meanwhile is among what was finished", async ({ game }) => {
  await foundWithSmithy(game);
  await game.command("craft", { craft: "axes" });
  await game.advance(10 * HOUR);
  await game.enter({ summary: true });
  await expect(game.sheet.getByRole("listitem")).toHaveText([/axeslevel 1$/i]);
});
