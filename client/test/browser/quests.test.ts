import { fileURLToPath } from "node:url";
import { expect, test } from "../support/game.ts";
import { claim, follow, plaque, playToFirstBogatyr, pointer, waitOut } from "../support/quests.ts";
import { reload } from "../support/reload.ts";
import { skipPainting } from "../support/unpainted.ts";
import { attackCamp } from "../support/war.ts";

test.beforeEach(skipPainting);

test("the pointer alone leads through the first battle, Town Hall 2 and on to a Circle", async ({ game }) => {
  await game.enter();
  const waits: number[] = [];
  await playToFirstBogatyr(game, async () => waits.push(await waitOut(game)));
  await follow(game, "quest", "call", "close");
  await claim(game, "Finish a journey");
  await game.page.addLocatorHandler(game.button("Good", game.popup), (good) => good.tap(), { times: 1 });
  await follow(game, "quest", "journey", "ride", "close");
  for (const _ of ["ford", "road"]) {
    waits.push(await waitOut(game));
    await follow(game, "rider");
    await expect(pointer(game)).toHaveAttribute("data-at", "answers");
    await game.page.locator("[data-guide=answer]").first().tap();
    await expect(game.sheet.locator(".gains")).toBeVisible();
    await game.button("Close").tap();
  }
  await claim(game, "Raise the Town Hall to level 2");
  await follow(game, "town", "scene", "upgrade", "close");
  waits.push(await waitOut(game));
  await claim(game, "Send out gatherers");

  expect((await game.city()).town_hall_level).toBe(2);
  expect((await game.view("reports")).reports.some(({ battle }) => battle?.winner === "attacker")).toBe(true);
  expect(Math.max(...waits)).toBeLessThanOrEqual(90);

  await expect(pointer(game)).toHaveAttribute("data-at", "map");
  await plaque(game).tap();
  await follow(game, "gather", "send-gather");
  await claim(game, "Garrison 5 soldiers");
  await game.command("dev_add_troops", { troop: "archer", count: 30 });
  await expect(plaque(game)).toContainText("The garrison never marches");
  await follow(game, "troops", "troop-archer", "task-garrison", "garrison", "close");
  await claim(game, "Join or found a Circle");
  await follow(game, "circle", "circle-found");
});

test("the plaque names what is lacking, and leads there once nothing is", async ({ game }) => {
  await game.enter();
  await game.command("dev_set_resources", { wood: 60 });
  await expect(plaque(game)).toContainText("Short of 40 wood.");
  await expect(pointer(game)).toBeHidden();
  await game.command("dev_set_resources", { wood: 500 });
  await expect(plaque(game)).toContainText("Room for more people");
  await plaque(game).tap();
  await expect(pointer(game)).toHaveAttribute("data-at", "offer-house");
});

test("the pointer leaves other panels alone, moves only if motion is allowed, and can be put away", async ({
  game,
  page,
}) => {
  await game.enter();
  const arrow = pointer(game).locator(".icon");
  await expect(arrow).toBeVisible();
  await expect(arrow).toHaveCSS("animation-name", "none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(arrow).toHaveCSS("animation-name", "beckon");
  await page.emulateMedia({ reducedMotion: "reduce" });

  await game.button("All quests").tap();
  await expect(pointer(game)).toBeHidden();
  await expect(game.sheet.locator(".quest")).toHaveCount((await game.view("quests")).quests.length);
  await game.sheet.getByLabel("Point at what to tap").uncheck();
  await page.reload();
  await expect(plaque(game)).toBeVisible();
  await expect(pointer(game)).toHaveCount(0);
});

test("a reward that the caps would cut asks first, and can wait", async ({ game }) => {
  await game.enter();
  await game.command("build", { type: "house", x: 11, y: 6 });
  const { cap } = (await game.city()).resources.wood;
  await game.command("dev_set_resources", { wood: cap - 30 });
  await game.button("All quests").tap();
  await game.button("Claim: Build a House").tap();
  await expect(game.popup).toContainText(/Would be lost\s*70/);
  await game.button("Later").tap();
  expect((await game.view("quests")).quests[0]?.claimed).toBe(false);
  await game.button("Close").tap();
  await expect(pointer(game)).toHaveAttribute("data-at", "workers");
  await game.page.setViewportSize({ width: 320, height: 640 });
  // Above the button are the plaque's words.
  await expect(pointer(game)).toHaveAttribute("data-side", "right");
  await reload(game.page);
  await expect(pointer(game)).toHaveAttribute("data-at", "workers");
  await game.command("dev_set_resources", { wood: 0 });
  await expect(pointer(game)).toHaveAttribute("data-at", "quest");
  await game.command("dev_set_resources", { wood: cap - 30 });
  await game.button("All quests").tap();
  await game.button("Claim: Build a House").tap();
  await game.button("Claim anyway").tap();
  await expect(game.page.getByText("Received 30 wood and 40 stone.")).toBeVisible();
  await expect(game.sheet.locator(".quests-claimed")).toHaveText("Build a House");
});

test("a town that starts over is guided again, and the old one's army is not greeted", async ({ game }) => {
  await game.register();
  await game.command("build", { type: "house", x: 11, y: 6 });
  await game.command("quest_claim", { quest: "first_house" });
  const road = await attackCamp(game, { infantry: 30 });
  await game.enter();
  await game.button("Settings").tap();
  await game.advance(2 * road);
  await game.button("Start over").tap();
  await expect(game.popup).toContainText("Claimed quests stay claimed");
  await game.button("Start over", game.popup).tap();
  // The old town's victory is still to be paid.
  await claim(game, "Build a House · 0/1");
  await expect(pointer(game)).toHaveAttribute("data-at", "build");

  // As on another device.
  await game.page.evaluate(() => localStorage.clear());
  await game.enter();
  await expect.poll(() => game.page.evaluate(() => localStorage["bogatyri.homecoming.1"])).toBeDefined();
  await follow(game, "build", "offer-house", "place", "exit");
  await expect(plaque(game)).toContainText("Put 200 people to work");
  await expect(game.popup).toBeHidden();
});

test.describe("with a designer's own quests", () => {
  const balance = fileURLToPath(new URL("../support/own-quests", import.meta.url));
  test.use({ flags: { serve: ["--balance", balance, "--bots", "3"] } });

  test("a new one is worded and pointed at", async ({ game }) => {
    await game.enter();
    await expect(plaque(game)).toContainText("Scout a town 2 times · 0/2");
    await plaque(game).tap();
    await follow(game, "scout", "send-scout");
    await waitOut(game);
    await expect(plaque(game)).toContainText("1/2");
  });
});
