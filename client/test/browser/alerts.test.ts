import type { Page } from "@playwright/test";
import { listen } from "../support/ear.ts";
import { absentee, PROTECTION, settle } from "../support/feud.ts";
import { expect, type Game, test } from "../support/game.ts";
import { countStreams, enterSecurely, setHidden } from "../support/tabs.ts";
import { skipPainting } from "../support/unpainted.ts";
import { attackCamp } from "../support/war.ts";

test.beforeEach(skipPainting);

/** Founds Ilya's town and an enemy's. */
async function feud(game: Game): Promise<{ foe: Game; attack: () => Promise<unknown> }> {
  await settle(game, "Ilya");
  const foe = await absentee(game, "<b>Tugarin</b>");
  await game.advance(PROTECTION);
  await game.command("read_absence", {});
  const { x, y } = await game.city();
  return { foe, attack: () => foe.command("march", { mission: "attack", x, y, troops: { infantry: 1 } }) };
}

test("over plain HTTP one of the hidden tabs warns by title and sound, and the town stays unvisited", async ({
  game,
  page,
}) => {
  const { foe, attack } = await feud(game);
  const road = await attackCamp(game, { infantry: 30 });
  const left = (await game.city()).now;
  const others = [await page.context().newPage(), await page.context().newPage()] as [Page, Page];
  const counters = [page, ...others].map(countStreams);
  const streams = () => counters.map((count) => count());
  const heard = await listen(page);
  await game.enter();
  await game.button("Settings").tap();
  await expect(page.getByRole("switch", { name: "Notifications" })).toHaveAccessibleDescription(/need HTTPS/);
  for (const tab of others) {
    await tab.addInitScript(() =>
      Object.defineProperty(document, "hidden", { value: true, configurable: true }),
    );
    await tab.goto(game.address);
    await expect(tab.locator(".splash h1")).toBeVisible();
  }
  const watching = page.waitForResponse("**/views/glance");
  await setHidden(page, true);
  await watching;
  await expect.poll(streams).toEqual([1, 0, 0]);

  await foe.advance(2 * road);
  await expect(page).toHaveTitle("⚑ Your army is home · Bogatyri");
  await foe.advance(3600);
  await attack();
  await expect(page).toHaveTitle("⚔ You are under attack! · Bogatyri");
  await expect.poll(heard).toEqual(expect.arrayContaining(["homecoming", "alarm"]));

  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  await expect.poll(() => streams().sort()).toEqual([0, 0, 1]);
  const heir = others[streams().indexOf(1) - 1] as Page;
  await foe.advance(60);
  await expect(heir).toHaveTitle("Bogatyri");
  await attack();
  await expect(heir).toHaveTitle(/under attack/);
  const { absence } = await game.view("absence");
  expect([absence?.from, absence?.to]).toEqual([left, left + 2 * road + 3660]);
  await setHidden(heir, false);
  await expect(heir).toHaveTitle("Bogatyri");
});

test("in a secure context a hidden tab raises a notification, once the player asks for them", async ({
  game,
  page,
}) => {
  const { attack } = await feud(game);
  const shown = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ body }) => body),
    );
  await page.context().grantPermissions(["notifications"]);
  await enterSecurely(game);
  await setHidden(page, true);
  await attack();
  await expect(page).toHaveTitle(/under attack/);
  expect(await shown()).toEqual([]);

  await setHidden(page, false);
  await game.button("Settings").tap();
  const notifications = page.getByRole("switch", { name: "Notifications" });
  await notifications.tap();
  await expect(notifications).toBeChecked();
  await game.advance(60);
  await setHidden(page, true);
  await attack();
  await expect
    .poll(shown)
    .toEqual([
      expect.stringMatching(/^.<b>Tugarin<\/b>. is marching on your town, and arrives in 15\smin\.$/),
    ]);
  await setHidden(page, false);
  await expect.poll(shown).toEqual([]);
});
