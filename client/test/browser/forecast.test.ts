/** The march's window tells what the server foresees, and what it cannot. */
import { fileURLToPath } from "node:url";
import type { MapObject } from "../../src/base/api/types.ts";
import { expect, type Game, test } from "../support/game.ts";
import { goTo, openMap, tapTile } from "../support/map.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);

async function openCard(game: Game, target: MapObject): Promise<void> {
  await game.enter();
  await openMap(game);
  await goTo(game, target);
  if (await game.sheet.count()) await game.button("Close").tap();
  await tapTile(game, target);
}

test("gathering warns of a store that will be full, and of a node that one's own army holds", async ({
  game,
}) => {
  await game.register();
  const node = await game.view("nearest", { kind: "node", resource: "metal" });
  const { x, y } = node;
  await game.command("dev_set_resources", { metal: (await game.city()).resources.metal.cap });
  const { haul } = await game.view("forecast", { mission: "gather", x, y, infantry: 15 });
  await openCard(game, node);
  await game.button("Gather").tap();
  await expect(game.sheet).toContainText(
    new RegExp(`The stores will have no room for ${haul.metal}\\smetal`),
  );

  await game.command("march", { mission: "gather", x, y, troops: { infantry: 10 } });
  await expect(game.sheet).toContainText(
    "Another of your armies will be gathering here. The army will turn back with nothing.",
  );
  await expect(game.fact("Will bring")).toHaveText("—");
});

test.describe("beside a neighbour", () => {
  const noTruce = fileURLToPath(new URL("../support/no-truce", import.meta.url));
  test.use({ flags: { serve: ["--bots", "1", "--balance", noTruce] } });

  test("an empty town has nobody in it, and victory there is still not certain", async ({ game }) => {
    await game.register();
    const home = await game.city();
    const neighbour = async () => {
      const { objects } = await game.view("map", { x: home.x, y: home.y, radius: 30 });
      return objects.find(({ bot }) => bot) as MapObject;
    };
    const { x, y } = await neighbour();
    await game.command("dev_add_troops", { troop: "cavalry", count: 3000 });
    await game.command("march", { mission: "attack", x, y, troops: { cavalry: 3000 } });
    await game.advance((await game.city()).marches[0]?.seconds ?? 0);
    await openCard(game, await neighbour());
    await expect(game.fact("Defenders")).toHaveText("nobody");

    await game.button("Attack").tap();
    await expect(game.status).toContainText("100%Low risk");
    await expect(game.sheet).toContainText("The defenders may change before your army arrives.");
    await expect(game.sheet).toContainText("The loot is unknown until scouts have seen the stores.");
  });
});
