/** What a phone needs: room, large thumbs, and no promise that it cannot keep. */
import { expect, type Game, test } from "../support/game.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);

async function openGarrison(game: Game): Promise<void> {
  await game.enter();
  await game.button("Troops").tap();
  await game.button(/^Infantry/).tap();
  await game.button("Garrison").tap();
}

test("a slider follows a touch that began off its thumb, but not one that scrolls", async ({ game }) => {
  await openGarrison(game);
  const slider = game.sheet.getByRole("slider");
  const box = await slider.boundingBox();
  if (!box) throw new Error("The garrison has no slider");
  // Made-up events, which the browser's own slider ignores as that of iOS does real ones.
  const touch = (type: string, share: number) =>
    slider.dispatchEvent(type, { pointerType: "touch", clientX: box.x + box.width * share });
  await touch("pointerdown", 0.8);
  await touch("pointermove", 0.81);
  await touch("pointerleave", 0.81);
  await expect(slider).toHaveValue("0");
  await touch("pointerdown", 0.8);
  await touch("pointermove", 0.5);
  await expect(slider).toHaveValue("15");
  await touch("pointerup", 1);
  await expect(slider).toHaveValue("30");
  await expect(game.sheet.locator(".sheet-body")).toHaveCSS("overflow-x", "hidden");
});

test("a count with a fraction is its whole part, and a garrison that is set draws no complaint", async ({
  game,
}) => {
  await openGarrison(game);
  await expect(game.sheet.locator(".reason")).toHaveCount(0);
  const field = game.sheet.getByRole("textbox");
  await field.fill("2.5");
  await expect(game.sheet.getByRole("slider")).toHaveValue("2");
  await field.clear();
  await field.pressSequentially("1.5");
  await game.button("Set the garrison").tap();
  await expect(game.page.getByText("The garrison is set.")).toBeVisible();
  await expect(field).toHaveValue("1");
  expect((await game.city()).army.infantry.garrison).toBe(1);
  await expect(game.sheet.locator(".reason")).toHaveCount(0);
});

test("an iPhone is told to install the game for notifications, and its text keeps its size", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    Object.assign(navigator, { standalone: false });
    Object.defineProperty(window, "isSecureContext", { value: true });
    Reflect.deleteProperty(window, "Notification");
  });
  await game.enter();
  await game.button("Settings").tap();
  await expect(game.sheet).toContainText("add the game to the Home Screen");
  const styles = await page.locator("link[rel=stylesheet]").getAttribute("href");
  expect(await (await fetch(game.server.url + styles)).text()).toContain("-webkit-text-size-adjust");
});

test.describe("on the smallest screen", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test("a famine leaves the town in sight, and its button leads to a step that can be taken", async ({
    game,
    page,
  }) => {
    await game.register();
    await game.command("dev_add_troops", { troop: "infantry", count: 1000 });
    await game.command("dev_set_resources", { food: 0, wood: 1000, stone: 1000 });
    await game.enter();
    const banner = page.locator(".famine.starving");
    expect((await banner.boundingBox())?.height).toBeLessThan(70);
    await game.button("Make room", banner).tap();
    await expect(game.sheet.getByRole("heading", { name: "Town Hall" })).toBeVisible();
    await expect(game.button("Upgrade")).toHaveAttribute("aria-disabled", "false");
  });
});
