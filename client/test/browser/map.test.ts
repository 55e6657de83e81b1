import { transliterate } from "../../src/base/i18n/names.ts";
import { audit } from "../support/audit.ts";
import { fellow } from "../support/company.ts";
import { REFUSED_VIEW } from "../support/feud.ts";
import { DESKTOP, expect, type Game, SERVER_DOWN, test } from "../support/game.ts";
import { goTo, openMap, tagAt, tapTile } from "../support/map.ts";

test.use({ flags: { serve: ["--bots", "6", "--seed", "1"] } });

async function openAttack(game: Game): Promise<void> {
  await openMap(game);
  await game.button(/^Find \d/).tap();
  await game.button("Level 1").tap();
  await game.button("Attack").tap();
}

async function surroundings(game: Game, radius: number) {
  const { x, y } = await game.city();
  return (await game.view("map", { x, y, radius })).objects;
}

test("the map pans, pinches, goes to coordinates and home, and asks for no terrain twice", async ({
  game,
  page,
}) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await game.enter();
  const lesser = game.button(/^(Rankings|Guide)$/);
  await expect(lesser).toHaveCount(2);
  await openMap(game);
  await expect(lesser).toHaveCount(0);
  const home = await game.stillCamera();

  await game.drag([
    { x: 300, y: 400 },
    { x: 100, y: 400 },
  ]);
  expect((await game.stillCamera()).x).toBeCloseTo(home.x + 200 / home.scale, 0);
  await game.drag(
    [
      { x: 150, y: 400 },
      { x: 105, y: 400 },
    ],
    [
      { x: 240, y: 400 },
      { x: 285, y: 400 },
    ],
  );
  expect((await game.stillCamera()).scale).toBeCloseTo(home.scale * 2, 1);

  await goTo(game, { x: 0, y: 255 });
  await game.button(/^Find \d/).tap();
  await page.getByLabel("X", { exact: true }).fill("256");
  await expect(game.button("Show")).toHaveAccessibleDescription(
    "Coordinates are whole numbers from 0 to 255.",
  );
  await game.button("Close").tap();
  await game.button("To my town").tap();
  await expect(tagAt(game, await game.city())).toBeInViewport();

  await game.button("Town").tap();
  await openMap(game);
  const terrain = asked.filter((url) => url.includes("/terrain"));
  expect(terrain.length).toBeGreaterThan(1);
  expect(terrain).toEqual([...new Set(terrain)]);
});

test("a forecast goes when the army changes, and Send waits for the next", async ({ game, page }) => {
  game.expectErrors(SERVER_DOWN);
  await game.enter();
  await openAttack(game);
  const [verdict, send] = [page.locator(".verdict"), page.locator("[data-guide=send-attack]")];
  await expect(verdict).toContainText("100%");
  await page.route("**/views/forecast*", (route) => route.abort());
  await game.sheet.getByRole("slider").first().fill("1");
  await expect(page.getByText(/^No connection/)).toBeVisible();
  await expect(verdict).not.toContainText("%");
  await expect(send).toBeDisabled();
  await send.tap({ force: true });

  await page.unrouteAll();
  await expect(verdict.locator("strong")).toHaveText("0%");
  await expect(send).toBeEnabled();
  expect((await game.city()).marches).toEqual([]);
});

test("a slow forecast never replaces a newer one, and a burst of changes asks once", async ({
  game,
  page,
}) => {
  await game.enter();
  await openAttack(game);
  await expect(game.fact("Can carry")).toHaveText("600");

  const asked: (string | null)[] = [];
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/views/forecast?*", async (route) => {
    asked.push(new URL(route.request().url()).searchParams.get("infantry"));
    if (asked.length === 1) await held;
    await route.continue();
  });
  const count = page.getByRole("textbox", { name: "Infantry: how many" });
  await count.fill("1");
  await expect.poll(() => asked).toEqual(["1"]);
  for (const typed of ["2", "3", "25"]) await count.fill(typed);
  release();
  await expect(game.fact("Can carry")).toHaveText("500");
  expect(asked).toEqual(["1", "25"]);
});

