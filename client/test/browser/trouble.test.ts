import { audit } from "../support/audit.ts";
import { expect, PASSWORD, SERVER_DOWN, test } from "../support/game.ts";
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

test("a page whose game did not load says so after the sign-up, and a reload opens the town", async ({
  game,
  page,
}) => {
  game.expectErrors(SERVER_DOWN);
  await page.route("**/play-*.js", (route) => route.abort());
  await page.goto(game.address);
  await page.getByLabel("Name").fill("Ilya");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Part of the game did not load");
  await audit(page, "incomplete");

  await page.unrouteAll();
  await game.button("Reload").tap();
  await expect(game.button("Settings")).toBeVisible();
});
