import { expect, test } from "../support/game.ts";
import { openMap, tagAt, tapTile } from "../support/map.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);

test.use({ flags: { serve: ["--seed", "1"] } });

test("by touch: train troops, beat a camp, read the report, get the loot and gather", async ({
  game,
  page,
}) => {
  await game.register();
  await game.command("build", { type: "barracks", x: 2, y: 2 });
  await game.enter();

  await test.step("train", async () => {
    await game.button("Troops").tap();
    await game.button(/^Infantry/).tap();
    await game.button("Train 10").tap();
    await expect(game.fact("Training in the Barracks")).toHaveText("10");
    await game.advance(150);
    await expect(game.fact("Free")).toHaveText("40");
  });

  const camp = await game.view("nearest", { kind: "camp", level: 1 });
  const { x, y } = camp;
  const forecast = await game.view("forecast", { x, y, infantry: 39 });

  await test.step("attack", async () => {
    await openMap(game);
    await tapTile(game, camp);
    await expect(game.sheet.getByRole("heading", { name: "Bandit camp" })).toBeVisible();
    await game.button("Attack").tap();

    const slider = page.getByRole("slider", { name: "Infantry" });
    await slider.tap({ position: { x: 30, y: 22 } });
    await expect(game.status).toContainText("0%Certain defeat");
    await slider.tap({ position: { x: ((await slider.boundingBox())?.width ?? 0) - 4, y: 22 } });
    await game.button("Infantry: one fewer").tap();
    await expect(game.fact("Can carry")).toHaveText("780");
    await expect(game.status).toContainText("100%Certain victory");
    await expect(game.fact("Your losses")).toContainText(String(forecast.losses?.infantry?.max));
    await game.button("Send the army").tap();
    await expect(game.button(/^Marches/)).toBeVisible();
    expect((await game.city()).marches).toMatchObject([
      { x, y, mission: "attack", troops: { infantry: 39 } },
    ]);
  });

  await test.step("read the report", async () => {
    await game.advance(forecast.seconds);
    await expect(tagAt(game, camp)).toHaveAccessibleName(/^Beaten camp/);
    await expect(tagAt(game, camp)).toHaveText(/; 30\smin$/);
    await game.button(/^Mail 1\sunread report$/).tap();
    await game.button(/^Victory/).tap();
    await expect(game.sheet.getByText("Why it ended so")).toBeVisible();
    await expect(game.sheet.getByText(/^Loot/).locator(".amount")).toHaveText([
      "60",
      "60",
      "60",
      "60",
      "60",
      "1",
    ]);
    await game.button("Close").tap();
  });

  await test.step("come home", async () => {
    await game.button("Town").tap();
    await game.advance(forecast.seconds);
    await expect(game.popup.getByRole("heading", { name: "The army is home" })).toBeVisible();
    await expect(game.popup.getByText(/^Put in store/).locator(".amount")).toHaveCount(6);
    await game.button("Good").tap();
    // 150 in the kit, 50 paid for the recruits, 60 looted.
    await expect(page.locator(".counter.gold")).toContainText("160");
  });

  await test.step("gather", async () => {
    const node = await game.view("nearest", { kind: "node", resource: "stone" });
    await openMap(game);
    await game.button(/^Find \d/).tap();
    await game.button("Stone", game.sheet).tap();
    await expect(game.fact("Left")).toHaveText(node.amount?.toLocaleString("en") ?? "");
    await game.button("Gather").tap();
    const { free } = (await game.city()).army.infantry;
    await expect(page.getByRole("textbox", { name: "Infantry: how many" })).toHaveValue(
      `${Math.ceil(free / 2)}`,
    );
    await expect(game.fact("Stay home")).toHaveText(`${Math.floor(free / 2)}`);
    await game.button("Everyone").tap();
    await expect(game.fact("Stay home")).toHaveText("0");
    await page.getByRole("textbox", { name: "Infantry: how many" }).fill("20");
    const inTwoHours = 20 * 2 * Number((await game.view("rules")).resources.stone?.gather_per_hour);
    await expect(game.fact("Will bring")).toHaveText(String(2 * inTwoHours));
    await game.button("Send the army").tap();
    await game.button(/^Marches/).tap();

    const road = (await game.city()).marches[0]?.seconds ?? 0;
    await game.advance(road + 2 * 3600);
    await expect(game.sheet.getByRole("article")).toContainText(
      new RegExp(`Gathering for 2\\sh more.*Cargo ${inTwoHours}`),
    );
    await game.button("Recall").tap();
    await expect(game.sheet.getByRole("article")).toContainText("Home in");
    await expect(tagAt(game, node)).toContainText(((node.amount ?? 0) - inTwoHours).toLocaleString("en"));
    await game.button("Town").tap();
    await game.advance(road);
    await expect(game.popup.getByText(/^Put in store/).locator(".amount")).toHaveText([String(inTwoHours)]);
  });
});
