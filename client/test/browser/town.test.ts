import type { Route } from "@playwright/test";
import type { Point } from "../../src/base/canvas/geometry.ts";
import { DESKTOP, expect, type Game, PASSWORD, SERVER_DOWN, test } from "../support/game.ts";

const HOUR = 3600;

async function ghostOf(game: Game): Promise<Point> {
  const [x, y] = (await game.canvas.getAttribute("data-ghost"))?.split(",") ?? [];
  return { x: Number(x), y: Number(y) };
}

async function dragGhost(game: Game, to: Point): Promise<void> {
  await game.drag([await game.spotOf(await ghostOf(game)), await game.spotOf(to)]);
}

test.describe("in Russian, with animation", () => {
  test.use({ locale: "ru-RU", contextOptions: { reducedMotion: "no-preference" } });

  test("a newcomer founds a town, builds, starves, recovers, and finds it all after a restart", async ({
    game,
    page,
  }) => {
    // Each leap of the clock would open the summary of an absence.
    await page.addInitScript(() => localStorage.setItem("bogatyri.summary", "off"));
    await page.goto(game.address);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await page.getByLabel("Имя").fill("Добрыня");
    await page.getByLabel("Пароль").fill(PASSWORD);
    await game.button("Основать город").tap();
    await expect(game.button("Люди: 300 из 300")).toBeVisible();
    await game.login("Добрыня");

    await test.step("build a House", async () => {
      await game.button("Стройка").tap();
      await expect(game.button("Выбрать: Стена")).toHaveAccessibleDescription(
        "Нужна Ратуша 2\u2011го уровня.",
      );
      await game.button("Выбрать: Дом").tap();
      await expect(game.canvas).toHaveAttribute("data-ghost", /,free$/);
      const camera = await game.stillCamera();

      await dragGhost(game, { x: 11, y: 11 });
      await expect(game.canvas).toHaveAttribute("data-ghost", "11,11,blocked");
      await expect(game.button("Поставить")).toBeDisabled();
      await expect(page.getByText("Это место занято.")).toBeVisible();

      await dragGhost(game, { x: 7, y: 11 });
      await expect(game.canvas).toHaveAttribute("data-ghost", "7,11,free");
      expect(await game.camera()).toEqual(camera);

      await game.button("Поставить").tap();
      await expect(game.button("Здания")).toBeVisible();
      await game.button("Выйти").tap();
      await expect(game.button("Дерево: 800")).toBeVisible();
      await expect(game.button("Люди: 300 из 350")).toBeVisible();
    });

    await test.step("pull the farmers and starve", async () => {
      await game.button("Рабочие").tap();
      const box = await page.getByRole("slider", { name: "Пахари" }).boundingBox();
      if (!box) throw new Error("The farmers have no slider");
      const y = box.y + box.height / 2;
      await game.drag([
        { x: box.x + box.width * 0.4, y },
        { x: box.x, y },
      ]);
      await expect(page.getByText(/^Еда кончится через/)).toBeVisible();
      expect((await game.city()).jobs.farmer.workers).toBe(0);
      await game.button("Закрыть").tap();

      await game.button("DEV").tap();
      await game.button(/^\+10\sчасов$/).tap();
      await expect(game.button("Люди: 325 из 350")).toBeVisible();
      await game.button(/^\+10\sчасов$/).tap();
      await expect(page.getByRole("alert")).toContainText("Голод!");
      await expect(game.button("Еда: 0")).toBeVisible();
      await game.button("Закрыть").tap();
    });

    await test.step("recover as the banner advises", async () => {
      await game.button(/^Отправить \d+ в поле$/).tap();
      await expect(page.getByRole("alert")).toBeHidden();
      expect((await game.city()).resources.food.per_hour).toBeGreaterThan(10);
      await game.advance(10 * HOUR);
      await expect(game.button("Люди: 350 из 350")).toBeVisible();
      expect((await game.city()).population.starving).toBe(false);
    });

    await test.step("restart the server", async () => {
      const before = await game.city();
      await expect(page.locator(".leap")).toHaveCount(0);
      const shown = await page.locator(".top-bar").innerText();
      game.expectErrors(SERVER_DOWN);
      await game.server.restart();
      await page.reload();
      await expect(page.locator(".top-bar")).toHaveText(shown, { useInnerText: true });
      expect(await game.city()).toEqual(before);
      await game.tapCell({ x: 7, y: 11 });
      await expect(game.sheet).toHaveAccessibleName("Дом");
    });
  });
});

