/** Armies between the window that sends them and the popup that greets them. */
import { expect, test } from "../support/game.ts";
import { openMap, tapTile } from "../support/map.ts";
import { skipPainting } from "../support/unpainted.ts";
import { attackCamp } from "../support/war.ts";

test.beforeEach(skipPainting);

test("the chosen army is kept through a look at the marches, and forgotten once it is sent", async ({
  game,
}) => {
  await game.register();
  const { x, y } = await game.view("nearest", { kind: "node" });
  const { march } = await game.command("march", { mission: "gather", x, y, troops: { infantry: 1 } });
  const camp = await game.view("nearest", { kind: "camp", level: 1 });
  await game.enter();
  await openMap(game);
  const count = game.sheet.getByRole("textbox");
  async function prepare(): Promise<void> {
    await tapTile(game, camp);
    await game.button("Attack").tap();
  }
  await prepare();
  await count.fill("7");
  await game.button("Close").tap();
  await game.button(/^Marches/).tap();
  await game.command("recall", { march });
  await game.button("Close").tap();
  await prepare();
  await expect(count).toHaveValue("7");
  await game.advance(1);
  await game.button("Send the army").tap();
  await expect(game.sheet).toBeHidden();
  await prepare();
  await expect(count).toHaveValue("23");
});

test("a first homecoming is announced though its report was read early", async ({ game, page }) => {
  await game.register();
  const road = await attackCamp(game, { infantry: 30 });
  await game.advance(road);
  await game.command("read_reports", {});
  await game.enter();
  await expect.poll(() => page.evaluate(() => localStorage["bogatyri.homecoming.1"])).toBe(String(road));
  await page.goto("about:blank");
  await game.command("dev_set_resources", { wood: 0, food: 100, stone: 0, metal: 0, gold: 0 });
  await game.advance(road);
  await game.enter();
  await expect(game.popup).toContainText("Bandit camp, level 1");
});

test("armies that were recalled are all listed, and not sent to Mail", async ({ game }) => {
  await game.enter();
  await game.button("Troops").tap();
  const { x, y } = await game.view("nearest", { kind: "camp", level: 1 });
  for (let sent = 0; sent < 4; sent++) {
    const { march } = await game.command("march", { mission: "attack", x, y, troops: { infantry: 1 } });
    await game.advance(2);
    await game.command("recall", { march });
    await game.advance(2);
  }
  await game.button("Close").tap();
  await expect(game.popup.locator(".plate")).toHaveCount(4);
  await expect(game.popup).not.toContainText("Mail");
});

test.describe("on the real clock", () => {
  test.use({ flags: { serve: ["--clock", "real", "--speed", "36"] } });

  test("gatherers' cargo counts up while the marches are open", async ({ game }) => {
    await game.register();
    const { x, y } = await game.view("nearest", { kind: "node" });
    await game.command("dev_add_troops", { troop: "infantry", count: 300 });
    await game.command("march", { mission: "gather", x, y, troops: { infantry: 300 } });
    await game.advance(((await game.city()).marches[0]?.seconds ?? 0) + 60);
    await game.enter();
    await game.button(/^Marches/).tap();
    const shown = async () => Number(await game.sheet.locator(".price .amount").last().innerText());
    // Twice, since opening the panel fetches the city once.
    for (let look = 0; look < 2; look++) await expect.poll(shown).toBeGreaterThan(await shown());
  });
});
