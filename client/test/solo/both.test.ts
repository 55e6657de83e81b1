/** One tour, on a server and alone. Only the way in and the passing of time differ. */

import { Auditor } from "../support/audit.ts";
import { expect, type Game, PASSWORD, test } from "../support/game.ts";
import { plaque, playToFirstBogatyr, waitOut } from "../support/quests.ts";
import { reload } from "../support/reload.ts";
import { beginAlone } from "../support/solo.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);
test.use({ flags: { serve: ["--bots", "12", "--season", "42"] } });

async function tour(game: Game, wait: () => Promise<unknown>): Promise<void> {
  const { page } = game;
  await playToFirstBogatyr(game, wait);

  await reload(page);
  await expect(plaque(game)).toContainText("Choose your bogatyr");
  await game.button(/Mail/).tap();
  await expect(game.sheet).toContainText("Victory");
}

test("the first quests, on a server", async ({ game, page }) => {
  await page.goto(game.address);
  await page.getByLabel("Name").fill("Ilya");
  await page.getByLabel("Password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(game.canvas).toBeVisible();
  await game.login("Ilya");
  await tour(game, () => waitOut(game));
});

test("the first quests, alone from that server's title screen", async ({ game, page }) => {
  await page.goto(game.address);
  await page.getByRole("link", { name: "Play alone" }).tap();
  await expect(game.button("Import a save")).toBeVisible();
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await beginAlone(page);
  await game.button("Pause").tap();
  await expect(page.getByText("Time stands still")).toBeVisible();
  await tour(game, async () => {
    await expect(plaque(game)).toContainText(/ left\./);
    await game.button("Skip to the next event").tap();
  });
  expect(asked.filter((address) => address.includes("/api/"))).toEqual([]);
});

test("the screens of a solo game pass the audit", async ({ game, page }) => {
  const auditor = new Auditor(page);
  await page.goto(`${game.address}solo/`);
  await expect(game.button("Import a save")).toBeVisible();
  await auditor.visit("title");
  await beginAlone(page);
  await game.button("Pause").tap();
  await expect(game.button("Resume")).toBeVisible();
  await auditor.visit("town");
  await game.button("Settings").tap();
  await expect(game.button("Export")).toBeVisible();
  await auditor.visit("settings");
  expect(auditor.faults()).toEqual([]);
});
