import { fellow } from "../support/company.ts";
import { expect, test } from "../support/game.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);

test("a player is told of a request withdrawn or declined, and of a role given in their absence", async ({
  game,
  page,
}) => {
  await game.register();
  const [first, second] = [await fellow(game, "Dobrynya"), await fellow(game, "Alyosha")];
  const shield = await first.command("circle_found", { name: "Дубовый щит", open: false });
  await second.command("circle_found", { name: "Watch", open: false });
  await game.command("circle_join", shield);
  const { player } = await game.city();
  await game.enter();
  const notice = page.locator(".notice");

  await game.button("Circle").tap();
  await game.button(/^Watch/).tap();
  await expect(game.sheet).toContainText(/This will withdraw your request to .Oaken Shield/);
  await game.button("Ask to join").tap();
  await expect(notice).toHaveText(/^Your request to .Oaken Shield. is withdrawn/);
  await second.command("circle_decline", { player });
  await expect(notice).toHaveText(/Watch. has declined your request/);
  await game.button("Back").tap();
  await expect(game.sheet).toContainText(/Watch. has declined your request/);

  await game.command("circle_join", shield);
  await first.command("circle_admit", { player });
  await expect(notice).toHaveText("You are now in a Circle.");
  await page.goto("about:blank");
  await first.command("circle_set_role", { player, role: "elder" });
  await game.enter();
  await expect(notice).toHaveText("You are now an elder of the Circle.");
});