test("a march that cannot be sent says why, and hunger and a long road are warned of", async ({
  game,
  page,
}) => {
  await game.enter();
  await openAttack(game);
  const send = game.button("Send the army");
  const count = page.getByRole("textbox", { name: "Infantry: how many" });
  await count.fill("0");
  await expect(send).toHaveAccessibleDescription("Choose at least one soldier.");
  await count.fill("999");
  await expect(count).toHaveValue("30");

  const { x, y } = await game.view("nearest", { kind: "node" });
  for (const infantry of [1, 2])
    await game.command("march", { mission: "gather", x, y, troops: { infantry } });
  await expect(send).toHaveAccessibleDescription(/^Only 2\sarmies can be out/);
  await expect(count).toHaveValue("27");

  await game.command("set_workers", { job: "farmer", count: 0 });
  await game.command("dev_set_resources", { food: 0 });
  await expect(game.sheet).toContainText("The town is starving: the army fights 50% weaker.");
  await game.button("Close").tap();

  const far = (await game.view("map", { x: 30, y: 30, radius: 8 })).objects.find(
    ({ kind }) => kind === "camp",
  );
  if (!far) throw new Error("No camp stands in the far north-west");
  await goTo(game, far);
  await expect(tagAt(game, far)).toBeVisible();
  await tapTile(game, far);
  await game.button("Attack").tap();
  await expect(game.sheet).toContainText("After so long a road the army fights 20% weaker.");
  await audit(page, "warnings");
});

test("a new player's name stays as typed and their town and camp are not to be attacked", async ({
  game,
  page,
}) => {
  game.expectErrors(REFUSED_VIEW);
  await game.register("<b>Добрыня");
  const other = await game.city();
  await game.register();
  await game.enter();
  await openMap(game);
  await goTo(game, other);
  await expect(tagAt(game, other)).toContainText("1<b>Добрыня");
  await tapTile(game, other);
  await expect(game.fact("Defenders")).toHaveText("unknown");
  await expect(game.button("Attack")).toHaveAccessibleDescription(
    /^A new town: it is protected for 3\sd more/,
  );
  await audit(page, "player");
  await game.button("Close").tap();

  const camp = (await surroundings(game, 32)).find(({ claimed_by }) => claimed_by === other.player);
  if (!camp) throw new Error("The other player has no camp");
  await tapTile(game, camp);
  await expect(game.button("Attack")).toHaveAccessibleDescription(
    /^This camp is reserved for the town beside it/,
  );
});

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("a neighbour is marked, named in Latin letters and reached by the keyboard", async ({
    game,
    page,
  }) => {
    await game.enter();
    await openMap(game);
    const home = await game.stillCamera();
    await page.mouse.move(720, 450);
    await page.mouse.wheel(0, 100);
    await expect.poll(async () => (await game.camera()).scale).toBeLessThan(home.scale);
    const before = await game.stillCamera();
    await game.canvas.press("ArrowRight");
    expect((await game.stillCamera()).x).toBeGreaterThan(before.x);

    const neighbour = (await surroundings(game, 6)).find(({ bot }) => bot);
    if (!neighbour?.name) throw new Error("No neighbour lives near");
    const name = transliterate(neighbour.name);
    await expect(tagAt(game, neighbour)).toContainText(`${name}bot`);
    await tagAt(game, neighbour).press("Enter");
    await expect(page.getByRole("dialog", { name })).toContainText("run by the computer");
    await expect(game.fact("Defenders")).toContainText(String(neighbour.troops?.infantry));
    await audit(page, "neighbour");

    await page.keyboard.press("Escape");
    await game.button("To my town").press("Enter");
    await game.stillCamera();
    await game.canvas.press("Enter");
    await expect(game.sheet).toHaveAccessibleName("Ilya");
  });
});

test("the whole realm shows a Circle's land, and leads to any place in it", async ({ game, page }) => {
  await game.register();
  const other = await fellow(game, "Solovey");
  await other.command("circle_found", { name: "Robbers" });
  const { x, y } = await other.city();
  await game.enter();
  await openMap(game);
  await game.button("The whole realm").tap();
  await game.button(/^Robbers/).tap();
  await expect(game.popup).toHaveCount(0);
  await expect(page.locator(".map-position")).toContainText(` ${x}:${y}`);

  const chart = await game.view("realm_map");
  await game.button("The whole realm").tap();
  const picture = page.locator(".realm-picture");
  const side = (await picture.boundingBox())?.width ?? 0;
  const along = (tiles: number) => (0.5 + tiles / chart.radius / 2) * side;
  await picture.tap({ position: { x: along(-9), y: along(5) } });
  await expect(page.locator(".map-position")).toContainText(` ${chart.x - 9}:${chart.y + 5}`);
});
