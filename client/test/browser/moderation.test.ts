import { execFileSync } from "node:child_process";
import { expect, type Game, test } from "../support/game.ts";
import { admin, guest, knock } from "../support/moderation.ts";
import { reload } from "../support/reload.ts";
import { BINARY } from "../support/server.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);

async function openModeration(game: Game): Promise<void> {
  await game.enter();
  await game.button("Settings").tap();
  await expect(game.button("Account")).toBeVisible();
  await expect(game.button("Moderation")).toHaveCount(0);
  admin(game, "grant", "Ilya");
  await game.button("Moderation").tap();
}

async function confirm(game: Game, name: string, reason = ""): Promise<void> {
  await game.button(name).tap();
  await game.popup.getByLabel("Reason").fill(reason);
  await game.button(name, game.popup).tap();
}

test("a moderator deals with a player and their Circle, and the log tells of it", async ({ game, page }) => {
  await openModeration(game);
  const robber = await guest(game, "register", "Solovey");
  const whistle = () => robber.tries("commands/chat_send", { channel: "world", text: "Whistle" });
  await robber.tries("commands/circle_found", { name: "Robbers" });
  await game.button("Circles", game.sheet).tap();
  await game.button("Rename").tap();
  await game.popup.getByLabel("New name").fill("Singers");
  await game.button("Rename", game.popup).tap();
  await expect(game.popup).toHaveCount(0);
  await expect(game.sheet.locator(".standing .entry")).toHaveText(["Singers1 member, led by Solovey"]);
  await confirm(game, "Dissolve");
  await expect(game.sheet).toContainText("No Circle was found.");

  await game.button("Players").tap();
  await page.getByLabel("Find a player").fill("LOV");
  await expect(game.sheet.locator(".standing")).toHaveText(["Solovey"]);
  await game.button("Solovey").tap();

  await confirm(game, "Mute", "<i>Noise</i>");
  await expect(game.sheet).toContainText(/Muted for 1\sh more/);
  expect(await whistle()).toBe("muted");
  await game.button("Unmute").tap();
  await expect(game.button("Mute")).toBeVisible();
  expect(await whistle()).toBe("ok");

  await confirm(game, "Ban", "Robbery");
  await expect(game.sheet).toContainText("Banned: Robbery");
  expect((await knock(game, "login", "Solovey")).ok).toBe(false);
  await game.button("Unban").tap();
  await expect(game.button("Ban")).toBeVisible();

  await confirm(game, "Reset password");
  const password = await page.getByRole("textbox", { name: "New password" }).inputValue();
  expect((await knock(game, "login", "Solovey", password)).ok).toBe(true);
  await game.button("Close", game.popup).tap();

  await game.button("Log").tap();
  await expect(game.sheet.locator("li")).toHaveText([
    /^Password reset: Solovey/,
    /^Unbanned: Solovey/,
    /^Banned: SoloveyReason: RobberyIlya/,
    /^Unmuted: Solovey/,
    /^Muted: Solovey, 1\shReason: <i>Noise<\/i>/,
    /^Circle dissolved: Singers/,
    /^Circle renamed: RobbersSingers/,
    /^Made a moderator: IlyaThe host/,
  ]);
});

test("a moderator copies an invitation over plain HTTP, announces, and removes a message", async ({
  game,
  page,
}) => {
  await openModeration(game);
  const robber = await guest(game, "register", "Solovey");
  await game.button("Sign-up").tap();
  await game.button("By invitation").tap();
  await expect(game.button("By invitation")).toHaveAttribute("aria-pressed", "true");
  expect((await knock(game, "register", "Stranger")).ok).toBe(false);
  await game.button("Make a link").tap();
  const link = await page.getByLabel("Invitation link").inputValue();
  expect(link).toContain(`${game.address}?invite=`);
  await game.button("Copy").tap();
  await game.button("Withdraw").tap();
  await expect(page.getByLabel("Invitation link")).toHaveCount(0);

  await game.button("Realm").tap();
  await page.getByLabel("Announcement").fill("a".repeat(328));
  await expect(game.sheet).toContainText("Too long by 28 characters.");
  await expect(game.button("Announce")).toBeDisabled();
  await page.getByLabel("Announcement").clear();
  await page.getByLabel("Announcement").press("ControlOrMeta+V");
  await game.button("Announce").tap();
  const said = async () => (await game.view("chat", { channel: "world" })).messages.map(({ text }) => text);
  await expect.poll(said).toEqual([link]);

  await robber.tries("commands/chat_send", { channel: "world", text: "Whistle" });
  await game.button("Close").tap();
  await page.locator(".chat-strip").tap();
  await game.button(/Solovey/, game.sheet).tap();
  await game.button("Block").tap();
  await expect(game.button("Unblock")).toBeVisible();
  game.expectErrors(/403.*remove_message/);
  admin(game, "grant", "Solovey");
  await confirm(game, "Remove message");
  await expect(page.getByText("Only the host can act on a moderator")).toBeVisible();
  admin(game, "revoke", "Solovey");
  await game.button("Remove message", game.popup).tap();
  await expect(game.sheet).not.toContainText("Whistle");
  expect(await game.server.admin("chat")).not.toContain("Whistle");
});

