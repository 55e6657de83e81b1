import type { Locator } from "@playwright/test";
import { expect, type Game, test } from "../support/game.ts";
import { openMap } from "../support/map.ts";
import { reload } from "../support/reload.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);

/** Waits until the history has caught up with what is open, as it has before a person can press. */
async function back(game: Game, depth: number): Promise<void> {
  // A popup tells of its closing only with the next frame.
  await game.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  await expect.poll(() => game.page.evaluate(() => history.state?.depth ?? 0)).toBe(depth);
  await game.page.goBack();
}

test("Back closes a popup, a panel, build mode and the map, and only then leaves", async ({ game, page }) => {
  await game.enter();
  const menu = page.getByRole("navigation", { name: "Menu" });
  await game.button("Build").tap();
  await game.button("Choose: House").tap();
  await back(game, 2);
  await expect(game.canvas).not.toHaveAttribute("data-ghost");
  await game.button("Buildings").tap();
  await back(game, 2);
  await expect(game.sheet).toBeHidden();
  await expect(menu).toBeHidden();
  await back(game, 1);
  await expect(menu).toBeVisible();

  await game.button("Troops").tap();
  await game.button(/^Infantry/).tap();
  await back(game, 3);
  await expect(game.sheet).toHaveAccessibleName("Troops");

  await openMap(game);
  await game.button("Settings").tap();
  await game.button("Start over").tap();
  await back(game, 3);
  await expect(game.popup).toBeHidden();
  await expect(game.sheet).toBeVisible();
  await back(game, 2);
  await expect(game.sheet).toBeHidden();
  await expect(page.locator(".game")).toHaveAttribute("data-screen", "map");
  await back(game, 1);
  await expect(page.locator(".game")).toHaveAttribute("data-screen", "town");
  await back(game, 0);
  await expect(page).toHaveURL("about:blank");
});

test("a panel closed by its button or by a reload leaves nothing for Back to undo", async ({
  game,
  page,
}) => {
  await game.enter();
  await game.button("Workers").tap();
  await game.button("Close").tap();
  await game.button("Troops").tap();
  await expect.poll(() => page.evaluate(() => history.state?.depth)).toBe(1);
  await reload(page);
  await back(game, 0);
  await expect(page).toHaveURL("about:blank");
});

async function expectClear(notice: Locator, ...others: Locator[]): Promise<void> {
  const own = await notice.boundingBox();
  for (const other of others) {
    const box = await other.boundingBox();
    if (!own || !box) throw new Error(`${notice} or ${other} is not shown`);
    expect(own.y >= box.y + box.height || box.y >= own.y + own.height, `${other} is clear`).toBe(true);
  }
}

test("a notice covers neither the build hint, a panel nor the menu", async ({ game, page }) => {
  await game.enter();
  const notice = page.locator(".notice").last();
  await game.button("Build").tap();
  await game.button("Choose: House").tap();
  await game.button("Place").tap();
  await expect(game.button("Exit")).toBeVisible();
  await expectClear(notice, page.locator(".build-hint"), game.button("Exit"));
  await game.button("Exit").tap();
  await game.button("Workers").tap();
  await game.button("Put the idle to work").tap();
  await expect(notice).toContainText("found work");
  await expectClear(notice, game.sheet, page.locator(".bottom-bar"), page.locator(".stocks"));
});

test("a building's window shows the whole city's housing and places", async ({ game, page }) => {
  await game.register();
  await game.command("build", { type: "house", x: 7, y: 11 });
  await game.enter();
  await game.button(/Town Hall, level 1/, page.getByRole("banner")).tap();
  await expect(game.fact("Housing in town")).toHaveText("350400");
  await game.button("Close").tap();

  await game.command("dev_set_level", { building: (await game.building("town_hall")).id, level: 4 });
  const { building } = await game.command("build", { type: "farm", x: 2, y: 2 });
  const before = (await game.city()).jobs.farmer.places;
  await game.tapBuilding("farm");
  const shown = game.fact("Workplaces in town");
  await expect(shown).toContainText(`${before}`);
  const promised = await shown.textContent();
  await game.command("dev_set_level", { building, level: 2 });
  expect(promised).toBe(`${before}${(await game.city()).jobs.farmer.places}`);
});

test("a mine that the ground does not allow is not promised", async ({ game, page }) => {
  await game.enter();
  const { deposits } = await game.city();
  expect(deposits).toHaveLength(1);
  const [possible, impossible] = deposits.includes("metal") ? ["Metal", "Gold"] : ["Gold", "Metal"];
  const advice = `No ${impossible} Mine can be built here: send troops to gather on the map.`;
  await game.button(/Town Hall, level 1/, page.getByRole("banner")).tap();
  const unlocks = game.sheet.getByText(/^Level 2 lets you build/);
  await expect(unlocks).toContainText(`${possible} Mine`);
  await expect(unlocks).not.toContainText(`${impossible} Mine`);
  await expect(game.sheet).toContainText(advice);
  await game.button("Workers").tap();
  await expect(game.sheet).toContainText(`No places yet: build a ${possible} Mine.`);
  await expect(game.sheet).toContainText(advice);
});
