/** Plays a staged realm and writes the README's pictures to docs/images. `make screenshots` runs it. */
import { writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { absentee } from "../support/feud.ts";
import { DESKTOP, expect, test } from "../support/game.ts";
import { rideThrough } from "../support/journeys.ts";
import { goTo, openMap, tagAt, tapTile } from "../support/map.ts";
import { follow } from "../support/panels.ts";
import { awaitRaid } from "../support/season.ts";
import { claimQuests, goToWar, prosper, REALM, type Site, surroundings } from "./realm.ts";

const FOLDER = new URL("../../../docs/images/", import.meta.url);
const QUALITY = 80;

/** Close under the far corner, where a phone's first view has the sunset in it. */
const TOWN: readonly Site[] = [
  ["town_hall", 5, 5, 8],
  ["quarry", 18, 1, 5],
  ["farm", 9, 15, 5],
  ["sawmill", 16, 13, 4],
  ["warehouse", 4, 12, 8],
  ["granary", 11, 4, 8],
  ["barracks", 13, 8, 5],
  ["wall", 1, 21, 7],
  ["house", 7, 0, 2],
  ["house", 10, 11, 5],
  ["house", 0, 13, 7],
  ["house", 14, 17, 7],
  ["farm", 3, 17, 7],
  ["sawmill", 13, 0, 7],
  ["metal_mine", 21, 7, 5],
  ["gold_mine", 17, 5, 7],
];

const LANGUAGES = [
  {
    suffix: "",
    locale: "en-GB",
    player: "Kitezh",
    mate: "Dobrynya",
    circle: "The Outpost",
    greeting: "We ride at dawn, brothers!",
    attack: "Attack",
    stone: "Crossroads",
  },
  {
    suffix: ".ru",
    locale: "ru-RU",
    player: "Китеж",
    mate: "Добрыня",
    circle: "Застава",
    greeting: "Выступаем на заре, братья!",
    attack: "Напасть",
    stone: "на распутье",
  },
];

/** Waits until the picture stops changing. The DEV button is the staging's, and no part of the game. */
async function still(page: Page): Promise<Buffer> {
  const session = await page.context().newCDPSession(page);
  const { width = 0, height = 0 } = page.viewportSize() ?? {};
  const scale = await page.evaluate(() => {
    document.querySelector<HTMLElement>(".dev-tab")?.style.setProperty("display", "none");
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    return innerWidth > innerHeight ? 1 : devicePixelRatio;
  });
  const clip = { x: 0, y: 0, width, height, scale };
  let last = "";
  await expect(async () => {
    const earlier = last;
    last = (await session.send("Page.captureScreenshot", { format: "webp", quality: QUALITY, clip })).data;
    expect(last === earlier, "the picture has stopped changing").toBe(true);
  }).toPass({ intervals: [1000], timeout: 60_000 });
  return Buffer.from(last, "base64");
}

for (const words of LANGUAGES) {
  test.describe(words.locale, () => {
    test.use({ flags: { serve: REALM }, locale: words.locale, deviceScaleFactor: 2, timezoneId: "UTC" });

    test("pictures", async ({ game, page }) => {
      const shoot = async (name: string) =>
        writeFile(new URL(`${name}${words.suffix}.webp`, FOLDER), await still(page));
      await prosper(game, words.player, TOWN);
      const mate = await absentee(game, words.mate);
      const { circle } = await mate.command("circle_found", { name: words.circle });
      await game.command("circle_join", { circle });
      await game.command("bogatyr_choose", { bogatyr: "ilya" });
      await claimQuests(game);
      await mate.command("chat_send", { channel: "world", text: words.greeting });

      await game.enter();
      await shoot("town");

      await rideThrough(game, "stuck_cart", "ilya");
      await game.command("journey_start", { journey: "bear_hives", bogatyr: "ilya" });
      await game.advance(60);
      await game.enter();
      await follow(game, [`.building-links button:has-text('${words.stone}')`]);
      await page.locator("[data-guide=journey]").first().tap();
      await expect(page.locator("[data-guide=answer]").first()).toBeVisible();
      await shoot("journey");

      await game.enter();
      await openMap(game);
      const camp = (await surroundings(game)).find(
        ({ level = 0, claimed_by }) => [5, 6].includes(level) && !claimed_by,
      );
      if (!camp) throw new Error("No strong camp is near the staged town");
      await goTo(game, camp);
      await expect(tagAt(game, camp)).toBeVisible();
      await tapTile(game, camp);
      await game.button(words.attack).tap();
      await expect(game.sheet.locator(".sheet-summary")).toContainText("%");
      await shoot("attack");

      await goToWar(game, 45);
      await claimQuests(game);
      await game.enter();
      await openMap(game);
      await shoot("map");

      const phone = page.viewportSize() ?? DESKTOP.viewport;
      await page.setViewportSize(DESKTOP.viewport);
      await game.enter();
      await shoot("desktop");

      await page.setViewportSize(phone);
      await game.server.admin("season", "start", "42");
      await awaitRaid(game);
      await game.enter();
      await page.addLocatorHandler(game.popup, () => page.keyboard.press("Escape"), { noWaitAfter: true });
      await page.locator(".season-chip").tap();
      await expect(page.locator(".verdict")).toBeVisible();
      await shoot("season");
    });
  });
}
