import { audit } from "../support/audit.ts";
import { expect, test } from "../support/game.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);

test.use({ viewport: { width: 320, height: 640 } });

test("loading, a busy server and a crash each have a screen with a way on", async ({ game, page }) => {
  game.expectErrors(/status of 503|TypeError/);
  await game.enter();
  let answer: "none" | "busy" | "nonsense" | "true" = "none";
  await page.route("**/views/city", async (route) => {
    await expect.poll(() => answer, { timeout: 60_000 }).not.toBe("none");
    if (answer === "busy") return route.fulfill({ status: 503, json: { code: "unavailable" } });
    if (answer === "true") return route.continue();
    return route.fulfill({ json: { ...(await game.city()), population: null } });
  });
  await page.reload();
  await expect(page.getByText("Opening the gates…")).toBeVisible();
  await audit(page, "loading");

  answer = "busy";
  await expect(page.getByRole("alert")).toContainText("A crowd at the gates");
  await audit(page, "busy");
  answer = "true";
  await expect(game.button("Settings")).toBeVisible({ timeout: 20_000 });

  answer = "busy";
  await game.command("dev_set_resources", { gold: 1 });
  await expect(page.getByText("The server is busy.")).toBeVisible();
  answer = "nonsense";
  await expect(page.getByRole("alert")).toContainText("The game stumbled");
  await audit(page, "crash");
  answer = "true";
  await game.button("Reload").tap();
  await expect(game.button("Gold: 1")).toBeVisible();
});
