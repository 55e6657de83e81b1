import type { Browser, Locator } from "@playwright/test";
import type { Side } from "../../src/base/api/types.ts";
import { absentee, arrive, openTown, PROTECTION, settle } from "../support/feud.ts";
import { expect, Game, PASSWORD, test } from "../support/game.ts";
import { openMap, tagAt } from "../support/map.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);

test.use({ flags: { serve: ["--seed", "1"] } });

/** Another phone, with cookies of its own. */
const another = async (browser: Browser, game: Game): Promise<Game> => {
  const page = await browser.newPage();
  await skipPainting({ page });
  return new Game(page, game.server);
};

async function openReport(game: Game, title: string): Promise<void> {
  await game.button(/^Mail/).tap();
  await game.button(new RegExp(`^${title}`), game.sheet).tap();
  await expect(game.sheet.getByRole("heading", { name: title })).toBeVisible();
}

const cellsOf = (game: Game, heading: string): Locator =>
  game.sheet.locator(`table:has(thead th:first-child :text-is("${heading}")) td`);

/** Fought, fell and survived, as a report's table has them. */
const rowsOf = ({ troops, losses, survivors }: Side, ...types: (keyof Side["troops"])[]): string[] =>
  types.flatMap((troop) => [troops, losses, survivors].map((counts) => String(counts[troop] ?? 0)));

const amounts = (game: Game, caption: string): Locator =>
  game.sheet.locator(".line", { hasText: caption }).locator(".amount");

