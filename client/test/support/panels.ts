/** A realm with something to do in every panel, and the taps that lead to each. */
import type { Panel } from "../../src/base/state/panel.ts";
import { type Fellow, fellow, say } from "./company.ts";
import { expect, type Game } from "./game.ts";
import { attackCamp } from "./war.ts";

export interface Company {
  readonly mate: Fellow;
  /** Leads an open Circle. */
  readonly rival: Fellow;
}

/** The player leads a closed Circle with three applicants, and has orders, a march, a report and letters. */
export async function furnish(game: Game): Promise<Company> {
  await game.register();
  await game.server.admin("season", "start", "42");
  const { player } = await game.city();
  await game.command("dev_set_level", { building: (await game.building("town_hall")).id, level: 4 });
  await game.command("build", { type: "barracks", x: 5, y: 11 });
  await game.command("build", { type: "house", x: 11, y: 6 });
  await game.command("build", { type: "market", x: 5, y: 6 });
  await game.command("dev_add_troops", { troop: "infantry", count: 60 });
  await game.advance(await attackCamp(game, { infantry: 40 }));
  for (const type of ["sawmill", "quarry"] as const)
    await game.command("upgrade", { building: (await game.building(type)).id });
  await game.command("dev_set_resources", { wood: 1000, food: 1000, stone: 1000, metal: 1000, gold: 1000 });
  await game.command("build", { type: "smithy", x: 15, y: 18 });
  await game.command("dev_set_resources", { wood: 1000, stone: 1000, metal: 1000 });
  await attackCamp(game, { infantry: 5 });
  await game.advance(2);

  await game.command("bogatyr_choose", { bogatyr: "ilya" });
  const [mate, rival] = [await fellow(game, "Dobrynya"), await fellow(game, "Solovey")];
  await rival.command("circle_found", { name: "Robbers" });
  const { circle } = await game.command("circle_found", { name: "Outpost" });
  await mate.command("circle_join", { circle });
  await game.command("circle_set_open", { open: false });
  for (const name of ["Alyosha", "Mikula", "Sadko"])
    await (await fellow(game, name)).command("circle_join", { circle });
  await say(mate, "Who has metal?");
  const [report] = (await game.view("reports")).reports;
  await game.command("chat_send", { channel: "world", text: "Look", report: report?.id });
  await mate.command("letter_send", { player, text: "Send stone." });
  await game.command("block", { player: rival.id });
  return { mate, rival };
}

const tab = (index: number) => `.tab >> nth=${index}`;
const rail = (index: number) => `.rail > .medallion >> nth=${index}`;
export const named = (name: string): string => `role=button[name="${name}"s]`;
const FIND = [".tab.chief", ".map-position"];
const CAMP = [...FIND, ".find-camps > *"];
const MAIL = [tab(4), ".sheet .choice > :first-child"];
const CHAT = [".chat-strip", ".sheet .choice > :first-child"];
const MARKET = [".building-links button:has-text('Market')", "[data-guide=trade]"];
export const STONE = [".building-links button:has-text('Crossroads')"];
const LETTERS = [tab(4), ".choice > :nth-child(2)"];

/** From the bare town. A new kind of panel does not compile until it is here. */
export const WAY_TO: Record<Exclude<Panel["kind"], "absence">, string[]> = {
  stock: [".counter.food"],
  people: [".counter.people"],
  building: [".crest"],
  veche: [".crest", "[data-guide=open-veche]"],
  feast: [".crest", "[data-guide=open-feast]"],
  crafts: [".building-links button:has-text('Smithy')", "[data-guide=open-crafts]"],
  orders: [".running-orders > *"],
  catalog: [tab(0)],
  workers: [tab(1)],
  troops: [tab(3)],
  troop: [tab(3), ".sheet .entry"],
  market: MARKET,
  offer: [...MARKET, "[data-guide=trade-own]", "[data-guide=new-offer]"],
  quests: [".quest-scroll"],
  mail: MAIL,
  report: [...MAIL, ".sheet .entry"],
  letters: LETTERS,
  conversation: [...LETTERS, ".roll .entry"],
  chat: CHAT,
  shared: [...CHAT, ".bubble > .button"],
  blocked: [".chat-strip", ".sheet-summary .button"],
  player: [rail(1), ".roll .entry:has-text('Dobrynya')"],
  circle: [rail(1)],
  circles: [rail(1), named("All Circles")],
  founding: [rail(1), "[data-guide=circle-found]"],
  rankings: [rail(2)],
  guide: [".guide-button"],
  settings: [rail(0)],
  alerts: [rail(0), "[data-guide=alerts]"],
  vacation: [rail(0), named("Vacation")],
  account: [rail(0), named("Account")],
  moderation: [rail(0), named("Moderation")],
  find: FIND,
  target: CAMP,
  march: [...CAMP, "[data-guide=attack]"],
  simulator: [...CAMP, "[data-guide=attack]", ".sequels .button"],
  marches: [".marches-chip"],
  stone: STONE,
  bogatyr: [...STONE, "[data-guide=bogatyr-ilya]"],
  journey: [...STONE, "[data-guide=journey]"],
  dev: [".dev-tab"],
  season: [".season-chip"],
  chronicle: [".season-chip", ".sheet-foot .button"],
};

/** Closes whatever is open, and returns to the town. */
export async function toBareTown({ page }: Game): Promise<void> {
  const open = page.locator("dialog[open], .sheet, .build-bar");
  await expect
    .poll(async () => (await open.count()) > 0 && page.keyboard.press("Escape").then(() => true), {
      intervals: [10],
    })
    .toBe(false);
  if (await page.locator(".game[data-screen=map]").count()) await page.locator(".tab.chief").tap();
}

export async function follow(game: Game, way: string[]): Promise<void> {
  await toBareTown(game);
  for (const control of way) {
    const found = game.page.locator(control).first();
    // A building's link is for keyboards.
    await (control.startsWith(".building-links") ? found.press("Enter") : found.tap());
  }
}
