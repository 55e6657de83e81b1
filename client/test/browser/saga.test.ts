/** One season from its first raid to the next season, played by three people on their own phones. */
import type { Browser } from "@playwright/test";
import { Auditor } from "../support/audit.ts";
import { arrive } from "../support/feud.ts";
import { expect, Game, test } from "../support/game.ts";
import { toBareTown } from "../support/panels.ts";
import { advanceTo, awaitRaid, DAY } from "../support/season.ts";
import { skipPainting } from "../support/unpainted.ts";

test.use({ flags: { serve: ["--season", "12", "--seed", "1"] } });

const HOUR = 3600;

async function onAnotherPhone(browser: Browser, { server }: Game): Promise<Game> {
  return new Game(await (await browser.newContext()).newPage(), server);
}

const guided = ({ page }: Game, name: string) => page.locator(`[data-guide=${name}]`).first();

async function openFromTown(game: Game, control: string | RegExp): Promise<void> {
  await toBareTown(game);
  await game.button(control).tap();
}

async function openSeason(game: Game): Promise<void> {
  await toBareTown(game);
  await game.page.locator(".season-chip").tap();
}

async function readReport(game: Game, title: RegExp): Promise<void> {
  await openFromTown(game, /^Mail/);
  await game.button(title, game.sheet).first().tap();
}

/** A player puts each homecoming's popup away as it comes. */
async function welcomeArmies({ page }: Game): Promise<void> {
  const homecoming = page.getByRole("dialog", { name: "The army is home" });
  await page.addLocatorHandler(homecoming, () =>
    homecoming.evaluate((popup: HTMLDialogElement) => popup.close()),
  );
}

/** The audit's tours have one player, and so never reach these screens. */
async function audit({ page }: Game, screen: string): Promise<void> {
  const auditor = new Auditor(page);
  await auditor.visit(screen);
  expect.soft(auditor.faults()).toEqual([]);
}

async function callRally(game: Game): Promise<void> {
  await audit(game, "a rally's target");
  await game.button("Attack").tap();
  await game.button("1 h").tap();
  await expect(game.sheet).toContainText("up to 7 mates can join");
  await audit(game, "calling a rally");
  await game.button("Call the rally").tap();
  await expect(game.sheet).toBeHidden();
}

async function joinRally(game: Game, look?: typeof audit): Promise<void> {
  await openFromTown(game, /^Rally/);
  await game.button("Join").tap();
  await expect(game.sheet.locator(".sheet-body")).toContainText("The odds are for the whole rally");
  await look?.(game, "joining a rally");
  await game.button("Join the rally").tap();
  await expect(game.sheet).toBeHidden();
}

