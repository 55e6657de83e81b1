/** Walks through the panels of the town, of the people in the realm, and of the map. */

import { tourAccount } from "./account-tour.ts";
import { tourCompany } from "./company.ts";
import { tourFeel } from "./feel-tour.ts";
import { expect, type Game } from "./game.ts";
import { openMap } from "./map.ts";
import { toBareTown } from "./panels.ts";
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

export type Visit = (screen: string) => Promise<void>;

/** Gives a function that presses a control, waits for what it shows, and visits that. */
export const opener =
  ({ page }: Game, visit: Visit) =>
  async (screen: string, control: string, awaited = ".sheet"): Promise<void> => {
    await page.locator(control).first().click();
    await expect(page.locator(awaited).first()).toBeVisible();
    await visit(screen);
  };

export async function townTour(game: Game, visit: Visit): Promise<void> {
  const { page } = game;
  const open = opener(game, visit);
  const tab = (index: number) => `.tab >> nth=${index}`;
  const close = () => page.locator(".close").click();

  await page.goto(game.address);
  await open("title", "[type=submit]", "[role=alert]");
  const road = await prepare(game);
  await game.enter();
  await visit("town");
  await open("stock", ".counter.food");
  await open("explanation", ".askable .explained >> nth=1", "dialog[open]");
  await page.keyboard.press("Escape");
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

  await open("dev", ".dev-tab");
  await close();
  await page.keyboard.press("?");
  await visit("keys");
  await page.keyboard.press("Escape");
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

export async function peopleTour(game: Game, visit: Visit): Promise<void> {
  await prepare(game);
  await game.enter();
  await tourCompany(game, visit);
}

export async function settingsTour(game: Game, visit: Visit): Promise<void> {
  await game.register("Святогор Всеволодович");
  await game.enter();
  await opener(game, visit)("settings", ".rail > .medallion");
  await game.page.locator("[data-guide=alerts]").click();
  await game.sheet.getByRole("switch").last().click();
  await expect(game.sheet.locator(".quiet-hours")).toBeVisible();
  await visit("alerts");
  await game.page.keyboard.press("Escape");
  await tourAccount(game, visit);
  await game.page.locator(".close").click();
  await tourFeel(game, visit);
  await toBareTown(game);
  await game.command("vacation_start", { days: 14 });
  await opener(game, visit)("vacation", ".vacation-banner", ".vacation-terms");
}

/** With an army of thousands, and every warning that a march can have. */
export async function mapTour(game: Game, visit: Visit): Promise<void> {
  const open = opener(game, visit);
  await game.register();
  await game.command("dev_set_level", { building: (await game.building("town_hall")).id, level: 4 });
  for (const troop of ["archer", "cavalry", "siege"] as const)
    await game.command("dev_add_troops", { troop, count: 1200 });
  await game.enter();
  await open("no mail", ".tab >> nth=4", ".nothing .button");
  await openMap(game);
  await open("find", ".map-position");
  await open("node", ".find-nodes > *", ".target");
  await open("gathering", "[data-guide=gather]", ".prospects .price");
  await game.page.locator("[data-guide=send-gather]").click();
  await attackCamp(game, { cavalry: 100 });
  await game.command("dev_set_resources", { food: 0 });
  await expect(game.page.locator(".famine.starving")).toBeVisible();
  await visit("map");
  await open("whole realm", ".map-realm", ".realm-key");
  await game.page.keyboard.press("Escape");
  await game.page.locator(".map-position").click();
  await open("camp", ".find-camps > *", ".target");
  await open("attack", "[data-guide=attack]", ".verdict .price");
  await game.page.locator(".close").click();
  await open("marches", ".marches-chip", ".march");
}
