import type { Troops } from "../../src/base/api/types.ts";
import type { Game } from "./game.ts";

/** Sends an army at the nearest camp of level 1, and gives the game seconds of the road there. */
export async function attackCamp(game: Game, troops: Troops): Promise<number> {
  const { x, y } = await game.view("nearest", { kind: "camp", level: 1 });
  const { march } = await game.command("march", { mission: "attack", x, y, troops });
  return (await game.city()).marches.find(({ id }) => id === march)?.seconds ?? 0;
}