test("two form a Circle and talk; a third cannot read it, scouts and attacks; the mate's army fights", async ({
  game: ilya,
  browser,
}) => {
  test.slow();
  const [dobrynya, tugarin] = [await another(browser, ilya), await another(browser, ilya)];
  const everyone = [ilya, dobrynya, tugarin];
  await settle(ilya, "Ilya");
  await settle(dobrynya, "Добрыня", { archer: 40 });
  await settle(tugarin, "<b>Tugarin", { infantry: 30 });
  await ilya.advance(PROTECTION);
  for (const game of everyone) await game.enter();
  let loads = 0;
  ilya.page.on("load", () => loads++);

  await test.step("the Circle", async () => {
    await openMap(ilya);
    await ilya.button("Circle").tap();
    await ilya.button("Found a Circle").tap();
    await ilya.sheet.getByLabel("The Circle's name").fill("Zastava");
    await ilya.button("Found a Circle").tap();
    await expect(ilya.button("Leave the Circle")).toBeVisible();
    await ilya.button("Close").tap();
    await openMap(dobrynya);
    await dobrynya.button("Circle").tap();
    await dobrynya.button(/^Zastava/, dobrynya.sheet).tap();
    await dobrynya.button("Join").tap();
    await expect(dobrynya.button("Leave the Circle")).toBeVisible();
    await dobrynya.button("Close").tap();
  });

  await test.step("their talk", async () => {
    async function say(game: Game, words: string): Promise<void> {
      await game.sheet.getByRole("textbox").fill(words);
      await game.button("Send").tap();
    }
    for (const game of everyone) await game.page.locator(".chat-strip").tap();
    await say(ilya, "Peace to all");
    await expect(tugarin.sheet).toContainText("Peace to all");
    for (const game of everyone) await game.button(/^Circle/, game.sheet).tap();
    await say(ilya, "My walls are weak");
    await expect(dobrynya.sheet).toContainText("My walls are weak");
    await say(dobrynya, "Пришлю лучников");
    await expect(ilya.sheet).toContainText("Пришлю лучников");
    await expect(tugarin.sheet).toContainText("Only the members of a Circle read its channel.");
    await expect(tugarin.page.locator("body")).not.toContainText(/walls are weak|Пришлю/);
    await expect(tugarin.view("chat", { channel: "circle" })).rejects.toThrow("not_allowed");
    for (const game of everyone) await game.button("Close").tap();
  });

  await test.step("the scouts", async () => {
    await openMap(tugarin);
    await openTown(tugarin, ilya);
    await expect(tugarin.fact("Circle")).toHaveText("Zastava");
    await expect(tugarin.fact("Defenders")).toHaveText("unknown");
    await expect(tugarin.button("Reinforce")).toHaveAccessibleDescription(/^Only Circle-mates/);
    await tugarin.button("Scout").tap();
    await tugarin.page.getByRole("textbox", { name: "Infantry: how many" }).fill("3");
    await tugarin.button("Send the army").tap();
    await expect(tugarin.button(/^Marches/)).toBeVisible();
    await arrive(tugarin);
    await openReport(tugarin, "Scouts' report");
    await expect(tugarin.fact("Defenders")).toHaveText("30");
    await tugarin.button("Close").tap();
    await openReport(ilya, "Enemy scouts");
    await expect(ilya.sheet).toContainText(/<b>Tugarin.*This is what they saw/);
    await ilya.button("Close").tap();
    await ilya.button("Town").tap();
  });

  await test.step("the attack and its warning", async () => {
    await expect(ilya.page.locator(".alarm")).toBeHidden();
    await openTown(tugarin, ilya);
    await tugarin.button("Attack").tap();
    await expect(tugarin.sheet).toContainText("Low risk");
    await expect(tugarin.sheet).toContainText("The forecast rests on what was seen just now");
    await tugarin.button("Send the army").tap();
    const alarm = ilya.button(/^To arms! Marching on you: <b>Tugarin in 15\smin$/);
    await expect(alarm).toBeVisible();
    await openMap(ilya);
    await expect(alarm).toBeVisible();
    await expect(dobrynya.page.locator(".alarm")).toBeHidden();
  });

  await test.step("the reinforcement", async () => {
    await openTown(dobrynya, ilya);
    await expect(tagAt(dobrynya, await ilya.city())).toHaveAccessibleName(/Your Circle-mate.*Circle Zastava/);
    await expect(dobrynya.button("Attack")).toHaveAccessibleDescription(/Circle-mate/);
    await dobrynya.button("Reinforce").tap();
    await dobrynya.page.getByRole("textbox", { name: "Infantry: how many" }).fill("0");
    await dobrynya.button("Send the army").tap();
    await ilya.button(/^Marches/).tap();
    await expect(ilya.sheet.getByRole("article", { name: "Добрыня" })).toContainText("Sending you troops");
    await arrive(dobrynya);
    await ilya.button("Troops").tap();
    await expect(amounts(ilya, "Добрыня")).toHaveText(["40"]);
    await ilya.button("Close").tap();
  });

  await test.step("three reports", async () => {
    await arrive(tugarin);
    await expect(ilya.page.locator(".alarm")).toBeHidden();
    const { attacker, defender } = (await tugarin.view("reports")).reports[0]?.battle ?? {};
    if (!attacker || !defender) throw new Error("The attacker was not told of the battle");
    expect([attacker.troops, defender.troops]).toMatchObject([
      { infantry: 57 },
      { infantry: 30, archer: 40 },
    ]);
    const [attack, defence] = [rowsOf(attacker, "infantry"), rowsOf(defender, "infantry", "archer")];

    await openReport(tugarin, "Defeat");
    await expect(cellsOf(tugarin, "Yours")).toHaveText(attack);
    await expect(cellsOf(tugarin, "Enemy")).toHaveText(defence);
    const companies = [
      { game: ilya, title: "The town held", troop: "infantry", sent: 30 },
      { game: dobrynya, title: "A mate's town held", troop: "archer", sent: 40 },
    ] as const;
    for (const { game, title, troop, sent } of companies) {
      const { free, marching, wounded } = (await game.city()).army[troop];
      const fell = sent - free - marching;
      expect(fell).toBeGreaterThan(1);
      await openReport(game, title);
      await expect(cellsOf(game, "Defence")).toHaveText(defence);
      await expect(cellsOf(game, "Enemy")).toHaveText(attack);
      await expect(amounts(game, "Own losses")).toHaveText([String(fell)]);
      await expect(amounts(game, "Only wounded")).toHaveText([String(wounded)]);
    }
    await expect(dobrynya.sheet).toContainText("In defence of Ilya");
    await dobrynya.button("Close").tap();
    await dobrynya.button(/^Marches/).tap();
    await expect(dobrynya.sheet.getByRole("article")).toContainText("On guard");
    await dobrynya.button("Recall").tap();
    await expect(dobrynya.sheet.getByRole("article")).toContainText("Home in");
  });

  expect(loads).toBe(0);
  for (const game of [dobrynya, tugarin]) {
    expect(game.unexpectedErrors()).toEqual([]);
    await game.page.close();
  }
});

