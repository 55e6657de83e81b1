import { fellow } from "../support/company.ts";
import { expect, type Game, test } from "../support/game.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);

const roles = async (game: Game) =>
  Object.fromEntries((await game.view("circle")).members.map(({ name, role }) => [name, role]));

test("a leader founds a Circle by approval, admits, appoints, expels, hands over and leaves", async ({
  game,
  page,
}) => {
  game.expectErrors(/status of 409/);
  await game.enter();
  const [dobrynya, alyosha, tugarin] = [
    await fellow(game, "Dobrynya"),
    await fellow(game, "Alyosha"),
    await fellow(game, "Tugarin"),
  ];
  await tugarin.command("circle_found", { name: "Horde" });
  await tugarin.command("circle_set_open", { open: false });

  await game.button("Map").tap();
  await game.button("Circle").tap();
  await game.button("Found a Circle").tap();
  await page.getByLabel("The Circle's name").fill("HORDE");
  await game.button("By approval").tap();
  await game.button("Found a Circle").tap();
  await expect(page.getByRole("alert")).toContainText("is taken");
  await page.getByLabel("The Circle's name").fill("Outpost");
  await game.button("Found a Circle").tap();
  await expect(game.sheet).toContainText("1 of 20 · By approval");

  const { id: circle = 0 } = await game.view("circle");
  await tugarin.command("circle_leave", {});
  for (const each of [dobrynya, alyosha, tugarin]) await each.command("circle_join", { circle });
  await expect(game.button("Circle 3 requests to join")).toBeAttached();
  const row = (name: string) => game.sheet.getByRole("listitem").filter({ hasText: name });
  await game.button("Decline", row("Tugarin")).tap();
  await game.button("Admit", row("Dobrynya")).tap();
  await game.button("Admit", row("Alyosha")).tap();
  await expect(game.sheet).toContainText("3 of 20");
  await expect(row("Tugarin")).toBeHidden();
  await game.button("Open to all").tap();
  await expect(game.sheet).toContainText("3 of 20 · Open to all");

  await game.button(/^Alyosha/, game.sheet).tap();
  await game.button("Expel").tap();
  await game.button("Expel", game.popup).tap();
  await expect(game.sheet).toContainText("In no Circle");
  await game.button("Back").tap();
  await game.button(/^Dobrynya/, game.sheet).tap();
  await game.button("Make an elder").tap();
  await expect(game.button("Make a member")).toBeVisible();
  expect(await roles(game)).toEqual({ Ilya: "leader", Dobrynya: "elder" });
  await game.button("Hand over the Circle").tap();
  await game.button("Hand over").tap();
  await expect(game.button("Expel")).toBeHidden();
  expect(await roles(game)).toEqual({ Ilya: "elder", Dobrynya: "leader" });

  await game.button("Back").tap();
  await game.button("Leave the Circle").tap();
  await game.button("Leave").tap();
  await expect(game.button("Outpost 1 of 20 · Open to all")).toBeVisible();
});

test("a player applies, withdraws, is admitted without a reload, and finds a mate on the map", async ({
  game,
  page,
}) => {
  const leader = await fellow(game, "Dobrynya");
  await leader.command("circle_found", { name: "Outpost", open: false });
  await game.enter();
  await game.button("Circle").tap();
  await game.button(/^Outpost/).tap();
  await game.button("Ask to join").tap();
  await game.button("Withdraw the request").tap();
  await game.button("Ask to join").tap();
  await expect(game.sheet).toContainText("You have asked to join.");
  await leader.command("circle_admit", { player: (await game.city()).player });
  await expect(page.getByText("You are now in a Circle.")).toBeVisible();
  await expect(game.button("Circle chat")).toBeVisible();
  await expect(game.button("By approval")).toBeHidden();

  await game.button("Show on the map").first().tap();
  const { x, y } = await leader.city();
  await expect(page.locator(".map-position")).toContainText(`${x}:${y}`);
});

test("a player whom an open Circle has expelled is told to apply, and sees the request wait", async ({
  game,
}) => {
  const leader = await fellow(game, "Dobrynya");
  const { circle } = await leader.command("circle_found", { name: "Outpost", open: true });
  await game.register();
  await game.command("circle_join", { circle });
  await leader.command("circle_expel", { player: (await game.city()).player });
  await game.enter();
  await game.button("Circle").tap();
  await game.button(/^Outpost/).tap();
  await expect(game.sheet).toContainText("recently expelled you");
  await game.button("Ask to join").tap();
  await expect(game.button("Withdraw the request")).toBeVisible();
});

test("long lists turn their pages, a full Circle says so, and the rankings find the player", async ({
  game,
  page,
}) => {
  const others = [];
  for (let index = 1; index <= 21; index++) others.push(await fellow(game, `Rider ${index}`));
  const circles = [];
  for (const other of others)
    circles.push((await other.command("circle_found", { name: `Band ${other.id}` })).circle);
  await game.enter();
  await game.button("Circle").tap();
  await expect(game.sheet.getByRole("listitem")).toHaveCount(20);
  await game.button("Next page").tap();
  await expect(game.sheet.getByRole("listitem")).toHaveText([`Band ${others[20]?.id} 1 of 20 · Open to all`]);
  await game.button("Close").tap();

  for (const other of others.slice(1, 20)) {
    await other.command("circle_leave", {});
    await other.command("circle_join", { circle: circles[0] ?? 0 });
  }
  await game.button("Circle").tap();
  await game.button(/20 of 20 · Full/).tap();
  await expect(game.button("Join")).toHaveAccessibleDescription("That Circle has no room.");
  await game.button("Close").tap();

  const own = page.locator(".placing[aria-current=true]");
  await page.setViewportSize({ width: 320, height: 640 });
  await game.button("Rankings").tap();
  await expect(page.locator(".placing").nth(3)).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 390, height: 844 });
  await game.button("People", game.sheet).tap();
  await expect(page.locator(".placing")).toHaveCount(20);
  await expect(own).toBeHidden();
  await game.button("Where am I? #22").tap();
  await expect(own).toBeInViewport();
  await expect(own).toHaveAccessibleName("22 Ilya you 300");
  await game.command("dev_add_troops", { troop: "archer", count: 5 });
  await game.button("Where am I? #1").tap();
  await expect(own).toHaveAccessibleName("1 Ilya you 305");
  await game.button("Bandits").tap();
  await expect(page.locator(".placing").first()).toHaveAccessibleName(/^1 Rider 1 Band \d+ 0$/);
  await page.setViewportSize({ width: 844, height: 390 });
  await game.button("Where am I? #22").tap();
  await expect(own).toBeInViewport({ ratio: 1 });
  await game.button("Circles").tap();
  await game.button("People").tap();
  await game.button(/^1 Band \d+ 6,000$/).tap();
  await expect(game.sheet.getByRole("listitem")).toHaveCount(20);
  await game.button("Back").tap();
  await expect(game.button("Circles")).toHaveAttribute("aria-pressed", "true");
});
