import { listen } from "../support/ear.ts";
import { expect, test } from "../support/game.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);

test("actions and news sound after the first gesture, until the sound is turned off", async ({
  game,
  page,
}) => {
  const warnings: string[] = [];
  page.on("console", (message) => /audio/i.test(message.text()) && warnings.push(message.text()));
  const heard = await listen(page);
  await game.register();
  await game.command("dev_set_level", { building: (await game.building("town_hall")).id, level: 2 });
  await game.command("upgrade", { building: (await game.building("farm")).id });
  await game.command("upgrade", { building: (await game.building("quarry")).id });
  await game.enter();
  await game.advance(20);
  await expect(page.locator(".running-orders")).toContainText("Quarry");

  await game.button("Workers").tap();
  await expect.poll(heard).toEqual(["tap"]);
  await game.sheet.locator(".sheet-foot .button").tap();
  await expect.poll(heard).toContain("work");
  await game.advance(20);
  await expect.poll(heard).toContain("finished");
  game.expectErrors(/status of 409/);
  await page.route("**/commands/set_workers", (route) =>
    route.fulfill({ status: 409, json: { code: "paused" } }),
  );
  await game.sheet.getByRole("slider").first().press("ArrowLeft");
  await expect.poll(heard).toContain("refusal");
  expect(warnings).toEqual([]);

  await page.keyboard.press("Escape");
  await game.button("Settings").tap();
  await page.getByRole("switch", { name: "Sounds" }).tap();
  await page.reload();
  await game.button("Settings").tap();
  await expect(page.getByRole("switch", { name: "Sounds" })).not.toBeChecked();
  await page.getByRole("switch", { name: "Sounds" }).tap();
  await expect.poll(heard).toEqual(["fellowship"]);
});

test("motion follows the switch, and the device's wish outranks it", async ({ game, page }) => {
  await game.enter();
  await game.button("Settings").tap();
  const [html, motion] = [page.locator("html"), page.getByRole("switch", { name: "Animation" })];
  await expect(html).toHaveAttribute("data-motion", "off");
  await expect(motion).toHaveAccessibleDescription(/reduce motion/);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(html).toHaveAttribute("data-motion", "on");
  await motion.tap();
  await expect(html).toHaveAttribute("data-motion", "off");
});
