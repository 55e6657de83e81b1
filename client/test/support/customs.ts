/** A town with a veche and a Smithy, and a walk through their panels. */
import type { Game } from "./game.ts";
import { opener, type Visit } from "./tour.ts";

export const PLENTY = { wood: 1000, food: 1000, stone: 1000, metal: 1000, gold: 1000 };

export async function foundWithSmithy(game: Game, level = 3): Promise<void> {
  await game.register();
  await game.command("dev_set_level", { building: (await game.building("town_hall")).id, level });
  await game.command("build", { type: "smithy", x: 11, y: 6 });
  await game.command("dev_set_resources", PLENTY);
}

export async function customsTour(game: Game, visit: Visit): Promise<void> {
  const { page } = game;
  const open = opener(game, visit);
  await foundWithSmithy(game, 5);
  await game.command("charter_choose", { charter: "carpenters" });
  await game.command("craft", { craft: "axes" });
  await game.enter();
  await page.locator(".crest").click();
  await open("veche", "[data-guide=open-veche]", ".boon-card");
  await page.keyboard.press("Escape");
  await open("feast", "[data-guide=open-feast]", "[data-guide=do-feast]");
  await page.locator(".close").click();
  await game.tapBuilding("smithy");
  await open("crafts", "[data-guide=open-crafts]", ".boon-card");
}
