/** The panels behind Settings, which must be open. */
import { expect, type Game } from "./game.ts";
import { admin, guest } from "./moderation.ts";

export async function tourAccount(game: Game, visit: (screen: string) => Promise<void>): Promise<void> {
  const { page, sheet } = game;
  async function open(screen: string, control: string, awaited: string): Promise<void> {
    await sheet.locator(control).first().click();
    await expect(page.locator(awaited).first()).toBeVisible();
    await visit(screen);
  }
  const section = (index: number) => `.choice > :nth-child(${index})`;
  const { name } = await game.city();
  await guest(game, "login", name);
  admin(game, "grant", name);
  const { player, tries } = await guest(game, "register", "Соловей Одихмантьевич");
  await tries("commands/circle_found", { name: "Разбойники с дороги" });
  await game.call("moderation/ban", { player, reason: "Свист на большой дороге" });
  await game.call("moderation/create_invitation", { uses: 30 });

  await open("password", ".buttons > :first-child", "[type=password]");
  await open("devices", section(2), ".entry .button");
  await open("device code", "[data-guide=device-code]", ".qr-code path");
  await open("deletion", section(3), ".tick");
  await page.keyboard.press("Escape");
  await sheet.locator(".buttons").first().locator("> :nth-child(2)").click();
  await open("players", ".standing > button", ".sanctions");
  await open("mute", ".sanctions > :first-child", "dialog[open]");
  await page.keyboard.press("Escape");
  await open("moderated circles", section(2), ".standing .buttons");
  await open("realm", section(3), ".action");
  await open("sign-up", section(4), ".copyable");
  await open("log", section(5), "li.entry-about");
}