test("a moderator reaches the last of many players, and renames and removes them", async ({ game }) => {
  await game.server.restart("SIGTERM", () =>
    execFileSync(BINARY, ["populate", "--cities", "25", "--db", game.server.db]),
  );
  await openModeration(game);
  await guest(game, "register", "Solovey");
  await game.button("Show more").tap();
  await game.button("Solovey").tap();
  await expect(game.sheet.locator(".standing")).toHaveCount(27);
  await game.button("Rename").tap();
  await game.popup.getByLabel("New name").fill("Singer");
  await game.button("Rename", game.popup).tap();
  await expect(game.button("Singer")).toBeVisible();
  await expect(game.popup).toHaveCount(0);
  await confirm(game, "Remove player");
  await expect(game.sheet.locator(".standing")).toHaveCount(26);
  expect((await knock(game, "login", "Singer")).status).toBe(401);
});

test("a player is told of a mute in the letter field, and of a ban at once", async ({ game, page }) => {
  await game.enter();
  const friend = await guest(game, "register", "Dobrynya");
  await friend.tries("commands/chat_send", { channel: "world", text: "Hail" });
  await page.locator(".chat-strip").tap();
  await game.button(/Dobrynya/, game.sheet).tap();
  await game.button("Write a letter").tap();
  admin(game, "mute", "Ilya", "1h");
  await expect(game.sheet).toContainText("A moderator has muted you.");
  game.expectErrors(/401/);
  admin(game, "ban", "Ilya", "--reason", "Whistling");
  await expect(page.getByText(/banned this account.*Whistling/)).toBeVisible();
  await reload(page);
  await expect(page.getByText(/banned this account.*Whistling/)).toBeVisible();
});

test.describe("with nowhere to keep backups", () => {
  test.use({ flags: { serve: ["--keep-backups", "7", "--backups", "/dev/null/backups"] } });

  test("a moderator is warned, and nobody else is told", async ({ game }) => {
    await expect.poll(() => game.server.log()).toContain("The daily backup failed");
    await openModeration(game);
    await expect(game.sheet.getByRole("alert")).toContainText("The daily backup of the realm has failed");
    const { token } = (await (await knock(game, "register", "Solovey")).json()) as { token: string };
    const headers = { Authorization: `Bearer ${token}` };
    const session = await (await fetch(`${game.server.url}/api/v1/session`, { headers })).json();
    expect(session).toMatchObject({ name: "Solovey" });
    expect(session).not.toHaveProperty("backups_failing");
  });
});

test.describe("on a running clock", () => {
  test.use({ flags: { serve: ["--clock", "real", "--speed", "100"] } });

  test("a pause raises a bar and stops the counters until it ends", async ({ game, page }) => {
    await openModeration(game);
    const wood = page.locator(".counter.wood");
    await game.button("Realm").tap();
    await game.button("Pause the realm").tap();
    await expect(page.locator(".paused")).toBeAttached();
    const { amount, per_hour } = (await game.city()).resources.wood;
    await expect(wood).toContainText(String(amount));
    const msForTwoMore = (2 * 3600_000) / (per_hour * 100);
    await page.waitForTimeout(msForTwoMore);
    expect(await wood.textContent()).toContain(String(amount));

    await game.button("Resume the realm").tap();
    await expect(page.locator(".paused")).toHaveCount(0);
    await expect(wood).not.toContainText(String(amount));
  });
});
