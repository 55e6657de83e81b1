import { expect, type Game, PASSWORD, test } from "../support/game.ts";
import { admin, guest, knock } from "../support/moderation.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);

const REFUSED = /status of 40[0139]/;

async function openAccount(game: Game, section: string): Promise<void> {
  await game.button("Settings").tap();
  await game.button("Account").tap();
  await game.button(section).tap();
}

async function submit(game: Game, name: string): Promise<void> {
  await game.page.getByLabel("Name").fill(name);
  await game.page.getByLabel("Password").fill(PASSWORD);
  await game.page.locator("[type=submit]").tap();
}

test("a device is signed out, the password is changed, and the account is deleted", async ({
  game,
  page,
}) => {
  game.expectErrors(REFUSED);
  await game.enter();
  const tablet = await guest(game, "login", "Ilya");
  await openAccount(game, "Devices");
  await expect(game.sheet.locator(".entry b")).toHaveText(["This device", "Another device"]);
  await game.button("Sign out").tap();
  await expect(game.sheet).toContainText("not signed in anywhere else");
  expect(await tablet.tries("views/city")).toBe("not_signed_in");

  const fresh = "bow and arrow";
  await game.button("Password").tap();
  await page.getByLabel("Current password").fill("not this one");
  await page.getByLabel("New password", { exact: true }).fill(fresh);
  await game.button("Change password").tap();
  await expect(page.getByRole("alert")).toHaveText("The two new passwords differ.");
  await page.getByLabel("New password again").fill(fresh);
  await game.button("Change password").tap();
  await expect(page.getByRole("alert")).toHaveText("That is not your password.");
  await page.getByLabel("Current password").fill(PASSWORD);
  await game.button("Change password").tap();
  await expect(page.getByText("Your password has been changed.")).toBeVisible();
  expect((await knock(game, "login", "Ilya")).ok).toBe(false);

  await game.button("Account").tap();
  await game.button("Delete").tap();
  await page.getByLabel("Current password").fill(fresh);
  await game.button("Delete for good").tap();
  await expect(page.getByRole("alert")).toHaveText("Tick the box if you are sure.");
  await page.getByLabel("no way back").check();
  await game.button("Delete for good").tap();
  await expect(game.button("Found the town")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect((await knock(game, "register", "Ilya")).ok).toBe(true);
});

test("a revoked token and a ban each lead to the title screen, with the reason", async ({ game, page }) => {
  game.expectErrors(REFUSED);
  await game.enter();
  await (await guest(game, "login", "Ilya")).tries("account/revoke_others", {});
  await expect(page.getByRole("alert")).toContainText("You were signed out");
  const streaming = page.waitForResponse("**/api/v1/events");
  await submit(game, "Ilya");
  await streaming;

  const moderator = await guest(game, "register", "Vladimir");
  admin(game, "grant", "Vladimir");
  expect(await moderator.tries("moderation/ban", { player: 1, reason: "<b>Rude</b>" })).toBe("ok");
  await expect(page.getByRole("alert")).toBeVisible();
  await submit(game, "Ilya");
  await expect(page.getByRole("alert")).toHaveText(/banned.*Reason: .<b>Rude<\/b>/);
});

test("the title screen follows the sign-up mode, and an invitation lets one in", async ({ game, page }) => {
  game.expectErrors(REFUSED);
  await game.register();
  admin(game, "grant", "Ilya");
  await game.call("moderation/set_sign_up", { sign_up: "closed" });
  await page.goto(game.address);
  await expect(page.getByText("not taking new players")).toBeVisible();
  await expect(game.button("New town")).toHaveCount(0);

  await game.call("moderation/set_sign_up", { sign_up: "invitation" });
  await page.reload();
  await expect(page.getByText("join by invitation")).toBeVisible();
  await page.goto(`${game.address}?invite=nonsense`);
  const invited = page.getByText("You are invited");
  const usedUp = page.getByText("This invitation is no longer valid.");
  await expect(usedUp).toBeVisible();

  const { invitation } = await game.call<{ invitation: { code: string } }>(
    "moderation/create_invitation",
    {},
  );
  await page.goto(`${game.address}?invite=${invitation.code}`);
  await expect(invited).toBeVisible();
  await submit(game, "Alyosha");
  await expect(game.button("Settings")).toBeVisible();
  await expect(page).toHaveURL(game.address);

  await page.context().clearCookies();
  await page.goto(`${game.address}?invite=${invitation.code}`);
  await expect(usedUp).toBeVisible();
  await expect(invited).toBeHidden();
});
