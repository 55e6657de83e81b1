/** A walk through every panel of the town, in whatever language and at whatever size the page has. */

import { tourAccount } from "./account-tour.ts";
import { tourCompany } from "./company.ts";
import { expect, type Game } from "./game.ts";
import { attackCamp } from "./war.ts";

/** A town with something to show in each panel. Its army is one step from home. */
async function prepare(game: Game): Promise<number> {
  await game.register("Святогор Всеволодович");
  const hall = await game.building("town_hall");
  await game.command("dev_set_level", { building: hall.id, level: 3 });
  await game.command("build", { type: "barracks", x: 5, y: 11 });
  await game.command("build", { type: "house", x: 11, y: 6 });
  await game.command("dev_add_troops", { troop: "archer", count: 12 });
  await game.command("set_garrison", { troop: "infantry", count: 8 });
  const road = await attackCamp(game, { infantry: 15, archer: 8 });
  await game.advance(road);
  await game.command("train", { troop: "infantry", count: 12 });
  await game.command("upgrade", { building: (await game.building("sawmill")).id });
  await game.command("upgrade", { building: (await game.building("quarry")).id });
  await game.command("fill_jobs", {});
  return road;
}

export async function tour(game: Game, visit: (screen: string) => Promise<void>): Promise<void> {
  const { page } = game;
  async function open(screen: string, control: string, awaited = ".sheet"): Promise<void> {
    await page.locator(control).first().click();
    await expect(page.locator(awaited).first()).toBeVisible();
    await visit(screen);
  }
  const tab = (index: number) => `.tab >> nth=${index}`;
  const close = () => page.locator(".close").click();

  await page.goto(game.address);
  await open("title", "[type=submit]", "[role=alert]");
  const road = await prepare(game);
  await game.enter();
  await visit("town");
  await open("stock", ".counter.food");
  await open("people", ".counter.people");
  await open("building", ".crest", ".upgrade");
  await close();
  await open("workers", tab(1));
  await close();
  await open("troops", tab(3));
  await open("troop", ".entry", ".tick");
  await open("recruiting", ".tick", ".heading");
  await open("garrison", ".choice > :nth-child(2)");
  await open("dismissal", ".choice > :nth-child(3)");
  await close();
  await open("mail", tab(4), ".entry");
  await open("report", ".entry", ".ledger");
  await close();
  await open("queue", ".running-orders > *");
  await open("question", ".order .button.plain", "dialog[open]");
  await page.keyboard.press("Escape");
  await close();
  await open("quests", ".quest-scroll", ".quest");
  await close();
  await open("settings", ".rail > .medallion");
  await tourAccount(game, visit);
  await close();
  await open("dev", ".dev-tab");
  await close();
  await tourCompany(game, visit);
  await open("catalog", tab(0), ".offer");
  await open("ghost", ".offer .button", ".ghost-tag .price");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");

  await game.command("dev_set_resources", { wood: 990 });
  await game.advance(road);
  await expect(game.popup).toBeVisible();
  await visit("homecoming");
  await page.keyboard.press("Escape");
  await game.command("set_workers", { job: "farmer", count: 0 });
  await expect(page.locator(".famine.coming")).toBeVisible();
  await visit("warning");
  await game.command("dev_set_resources", { food: 0 });
  await expect(page.getByRole("alert")).toBeVisible();
  await visit("famine");
}
