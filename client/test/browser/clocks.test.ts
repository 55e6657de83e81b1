import { expect, test } from "../support/game.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);

const ZONE = "Asia/Vladivostok";

test.use({ timezoneId: ZONE });

test("on a phone two hours fast, timers stay right and times show in its zone", async ({ game, page }) => {
  await page.clock.setSystemTime(Date.now() + 2 * 3600_000);
  await game.register();
  await game.command("upgrade", { building: (await game.building("town_hall")).id });
  await game.enter();
  await expect(game.button(/level 2 20\ss/)).toBeVisible();
  await game.advance(7);
  await expect(game.button(/level 2 13\ss/)).toBeVisible();

  const { tokens } = await game.call<{ tokens: { issued: number }[] }>("account/tokens");
  const issued = new Date((tokens[0]?.issued ?? 0) * 1000);
  await game.button("Settings").tap();
  await game.button("Account").tap();
  await game.button("Devices").tap();
  const local = issued.toLocaleTimeString("en", { timeZone: ZONE, hour: "numeric", minute: "2-digit" });
  await expect(game.sheet).toContainText(local.replace(/\s/g, " "));
});