test("a beginner is asked before giving up protection, attacks blind, and learns only the losses", async ({
  game,
  page,
}) => {
  const giant = await absentee(game, "Svyatogor", { infantry: 400 });
  await giant.advance(PROTECTION);
  await settle(game, "Alyosha");
  const { x, y } = await giant.city();
  await game.enter();
  await game.button("Troops").tap();
  await expect(game.sheet).toContainText(/Nobody can attack or scout your new town for 3\sd more/);
  await openMap(game);
  const home = tagAt(game, await game.city());
  await expect(home).toHaveAccessibleName(/under protection/);
  await openTown(game, giant);
  await game.button("Attack").tap();
  await expect(game.sheet).toContainText("you attack blind");
  await page.getByRole("textbox", { name: "Infantry: how many" }).fill("20");
  await game.button("Send the army").tap();
  await expect(game.popup).toContainText("This ends your protection for good");
  await game.button("Stay home").tap();
  expect(await game.city()).toMatchObject({ marches: [], protected_until: expect.any(Number) });
  await game.button("Send the army").tap();
  await game.button("Send anyway").tap();
  await expect(game.button(/^Marches/)).toBeVisible();
  expect((await game.city()).protected_until).toBeUndefined();

  await game.command("march", { mission: "scout", x, y, troops: { infantry: 10 } });
  await game.advance(15 * 60);
  await openReport(game, "Defeat");
  await expect(game.sheet).toContainText("less than 10% of the defenders, and learned nothing");
  await expect(game.sheet.getByRole("table")).toHaveCount(1);
  await game.button("Close").tap();
  await giant.call("account/delete", { password: PASSWORD });
  await openReport(game, "Scouting failed");
  await expect(game.sheet).toContainText(/A player who has left the realm.*too few to see anything/);
});

test("a transport takes no more than its soldiers carry, and tells what the mate had no room for", async ({
  game,
  page,
}) => {
  const mate = await absentee(game, "Nastasya");
  await settle(game, "Ilya");
  await game.command("circle_join", await mate.command("circle_found", { name: "Zastava" }));
  await game.enter();
  await openMap(game);
  await openTown(game, mate);
  const transport = game.button("Send goods");
  await expect(transport).toHaveAccessibleDescription(
    /^Both towns must be past a beginner's protection: \d.+ to go\.$/,
  );
  await game.advance(PROTECTION);
  await mate.command("set_workers", { job: "woodcutter", count: 0 });
  await mate.command("dev_set_resources", { wood: 900, metal: 0 });
  await expect(transport).toHaveAttribute("aria-disabled", "false");
  await transport.tap();
  await expect(game.fact("Cargo")).toHaveText("0 of 600");
  await page.getByRole("textbox", { name: "Metal: how many" }).fill("50");
  await page.getByRole("textbox", { name: "Wood: how many" }).fill("999");
  await expect(game.fact("Cargo")).toHaveText("600 of 600");
  await game.button("Send the army").tap();
  await expect(game.button(/^Marches/)).toBeVisible();
  await arrive(game);
  await openReport(game, "Goods delivered");
  await expect(amounts(game, "Put in store")).toHaveText(["100", "50"]);
  await expect(amounts(game, "No room in the stores")).toHaveText(["450"]);
});