test("three players see a season through, from its first raid to the next", async ({
  game: ilya,
  browser,
}) => {
  test.setTimeout(300_000);
  const [dobrynya, alyosha] = [await onAnotherPhone(browser, ilya), await onAnotherPhone(browser, ilya)];
  const players = { Ilya: ilya, Dobrynya: dobrynya, Alyosha: alyosha };
  const all = Object.values(players);
  async function each(work: (game: Game) => Promise<unknown>): Promise<void> {
    for (const game of all) await work(game);
  }
  const enlist = (game: Game, count: number) => game.command("dev_add_troops", { troop: "infantry", count });
  /** Everyone looks in daily, so that no town falls asleep. */
  async function liveUntil(moment: number): Promise<void> {
    for (let { now } = await ilya.city(); now < moment; now += DAY) {
      await advanceTo(ilya, Math.min(now + DAY, moment));
      await each((game) => game.city());
    }
  }
  const hear = (news: string) =>
    each(async (game) => {
      await expect(game.popup).toContainText(news);
      await game.page.keyboard.press("Escape");
    });

  for (const [name, game] of Object.entries(players)) {
    await skipPainting(game);
    await welcomeArmies(game);
    await game.register(name);
    await game.command("dev_set_level", { building: (await game.building("town_hall")).id, level: 3 });
    await game.command("set_workers", { job: "farmer", count: 100 });
  }
  const circle = await ilya.command("circle_found", { name: "Druzhina" });
  for (const mate of [dobrynya, alyosha]) await mate.command("circle_join", circle);
  await ilya.command("bogatyr_choose", { bogatyr: "ilya" });
  await dobrynya.command("bogatyr_choose", { bogatyr: "dobrynya" });
  await alyosha.command("dismiss", { troop: "infantry", count: 30 });
  await liveUntil(2 * DAY);
  await each((game) => game.enter());
  await hear("The Horde has crossed the border");

  await test.step("two towns repel a raid, and the third loses people", async () => {
    const raids = [];
    for (const game of all) raids.push(await awaitRaid(game));
    await openSeason(ilya);
    await expect(ilya.sheet.locator(".verdict")).toContainText("The town will fall");
    for (const game of [ilya, dobrynya]) await enlist(game, 100);
    await expect(ilya.sheet.locator(".verdict")).toContainText("The town will hold");
    await liveUntil(Math.max(...raids.map(({ arrives_at = 0 }) => arrives_at)));
    await readReport(ilya, /The town held/);
    await expect(ilya.sheet).toContainText("The Horde");
    await openSeason(alyosha);
    await expect(alyosha.fact("Your people")).toHaveText(/^[1-9]/);
  });

  await test.step("a mate rescues them", async () => {
    await openSeason(dobrynya);
    await dobrynya.button("Rescue").tap();
    await expect(dobrynya.sheet).toContainText("Horde camp");
    await guided(dobrynya, "attack").tap();
    await guided(dobrynya, "send-attack").tap();
    await expect(dobrynya.sheet).toBeHidden();
    await arrive(dobrynya);
    await expect(alyosha.fact("Your people")).toBeHidden();
    await readReport(alyosha, /Captives are home/);
    await expect(alyosha.sheet).toContainText("Dobrynya");
    await arrive(dobrynya);
  });

  await test.step("a rally takes an outpost that none could take alone", async () => {
    await enlist(alyosha, 100);
    await openFromTown(ilya, "Circle");
    await guided(ilya, "outpost").tap();
    await expect(ilya.fact("Held by")).toHaveText("The Horde");
    await callRally(ilya);
    await openFromTown(ilya, "Circle");
    await expect(ilya.fact("Chance to win now")).toHaveText("0%");
    await joinRally(dobrynya);
    await joinRally(alyosha, audit);
    await expect(ilya.fact("Chance to win now")).toHaveText("100%");
    await audit(ilya, "a Circle with a rally");
    await ilya.advance(HOUR);
    await expect(guided(ilya, "outpost")).toContainText("Your Circle");

    const [{ x = 0, y = 0 } = {}] = (await ilya.view("outposts")).outposts;
    await enlist(ilya, 50);
    await ilya.command("dev_set_resources", { stone: 700 });
    await ilya.command("march", {
      mission: "transport",
      x,
      y,
      troops: { infantry: 50 },
      cargo: { stone: 700 },
    });
    await guided(ilya, "outpost").tap();
    await arrive(ilya);
    await expect(ilya.fact("Wall")).toHaveText("Level 2");
    await expect(ilya.sheet).toContainText("Alyosha");
    await audit(ilya, "a held outpost");
    for (const game of all) {
      for (const { id, state } of (await game.city()).marches)
        if (state === "stationed") await game.command("recall", { march: id });
    }
  });

  await test.step("they break a regiment before Kiev, and watch the battle", async () => {
    await liveUntil(10 * DAY);
    await each((game) => enlist(game, 200));
    await hear("Kalin");
    const { siege } = await ilya.view("kiev");
    await openSeason(dobrynya);
    await guided(dobrynya, "kiev").tap();
    const called = ilya.page
      .locator(".notice", { hasText: /Dobrynya.* calls a rally: Kiev/ })
      .waitFor({ timeout: 60_000 });
    await callRally(dobrynya);
    await called;
    for (const mate of [ilya, alyosha]) await joinRally(mate);
    await ilya.advance(HOUR);

    await readReport(alyosha, /Victory/);
    await expect(alyosha.sheet).toContainText("Own losses among them");
    await audit(alyosha, "a rally's report");
    await guided(alyosha, "watch").tap();
    for (const name of Object.keys(players))
      await expect(alyosha.popup.locator(".hosts")).toContainText(name);
    await expect(alyosha.popup).toContainText(/Dobrynya Nikitich and Ilya Muromets take the field/);
    await alyosha.page.keyboard.press("Escape");
    await alyosha.button("Show on the map").tap();
    await alyosha.page.locator(".map-tag.kiev").press("Enter");
    await expect(alyosha.fact("Regiments left")).toContainText(`${(siege?.regiments ?? 0) - 1} of`);
    await expect(alyosha.fact("Foes beaten")).not.toHaveText("0");
  });

  await test.step("they read the chronicle, and a moderator begins the next season", async () => {
    await liveUntil(12 * DAY);
    await each((game) => game.button("Read the last page").tap());
    await each((game) => expect(game.page.locator(".last-page")).toContainText(/Place \d of 3/));
    await expect(ilya.page.locator(".annals")).toContainText(/Dobrynya.* broke a camp of the Horde/);
    await expect(ilya.page.locator(".annals")).toContainText(/Druzhina.* took the outpost/);
    await expect(ilya.button("Begin the next season")).toHaveCount(0);

    await ilya.server.admin("grant", "Ilya");
    await ilya.button("Begin the next season").tap();
    await ilya.button("Begin the next season", ilya.popup).tap();
    await each((game) => expect(game.popup).toContainText("Season 2"));
    await alyosha.button("What to do").tap();
    await alyosha.button("Chronicle").tap();
    await alyosha.button("Season 1").tap();
    await expect(alyosha.page.locator(".last-page")).toContainText("Kiev has fallen");
    expect((await alyosha.city()).town_hall_level).toBe(1);
  });
  expect([dobrynya, alyosha].flatMap((game) => game.unexpectedErrors())).toEqual([]);
});
