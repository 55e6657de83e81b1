import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import type { Town } from "../../src/base/scenes/town.ts";
import { crossroadsOf } from "../../src/town/scene/crossroads.ts";
import { layRoads } from "../../src/town/scene/roads.ts";
import { squareOf } from "../../src/town/scene/square.ts";
import { expect, type Game, test } from "../support/game.ts";
import { rideThrough } from "../support/journeys.ts";
import { follow, STONE, WAY_TO } from "../support/panels.ts";
import { storiesWith } from "../support/stories.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);

const guided = (page: Page, name: string) => page.locator(`[data-guide=${name}]`).first();
const tale = (game: Game) => game.sheet.locator(".tale");

/** From its title page, by each scene's first free choice. */
async function playJourney(game: Game): Promise<void> {
  const { page } = game;
  await guided(page, "ride").tap();
  await expect(page.getByRole("timer")).toContainText("The next meeting is in");
  for (let isFirst = true; (await game.city()).riders.length > 0; isFirst = false) {
    await game.advance(600);
    if (!isFirst) await guided(page, "onward").tap();
    await expect(guided(page, "answer")).toBeVisible();
    expect(await page.locator(".notices").innerText()).not.toContain("waits for your word");
    const [ride] = (await game.view("journeys")).under_way;
    await expect(tale(game)).toHaveText(ride?.text?.en ?? "");
    await expect(game.sheet.locator(".sheet-body .illustration img")).toBeVisible();
    for (const { text, quality, chance } of ride?.choices ?? [])
      await expect(game.sheet.getByRole("button", { name: text.en })).toContainText(
        quality ? `${Math.round(chance * 100)}%` : "Certain",
      );
    await guided(page, "answer").tap();
    await expect(game.sheet.locator(".gains")).toContainText("Experience");
  }
}

test.describe("with Dobrynya's bylina as the opening", () => {
  const openings = { dobrynya_river: 1, dobrynya_wedding: 2, dobrynya_zmey: 3 };
  test.use({ flags: { serve: ["--seed", "1", "--balance", storiesWith(openings)] } });

  test("it is played to its end, Dobrynya takes Ilya's place, and leads an army against Zmey", async ({
    game,
    page,
  }) => {
    await game.enter();
    await follow(game, STONE);
    await game.button("Call Ilya").tap();
    for (const part of [1, 2, 3]) {
      await game.advance(3600);
      await game.sheet.getByRole("button", { name: `bylina, part ${part} of 3` }).tap();
      await playJourney(game);
      if (part < 3) await guided(page, "onward").tap();
    }
    await expect(game.sheet).toContainText("Zmey's Cave is now on the map");
    await game.advance(3600);
    await game.button("Meet").tap();
    await expect(game.sheet).toContainText("Gift: Nobody Left Behind");
    await game.button("In place of Ilya").tap();
    await game.button("Make way", game.popup).tap();
    await expect(game.sheet).toContainText("Guards the town");

    await game.command("dev_add_troops", { troop: "infantry", count: 30 });
    await follow(game, [...STONE, ".errand:has-text('Cave')", "[data-guide=attack]"]);
    await expect(game.fact("Bonus to power")).toHaveText("+9%");
    await game.button("Nobody").tap();
    await expect(game.fact("Bonus to power")).toBeHidden();
    await game.button("Dobrynya").tap();
    await guided(page, "send-attack").tap();
    await expect(game.sheet).toBeHidden();
    const { marches, now } = await game.city();
    await game.advance((marches[0]?.arrives_at ?? 0) - now);
    await follow(game, WAY_TO.report);
    await expect(game.sheet).toContainText("Dobrynya Nikitich leads the army.");
    await follow(game, WAY_TO.rankings);
    await expect(game.fact("Your glory")).toHaveText(String((await game.city()).glory));
  });
});

test("the stone and the bogatyrs beside it open their panels", async ({ game }) => {
  await game.enter();
  const city = await game.city();
  const town: Town = {
    grid: city.grid,
    buildings: city.buildings.map((each) => ({ ...each, upgrading: false, staffed: 0 })),
    idle: 0,
    soldiers: 0,
    starving: false,
    crossroads: { bogatyrs: [], calls: false },
  };
  const square = squareOf(town, layRoads(town));
  const { x = 0, y = 0 } = crossroadsOf(town, layRoads(town, square), [square]) ?? {};
  // A figure's middle is drawn over the cell behind its feet.
  await expect(async () => {
    await game.tapCell({ x: x + 0.6, y: y - 0.8 });
    await expect(game.sheet).toBeVisible({ timeout: 1000 });
  }, "once their art has come").toPass();
  await game.button("Call Dobrynya").tap();
  await expect(game.sheet).toContainText("Guards the town");
  await game.button("Close").tap();
  await game.tapCell({ x: x - 0.8, y: y - 0.8 });
  await expect(game.sheet).toContainText("Written on the stone");
});

test("a waiting scene is told, opens from its chip, and is read in the other language", async ({
  game,
  page,
}) => {
  await game.register();
  await game.command("bogatyr_choose", { bogatyr: "alyosha" });
  await rideThrough(game, "stuck_cart", "alyosha");
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await game.enter();
  await game.command("journey_start", { journey: "bear_hives", bogatyr: "alyosha" });
  await expect(guided(page, "rider")).toContainText("Alyosha rides");
  await game.advance(60);
  await expect(page.locator(".notice")).toHaveText("Alyosha Popovich waits for your word on the road.");
  expect(asked.filter((url) => url.includes("views/journeys"))).toEqual([]);

  await page.evaluate(() => localStorage.setItem("bogatyri.language", "ru"));
  await page.reload();
  await guided(page, "rider").tap();
  await expect(tale(game)).toHaveText((await game.view("journeys")).under_way[0]?.text?.ru ?? "");
  await guided(page, "recall-rider").tap();
  await expect(guided(page, "bogatyr-alyosha")).toContainText("Охраняет город");
});

test.describe("with a designer's own story", () => {
  const balance = fileURLToPath(new URL("../support/own-story", import.meta.url));
  test.use({ flags: { serve: ["--balance", balance] } });

  test("its markup stays text", async ({ game, page }) => {
    await game.register();
    await game.command("bogatyr_choose", { bogatyr: "ilya" });
    await game.command("journey_start", { journey: "ferry", bogatyr: "ilya" });
    await game.advance(30);
    await game.enter();
    await guided(page, "rider").tap();
    await expect(tale(game)).toHaveText("The ferryman's sign says <b>No horses</b> & no credit.");
  });
});
