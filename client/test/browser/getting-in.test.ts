import type { Page } from "@playwright/test";
import { expect, test } from "../support/game.ts";
import { scan } from "../support/scan.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);

async function scanPage(page: Page): Promise<string> {
  await expect(page.locator(".qr-code path")).toBeVisible();
  return scan(await page.locator(".qr-code").screenshot());
}

test("an invitation and a device's code can be scanned, and the code signs in with one tap", async ({
  game,
  page,
}) => {
  await game.register();
  await game.server.admin("grant", "Ilya");
  await game.enter();
  await game.button("Settings").tap();
  await game.button("Moderation").tap();
  await game.sheet.locator(".choice > :nth-child(4)").first().tap();
  await game.button("Make a link").tap();
  expect(await scanPage(page)).toBe(await page.getByLabel("Invitation link").inputValue());

  await page.keyboard.press("Escape");
  await game.button("Account").tap();
  await game.button("Devices").tap();
  await game.button("Let another device in").tap();
  const link = await scanPage(page);
  const code = await page.locator(".device-code").innerText();

  await page.goto("about:blank");
  await page.context().clearCookies();
  await page.goto(link);
  await expect(page.getByLabel("Code")).toHaveValue(code);
  await game.button("Use a name and password").tap();
  await game.button("New town").tap();
  await expect(page.getByText("Already have a town?")).toBeVisible();
  await game.button("Sign in").tap();
  await game.button("Use a code from another device").tap();
  await game.button("Enter the town").tap();
  await expect(game.canvas).toBeVisible();
  expect(new URL(page.url()).hash).toBe("");
});
