import { fileURLToPath } from "node:url";
import { CHAPTERS } from "../../src/help/guide/text.ts";
import { expect, type Game, test } from "../support/game.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);

/** The whole guide, as one text with plain spaces. */
async function read(game: Game): Promise<string> {
  await game.enter();
  await game.page.locator(".guide-button").tap();
  await game.page.locator(".guide-chapter").first().tap();
  let whole = "";
  for (const _ of CHAPTERS) {
    await expect(game.sheet.locator(".vista img").first()).toHaveJSProperty("complete", true);
    whole += await game.sheet.innerText();
    await game.sheet.locator(".sheet-foot .button").tap();
  }
  expect(whole).not.toMatch(/undefined|NaN/);
  return whole.replace(/\s+/g, " ");
}

test.describe("in Russian", () => {
  test.use({ locale: "ru-RU" });

  test("the guide gives the default rules", async ({ game }) => {
    const guide = await read(game);
    expect(guide).toContain("раз в 24 мин рождается");
    expect(guide).toContain("житель съедает 0,1 еды");
    expect(guide).toContain("длится 72 часа");
    expect(guide).toMatch(/прибавляет защитникам 8 ?%/);
    expect(guide).toMatch(/Конница Казармы 4‑го уровня Сила 14/);
  });
});

test.describe("with another balance, at speed 12", () => {
  const balance = fileURLToPath(new URL("../support/own-rules", import.meta.url));
  test.use({ flags: { serve: ["--balance", balance, "--speed", "12"] } });

  test("the guide gives that realm's figures by the real clock, and leaves out a rule that is off", async ({
    game,
  }) => {
    const guide = await read(game);
    expect(guide).toContain("born every 1 min.");
    expect(guide).toContain("a civilian eats 1.2 food");
    expect(guide).toContain("adds 12% to the defenders");
    expect(guide).toContain("Cavalry Barracks 4 Strength 77");
    expect(guide).toContain("are back in 30 min");
    expect(guide).toContain("from new attacks for 3 hours");
    expect(guide).not.toContain("A safe start");
  });
});
