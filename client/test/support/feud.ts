/** War between players: a realm of three, and a walk through every window that it brings. */
import type { Troops } from "../../src/base/api/types.ts";
import { expect, Game } from "./game.ts";
import { goTo, openMap, tagAt, tapTile } from "./map.ts";

export const PROTECTION = 72 * 3600;
/** What the browser logs when a view says that a march is not allowed, or that nothing is known of a city. */
export const REFUSED_VIEW = /status of 409 .*views\/(route|forecast|intel)/;

/** Founds a city that is big enough to give and take aid. */
export async function settle(game: Game, name: string, troops: Troops = {}): Promise<void> {
  game.expectErrors(REFUSED_VIEW);
  await game.register(name);
  await game.command("dev_set_level", { building: (await game.building("town_hall")).id, level: 3 });
  await game.command("set_workers", { job: "farmer", count: 100 });
  for (const [troop, count] of Object.entries(troops)) {
    await game.command("dev_add_troops", { troop: troop as keyof Troops, count });
  }
}

/** A player with no browser. */
export async function absentee(game: Game, name: string, troops?: Troops): Promise<Game> {
  const other = new Game(game.page, game.server);
  await settle(other, name, troops);
  return other;
}

/** Moves the clock to when the player's latest army gets where it is going. */
export async function arrive(game: Game): Promise<void> {
  const { now, marches } = await game.city();
  const { arrives_at = now } = marches.reduce((a, b) => (b.id > a.id ? b : a));
  await game.advance(arrives_at - now);
}

export async function openTown(game: Game, of: Game): Promise<void> {
  const town = await of.city();
  await goTo(game, town);
  await expect(tagAt(game, town)).toBeVisible();
  await tapTile(game, town);
}

export async function warTour(game: Game, visit: (screen: string) => Promise<void>): Promise<void> {
  const { page } = game;
  async function open(screen: string, control: string, awaited: string): Promise<void> {
    await page.locator(control).first().click();
    await expect(page.locator(awaited).first()).toBeVisible();
    await visit(screen);
  }
  const order = (index: number) => `.sheet-foot .button >> nth=${index}`;
  const close = () => page.locator(".close").click();

  const mate = await absentee(game, "Василиса Микулишна", { archer: 25 });
  const foe = await absentee(game, "Тугарин Змеевич Поганый", { infantry: 140, archer: 15, cavalry: 40 });
  await settle(game, "Святогор Всеволодович", { archer: 12, cavalry: 6 });
  const { circle } = await mate.command("circle_found", { name: "Застава богатырская" });
  await game.command("circle_join", { circle });
  await game.advance(PROTECTION);
  await absentee(game, "Алёша");
  const [{ x, y }, lair] = [await game.city(), await foe.city()];
  await game.enter();
  await openMap(game);

  await openTown(game, mate);
  await visit("mate");
  await open("transport", order(0), ".sheet-summary .meter");
  await close();
  await openTown(game, foe);
  await open("blind attack", order(1), ".sheet-summary .callout");
  await close();

  await mate.command("march", { mission: "reinforce", x, y, troops: { archer: 25 } });
  await mate.command("march", { mission: "transport", x, y, troops: { infantry: 30 }, cargo: { wood: 600 } });
  await foe.command("march", { mission: "scout", x, y, troops: { cavalry: 10 } });
  await foe.command("march", { mission: "attack", x, y, troops: { infantry: 150, cavalry: 30 } });
  await game.command("march", { mission: "scout", x: lair.x, y: lair.y, troops: { cavalry: 6 } });
  await expect(page.locator(".alarm")).toBeVisible();
  await game.advance(45);
  await visit("alarm");
  await open("visitors", ".alarm", ".march.friend");
  await close();
  await arrive(foe);

  await openTown(game, foe);
  await expect(page.locator(".findings")).toBeVisible();
  await visit("scouted town");
  await open("breaking the truce", order(1), ".sheet .callout.bad");
  await open("giving up protection", order(0), "dialog[open]");
  await page.keyboard.press("Escape");
  await open("simulator", ".sequels .button", ".throw b");
  await close();
  await open("guests", ".tab >> nth=3", ".shelter");
  await close();
  await open("war mail", ".tab >> nth=4", ".entry");
  const reports = await page.locator(".entry").count();
  for (let index = 0; index < reports; index++) {
    await open(`report ${index}`, `.entry >> nth=${index}`, ".sequels");
    await page.keyboard.press("Escape");
  }
}