test.describe("on a desktop, with animation", () => {
  test.use({ ...DESKTOP, contextOptions: { reducedMotion: "no-preference" } });

  /** Notes whether a building is ever drawn squashed, which only a motion does. */
  const watchForMotion = (game: Game) =>
    game.canvas.evaluate((canvas: HTMLCanvasElement) => {
      const context = canvas.getContext("2d");
      if (!context) throw new Error("The town has no context");
      canvas.dataset.moved = "no";
      context.drawImage = (...copy: unknown[]) => {
        if (!context.getTransform().isIdentity) canvas.dataset.moved = "yes";
        Reflect.apply(CanvasRenderingContext2D.prototype.drawImage, context, copy);
      };
    });

  test("the keyboard alone places and opens a building, which moves only while motion is on", async ({
    game,
    page,
  }) => {
    await game.enter();
    await game.button("Build").press("Enter");
    await game.button("Choose: House").press("Enter");
    await expect(game.canvas).toHaveAttribute("data-ghost", /,free$/);
    const { x, y } = await ghostOf(game);
    await watchForMotion(game);
    for (const key of ["ArrowRight", "ArrowDown", "ArrowDown", "Enter", "Enter"])
      await page.keyboard.press(key);
    await expect(game.canvas).toHaveAttribute("data-moved", "yes");
    expect(await game.building("house")).toMatchObject({ x: x + 1, y: y + 2 });

    await page.emulateMedia({ reducedMotion: "reduce" });
    await expect(page.locator("html")).toHaveAttribute("data-motion", "off");
    await watchForMotion(game);
    await game.button("Exit").press("Enter");
    await game.canvas.press("Enter");
    await expect(game.button("Move")).toBeVisible();
    await game.stillCamera();
    await expect(game.canvas).toHaveAttribute("data-moved", "no");
  });
});

test("the town pans and pinches, and a touch on a panel never reaches it", async ({ game }) => {
  await game.enter();
  const opening = await game.stillCamera();
  await game.drag([
    { x: 200, y: 500 },
    { x: 140, y: 500 },
  ]);
  expect((await game.stillCamera()).x).toBeGreaterThan(opening.x + 20);
  await game.drag(
    [
      { x: 170, y: 450 },
      { x: 120, y: 450 },
    ],
    [
      { x: 220, y: 450 },
      { x: 270, y: 450 },
    ],
  );
  const zoomed = await game.stillCamera();
  expect(zoomed.scale).toBeGreaterThan(opening.scale * 1.5);

  await game.button(/^Wood/).tap();
  await game.drag([
    { x: 200, y: 620 },
    { x: 100, y: 600 },
  ]);
  await game.sheet.getByRole("heading").tap();
  await expect(game.sheet).toHaveAccessibleName("Wood");
  expect(await game.stillCamera()).toEqual(zoomed);
});

