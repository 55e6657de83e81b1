import { expect, Game, test } from "../support/game.ts";
import { buildMarket, openMarket } from "../support/market.ts";
import { follow, toBareTown } from "../support/panels.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);
test.use({ flags: { serve: ["--seed", "1"] } });

const notice = ({ page }: Game) => page.locator(".notice");
const stocks = async (game: Game) => {
  const { wood, gold } = (await game.city()).resources;
  return { wood: wood.amount, gold: gold.amount };
};

async function pick(game: Game, side: "You give" | "You get", goods: string): Promise<void> {
  await game.button(goods, game.sheet.getByRole("group", { name: side })).tap();
}

async function takeCharters(game: Game, charters: string[]): Promise<void> {
  await follow(game, [".crest", "[data-guide=open-veche]"]);
  for (const name of charters) {
    await game.button("Take this charter", game.sheet.getByRole("article", { name })).tap();
    await game.button("Take it", game.popup).tap();
    await expect(notice(game)).toContainText(name);
  }
}

/** Opens the note of what a farmer makes. */
async function askOfFarmers(game: Game): Promise<void> {
  await toBareTown(game);
  await game.button("Workers").tap();
  await game.page.locator(".job:has-text('Farmers') .explained").first().tap();
}

async function askOfMerchant(game: Game, rate: string): Promise<void> {
  await toBareTown(game);
  await openMarket(game, "merchant");
  await expect(game.fact("Merchant gives back")).toHaveText(rate);
  await game.fact("Merchant gives back").getByRole("button").tap();
}

test("two players trade, hold a feast, take different charters, and see why their numbers differ", async ({
  game: ilya,
  browser,
}) => {
  const sadko = new Game(await (await browser.newContext()).newPage(), ilya.server);
  await skipPainting({ page: sadko.page });
  await ilya.register("Ilya");
  await sadko.register("Sadko");
  for (const town of [ilya, sadko]) {
    await buildMarket(town);
    await town.command("dev_set_level", { building: (await town.building("town_hall")).id, level: 5 });
  }
  await ilya.command("dev_set_resources", { food: 1000 });
  await sadko.command("dev_set_resources", { wood: 100, gold: 900 });
  await Promise.all([ilya.enter(), sadko.enter()]);

  await follow(ilya, [".crest", "[data-guide=open-feast]"]);
  await expect(ilya.sheet).toContainText(/Short of 300\sgold/);

  await openMarket(sadko, "own");
  await sadko.button("New offer").tap();
  await pick(sadko, "You give", "Gold");
  await pick(sadko, "You get", "Wood");
  await sadko.sheet.getByRole("textbox", { name: "How much to give" }).fill("300");
  const asked = sadko.sheet.getByRole("textbox", { name: "How much to ask" });
  await expect(asked).toHaveValue("400");
  await asked.fill("801");
  await expect(sadko.sheet).toContainText("Too uneven");
  await asked.fill("500");
  await expect(sadko.fact("For the other town")).toHaveText("Worth −20%");
  await sadko.button("Offer").tap();
  await expect(sadko.button("Withdraw")).toBeVisible();

  await toBareTown(ilya);
  await openMarket(ilya, "offers");
  await expect(ilya.sheet.locator(".market-card")).toContainText(/Sadko.*500.*300.*Worth −20%/);
  await ilya.button("Take").tap();
  await expect(sadko.sheet.getByRole("heading", { name: "Caravans" })).toBeVisible();
  await expect(notice(sadko)).toContainText(/Your offer is taken.*500\swood/);
  await expect(sadko.fact("Gained from players")).toContainText(/^300 of/);
  const { now, caravans = [] } = await ilya.city();
  await ilya.advance((caravans[0]?.arrives_at ?? now) - now);
  expect(await stocks(ilya)).toEqual({ wood: 400, gold: 400 });
  expect(await stocks(sadko)).toEqual({ wood: 600, gold: 600 });

  await follow(ilya, [".crest", "[data-guide=open-feast]", "[data-guide=do-feast]"]);
  await expect(ilya.sheet).toContainText("The town is feasting");
  await Promise.all([
    takeCharters(ilya, ["Ploughland", "Watchtowers"]),
    takeCharters(sadko, ["Carpenters' Guild", "Free Fair"]),
  ]);

  await Promise.all([askOfFarmers(ilya), askOfFarmers(sadko)]);
  await expect(ilya.popup).toContainText("Yield: Ploughland+15%");
  await expect(ilya.popup).toContainText("Yield: Feast+10%");
  await expect(ilya.popup).toContainText("1.25/h");
  await expect(sadko.popup).toContainText("Yield: Carpenters' Guild−15%");
  await expect(sadko.popup).toContainText("0.85/h");
  await expect(sadko.popup).not.toContainText("Feast");

  await Promise.all([askOfMerchant(ilya, "60%"), askOfMerchant(sadko, "66%")]);
  await expect(ilya.popup.getByRole("term")).toHaveText(["Market, level 1"]);
  await expect(sadko.popup).toContainText("Merchant's rate: Free Fair+10%");
  expect(sadko.unexpectedErrors()).toEqual([]);
  await sadko.page.context().close();
});

test("the merchant gives what he quotes, and a withdrawal that would lose goods asks first", async ({
  game,
}) => {
  await game.register();
  await buildMarket(game);
  await game.enter();
  await openMarket(game, "merchant");
  await expect(game.sheet.locator(".market-swap")).toHaveText("You give100You get45");
  await game.button("Exchange").tap();
  await expect(notice(game)).toContainText(/The merchant gave 45\sgold/);
  expect(await stocks(game)).toEqual({ wood: 800, gold: 145 });
  await expect(game.fact("He will still buy")).toHaveText("2,700");

  await game.command("offer", { give: { wood: 300 }, get: { gold: 200 } });
  await game.command("dev_set_resources", { wood: 900 });
  await game.button("Yours").tap();
  await game.button("Withdraw").tap();
  await expect(game.popup).toContainText("No room for 200");
  await game.button("Withdraw", game.popup).tap();
  await expect(game.sheet).toContainText("You have no open offers.");
});
