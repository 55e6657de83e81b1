import { fileURLToPath } from "node:url";
import { expect, type Game, SERVER_DOWN, test } from "../support/game.ts";
import { skipPainting } from "../support/unpainted.ts";
import { attackCamp } from "../support/war.ts";

test.beforeEach(skipPainting);

/** Opens every note of the open panel, and gives their words. */
function notes(game: Game): Promise<string[]> {
  return game.sheet.evaluate(async (sheet) => {
    const found: string[] = [];
    // Each takes the place of the last in the one popup.
    for (const number of sheet.querySelectorAll<HTMLElement>(".explained")) {
      number.click();
      await new Promise((rendered) => setTimeout(rendered));
      found.push(document.querySelector("dialog[open] > .stack")?.textContent ?? "");
    }
    return found;
  });
}

test("a number explains itself with the server's figures, and a tap outside puts the note away", async ({
  game,
  page,
}) => {
  await game.enter();
  await game.button(/^People/).tap();
  await game.fact("Can be recruited (reserve 10)").getByRole("button").tap();
  const { idle, reserve } = (await game.city()).population;
  await expect(game.popup.getByRole("definition")).toHaveText([`${idle}`, `${reserve}`]);
  await page.touchscreen.tap(5, 120);
  await expect(game.popup).toBeHidden();

  await game.fact("Housing").getByRole("button").tap();
  await expect(game.popup.getByRole("definition")).toHaveText(["300", "+50", "+50", "300"]);
  await game.button("Build: House", game.popup).tap();
  await expect(game.sheet).toHaveAccessibleName("Buildings");
});

test("a ghost's price, a famine and a question explain their numbers, and stay as they were", async ({
  game,
  page,
}) => {
  const note = page.getByRole("dialog").and(game.popup);
  await game.register();
  await game.command("upgrade", { building: (await game.building("town_hall")).id });
  await game.command("dev_set_resources", { wood: 900, stone: 500 });
  await game.enter();

  await game.button("Build").tap();
  await game.button("Choose: House").tap();
  await page.locator(".ghost-tag .explained").tap();
  await expect(note.getByRole("definition").first()).toHaveText(/you have 900$/);
  await page.keyboard.press("Escape");
  await game.button("Cancel").tap();
  await game.button("Exit").tap();

  await game.button(/^Town Hall, level 2/).tap();
  await game.button("Cancel").tap();
  await game.popup.locator(".explained").tap();
  await expect(note.getByRole("definition").first()).toHaveText("300, room for 100");
  await page.goBack();
  await expect(note).toBeHidden();
  await game.button("Keep it").tap();
  await game.button("Close").tap();

  await game.command("set_workers", { job: "farmer", count: 0 });
  await game.button(/^Food runs out/).tap();
  await expect(note).toContainText("a famine begins then");
  await game.button("Got it").tap();
  await game.command("dev_set_resources", { food: 0 });
  await game.button(/^Nobody is born/).tap();
  await expect(note).toContainText("yields 50% of the usual");
  await game.button("Got it").tap();
  await game.button(/^It takes/).tap();
  await expect(note.getByRole("definition").last()).toHaveText(
    `${(await game.city()).population.farmers_needed}`,
  );
});

test("no note has a hole where a figure should be", async ({ game, page }) => {
  await game.register();
  await game.advance(await attackCamp(game, { infantry: 25 }));
  await game.command("upgrade", { building: (await game.building("town_hall")).id });
  await game.enter();
  const paths = [
    [".counter.food"],
    [".counter.gold"],
    [".counter.people"],
    [".crest"],
    [".rail > .medallion"],
    [".close", ".rail > .medallion >> nth=2"],
    [".placing"],
    [".tab >> nth=3"],
    [".entry"],
    [".tab >> nth=4", ".entry"],
    [".tab.chief", ".map-position", ".find-nodes > *"],
    ["[data-guide=gather]"],
    [".close", ".map-position", ".find-camps > *", "[data-guide=attack]"],
    [".close", ".marches-chip"],
  ];
  for (const path of paths) {
    for (const control of path) await page.locator(control).first().click();
    await expect(game.sheet.locator(".explained").first()).toBeVisible();
    await expect(page.locator(".loading")).toHaveCount(0);
    for (const note of await notes(game)) {
      expect(note, path.join()).toMatch(/\w\./);
      expect(note).not.toMatch(/NaN|undefined/);
    }
    await game.button("Got it").tap();
    await expect(game.popup).toBeHidden();
  }
});