test("a ghost jumps to a tap, waits for its price, and moves a building", async ({ game, page }) => {
  await game.register();
  await game.command("dev_set_resources", { wood: 60 });
  await game.enter();
  await game.button("Build").tap();
  await game.button("Choose: Farm").scrollIntoViewIfNeeded();
  await expect(game.button("Choose: Farm")).toBeDisabled();
  await game.button("Choose: Granary").tap();
  await game.button("Another").tap();
  await game.button("Choose: House").tap();
  await game.tapCell({ x: 7, y: 10 });
  await expect(game.canvas).toHaveAttribute("data-ghost", "7,10,free");
  await expect(game.button("Place")).toHaveAccessibleDescription(/Short of 40\swood/);
  await expect(game.button("Place")).toBeDisabled();
  await game.advance(Math.ceil(40 / (await game.city()).resources.wood.per_hour) * HOUR);
  await expect(game.button("Place")).toBeEnabled();
  await game.button("Cancel").tap();
  await game.button("Exit").tap();
  await expect(game.canvas).not.toHaveAttribute("data-ghost");

  await game.tapBuilding("quarry");
  await game.button("Move").tap();
  await dragGhost(game, { x: 15, y: 10 });
  await game.button("Place").tap();
  await expect(page.getByRole("navigation", { name: "Menu" })).toBeVisible();
  expect(await game.building("quarry")).toMatchObject({ x: 15, y: 10 });
});

test("an upgrade is ordered, cancelled with a warning of what is lost, and hurried", async ({
  game,
  page,
}) => {
  await game.enter();
  await game.tapBuilding("farm");
  await expect(game.button("Upgrade")).toHaveAccessibleDescription("Needs Town Hall level 2.");
  await expect(game.button("Demolish")).toHaveAccessibleDescription(/last of its kind/);

  await game.button(/Town Hall, level 1/, page.getByRole("banner")).tap();
  await expect(game.fact("Housing in town")).toHaveText("300350");
  await expect(game.button("Demolish")).toBeHidden();
  await game.button("Upgrade").tap();
  await expect(game.button("Wood: 600")).toBeVisible();
  await game.command("dev_set_resources", { wood: 900 });
  await game.button("Cancel").tap();
  await expect(game.popup).toContainText(/200\swood would be lost/);
  await game.button("Cancel the order").tap();
  await expect(game.button("Wood: 1,000")).toBeVisible();

  await game.button("Upgrade").tap();
  await game.button("Close").tap();
  await game.button(/^Town Hall, level 2/).tap();
  await expect(game.sheet).toHaveAccessibleName("Queue");
  await game.button(/^Finish now/).tap();
  await expect(page.getByText("Town Hall has reached level 2.")).toBeVisible();
  await expect(game.button("Blue crystals: 19")).toBeVisible();
});

test("demolishing and starting over both ask first", async ({ game, page }) => {
  await game.register();
  const { building } = await game.command("build", { type: "house", x: 7, y: 11 });
  await game.command("dev_set_level", { building: (await game.building("town_hall")).id, level: 2 });
  await game.command("build", { type: "house", x: 2, y: 2 });
  await game.enter();
  await game.tapCell({ x: 7, y: 11 });
  await game.button("Demolish").tap();

  // The window's next request for the building is held, and reaches the server after the demolition.
  const view = new RegExp(`views/building\\?building=${building}$`);
  game.expectErrors(new RegExp(`status of 404 .*${view.source}`));
  const held: Route[] = [];
  await page.route(view, (route) => void held.push(route));
  await game.command("dev_set_resources", { wood: 1000 });
  await expect.poll(() => held.length).toBe(1);
  await game.button("Demolish", game.popup).tap();
  await expect(game.sheet).toBeHidden();
  const [late] = await Promise.all([page.waitForResponse(view), held[0]?.continue()]);
  expect(late.status()).toBe(404);
  await expect(page.locator(".connection-bar, [role=alert]:visible")).toHaveCount(0);
  expect((await game.city()).buildings.map(({ id }) => id)).not.toContain(building);

  await game.button("Settings").tap();
  await game.button("Start over").tap();
  await game.button("Keep my town").tap();
  expect((await game.city()).town_hall_level).toBe(2);
  await game.button("Start over").tap();
  await game.button("Start over", game.popup).tap();
  await expect(game.button("People: 300 of 300")).toBeVisible();
  await game.button("Settings").tap();
  await expect(game.button("Start over")).toHaveAccessibleDescription(/again in 7\sd/);
});
