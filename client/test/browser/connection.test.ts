import { expect, PASSWORD, SERVER_DOWN, test } from "../support/game.ts";
import { reload } from "../support/reload.ts";
import { setHidden } from "../support/tabs.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);

test("signing in explains its refusals; a name stays text, and the language is remembered", async ({
  game,
  page,
}) => {
  const name = "<b>Ilya</b>";
  game.expectErrors(/status of 40[19]/);
  await game.register(name);
  await page.goto(game.address);
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill("not the password");
  await game.button("Found the town").tap();
  await expect(page.getByRole("alert")).toContainText("is taken");
  await game.button("Sign in").tap();
  await game.button("Enter the town").tap();
  await expect(page.getByRole("alert")).toHaveText("Wrong name or password.");
  await page.getByLabel("Password").fill(PASSWORD);
  await game.button("Enter the town").tap();
  await expect(page.getByRole("banner")).toContainText(name);

  await game.button("Settings").tap();
  await game.button("Русский").tap();
  await game.button("Выйти из игры").tap();
  const submit = page.locator("[type=submit]");
  await expect(submit).toHaveText("Войти в город");
  await reload(page);
  await expect(submit).toHaveText("Войти в город");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
});

test("it says when it is offline, and follows the town again after a break or a restart", async ({
  game,
  page,
}) => {
  game.expectErrors(SERVER_DOWN);
  await game.enter();
  await page.context().setOffline(true);
  await expect(page.getByText(/^No connection/)).toBeVisible();
  await game.command("dev_set_resources", { gold: 1 });
  await page.context().setOffline(false);
  await expect(game.button("Gold: 1")).toBeVisible();
  await expect(page.getByText(/^No connection/)).toBeHidden();

  const reopened = page.waitForResponse("**/api/v1/events");
  await game.server.restart();
  await reopened;
  await game.command("dev_set_resources", { gold: 2 });
  await expect(game.button("Gold: 2")).toBeVisible();
});

test("a command whose reply is lost is sent again, and acts once", async ({ game, page }) => {
  game.expectErrors(SERVER_DOWN);
  await game.register();
  await game.command("build", { type: "barracks", x: 2, y: 2 });
  await game.enter();
  const keys: (string | undefined)[] = [];
  await page.route("**/commands/train", async (route) => {
    keys.push(route.request().headers()["idempotency-key"]);
    if (keys.length > 1) return route.continue();
    const headers = { ...(await route.request().allHeaders()), host: new URL(game.address).host };
    await route.fetch({ url: `http://127.0.0.1:${game.server.port}/api/v1/commands/train`, headers });
    expect((await game.city()).orders).toHaveLength(1);
    return route.abort();
  });
  await game.button("Troops").tap();
  await game.button(/^Infantry/).tap();
  await game.button("Train 10").tap();
  await expect(game.fact("Training in the Barracks")).toHaveText("10");
  expect(keys).toEqual([expect.stringMatching(/^[0-9a-f]{32}$/), keys[0]]);
  expect((await game.city()).orders).toHaveLength(1);
});

test("a hidden tab stops following the town, and catches up when it is seen again", async ({
  game,
  page,
}) => {
  await game.enter();
  const closed = page.waitForEvent("requestfailed", (request) => request.url().endsWith("/events"));
  await setHidden(page, true);
  await closed;
  await game.command("dev_set_resources", { gold: 7 });
  await setHidden(page, false);
  await expect(game.button("Gold: 7")).toBeVisible();
});

test.describe("on the real clock, without --dev", () => {
  test.use({ flags: { serve: ["--no-dev", "--clock", "real", "--speed", "360"] } });

  test("stocks count up by the server's time, whatever the phone's clock says", async ({ game, page }) => {
    await page.addInitScript(() => {
      Date.now = () => 0;
    });
    await game.enter();
    await expect(game.button("DEV")).toBeHidden();
    // With no more views, only the client's own counting can move the number.
    await page.route("**/views/city", () => {});
    const shown = async () =>
      Number(
        (
          await game
            .button(/^Stone/)
            .locator(".unseen")
            .textContent()
        )?.replace(/\D/g, ""),
      );
    const first = await shown();
    await expect.poll(shown).toBeGreaterThan(first + 3);
    const counted = await shown();
    expect(counted).toBeLessThanOrEqual((await game.city()).resources.stone.amount + 1);
  });
});