test("a grey button leads to its remedy, and Back leads to the button again", async ({ game, page }) => {
  await game.register();
  await game.command("dev_set_resources", { wood: 10 });
  await game.enter();
  await game.tapBuilding("farm");
  await game.button("To the Town Hall").tap();
  await expect(game.button("Upgrade")).toHaveAccessibleDescription(/^Short of 290\swood/);
  await game.button("Get more").tap();
  await expect(game.sheet).toHaveAccessibleName("Wood");
  await game.button("Back").tap();
  await expect(game.sheet).toHaveAccessibleName("Town Hall");

  await test.step("a price that no store could hold", async () => {
    await game.command("dev_set_level", { building: (await game.building("town_hall")).id, level: 5 });
    await game.button("Build: Warehouse").tap();
    await expect(page.locator(".offer").first()).toContainText("Warehouse");
  });

  await page.locator(".offer").first().getByRole("button", { name: "Get more" }).tap();
  await game.button("Gather on the map").tap();
  await expect(game.sheet).toHaveAccessibleName("Logging site");
  await expect(page.getByRole("navigation", { name: "Menu" })).toBeVisible();
});

test("a panel that cannot load says so, and fills when the server answers", async ({ game, page }) => {
  game.expectErrors(SERVER_DOWN);
  await game.enter();
  await page.route("**/views/**", (route) => route.abort());
  await game.button("Rankings").tap();
  await expect(game.button("Try again", game.sheet)).toBeVisible();
  await page.unrouteAll();
  await expect(game.sheet.locator(".placing")).toContainText("Ilya");
});

test("one notice is shown at a time, and a payment moves only while motion is on", async ({ game, page }) => {
  await game.enter();
  const moving = () => game.sheet.evaluate((sheet) => getComputedStyle(sheet).animationName);
  await page.evaluate(() => {
    const note = () => document.querySelector(".leap") && document.body.setAttribute("data-leapt", "");
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  });
  await game.button("Workers").tap();
  await game.button("Put the idle to work").tap();
  await expect(page.locator(".notice")).toContainText("found work");
  await game.command("upgrade", { building: (await game.building("town_hall")).id });
  await game.advance(20);
  await expect(page.locator(".notice")).toHaveText(["Town Hall has reached level 2."]);
  expect(await moving()).toBe("none");
  await expect(page.locator("body")).not.toHaveAttribute("data-leapt");

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect.poll(moving).toBe("rise");
  await game.command("dev_set_resources", { wood: 50 });
  await expect(page.locator("body")).toHaveAttribute("data-leapt");
  await expect(page.locator(".counter.wood .counter-face")).toContainText(/^50/);
});

test.describe("with effects in the balance", () => {
  const balance = fileURLToPath(new URL("../support/own-effects", import.meta.url));
  test.use({ flags: { serve: ["--balance", balance] } });

  test("a note names each effect on its number, and the limit of their sum", async ({ game }) => {
    await game.enter();
    await game.button(/^People/).tap();
    await game.fact("Housing").getByRole("button").tap();
    await expect(game.popup.getByRole("definition")).toHaveText(["300", "+50", "+50", "+10%", "330"]);
    await game.command("build", { type: "house", x: 2, y: 2 });
    await expect(game.popup.getByRole("definition")).toHaveText([
      "300",
      "+50",
      "+50",
      "+10%",
      "+100%",
      "+100%",
      "700",
    ]);
    await expect(game.popup.getByRole("term")).toContainText([
      "Housing: every town",
      "Housing: House",
      "Housing: in all, at the limit",
    ]);
  });
});
