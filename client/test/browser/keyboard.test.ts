import type { Locator } from "@playwright/test";
import { DESKTOP, expect, test } from "../support/game.ts";
import { skipPainting } from "../support/unpainted.ts";

test.beforeEach(skipPainting);
test.use({ ...DESKTOP, flags: { serve: ["--seed", "1"] } });

/** Tabs to a control, and checks that its focus can be seen. */
async function reach(control: Locator): Promise<void> {
  await expect(control).toBeAttached();
  for (let tabs = 0; tabs < 60 && !(await control.evaluate((each) => each.matches(":focus"))); tabs++) {
    await control.page().keyboard.press("Tab");
  }
  await expect(control).toBeFocused();
  await expect(control).toBeInViewport();
  await expect(control).toHaveCSS("outline-style", "solid");
}

async function press(control: Locator): Promise<void> {
  await reach(control);
  await control.page().keyboard.press("Enter");
}

test("a keyboard alone builds, trains and marches", async ({ game, page }) => {
  const { keyboard } = page;
  await game.enter();

  await keyboard.press("b");
  await press(game.button("Choose: Barracks"));
  await expect(game.canvas).toHaveAttribute("data-ghost", /free/);
  const first = (await game.canvas.getAttribute("data-ghost")) ?? "";
  await keyboard.press("ArrowUp");
  await expect(game.canvas).not.toHaveAttribute("data-ghost", first);
  await keyboard.press("ArrowDown");
  await press(game.button("Place"));
  await expect(game.button("Exit")).toBeVisible();
  await keyboard.press("Escape");
  await press(game.button("Barracks, level 1"));
  await expect(game.sheet).toBeFocused();
  await keyboard.press("Escape");
  await expect(game.button("Barracks, level 1")).toBeFocused();

  await keyboard.press("t");
  await press(game.button(/^Infantry/));
  await reach(page.getByRole("slider"));
  await keyboard.press("ArrowRight");
  await press(game.button("Train 11"));
  const column = page.getByRole("complementary");
  await expect(column).toContainText(/11\sfoot soldiers/);
  await game.advance(600);
  await expect(game.fact("Free")).toHaveText("41");

  await keyboard.press("f");
  await press(game.button("Level 1"));
  await press(game.button("Attack"));
  await press(game.button("Send the army"));
  await expect(column).toContainText(/Bandit camp, level 1.*Arrives in/);
  expect((await game.city()).marches).toMatchObject([{ mission: "attack", troops: { infantry: 41 } }]);
});

test("a letter is a shortcut in any layout, but not while typing or once switched off", async ({
  game,
  page,
}) => {
  const { keyboard } = page;
  await game.enter();
  await page.getByRole("textbox", { name: "Message to everyone" }).pressSequentially("what?");
  await keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText("what?");
  await expect(game.sheet).toBeHidden();

  await page.locator("body").dispatchEvent("keydown", { key: "ц", code: "KeyW" });
  await expect(game.sheet).toHaveAccessibleName("Workers");
  await keyboard.press("?");
  await page.getByLabel("Use the letter keys").uncheck();
  await keyboard.press("Escape");
  await expect(game.popup).toBeHidden();
  await keyboard.press("t");
  await expect(game.sheet).toHaveAccessibleName("Workers");
});

test("a key works from the moment the town is in the page", async ({ game, page }) => {
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".game")) return;
      observer.disconnect();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "w", code: "KeyW", bubbles: true }));
    }).observe(document, { childList: true, subtree: true });
  });
  await game.enter();
  await expect(game.sheet).toHaveAccessibleName("Workers");
});

test("the wheel zooms the town", async ({ game, page }) => {
  await game.enter();
  const { scale } = await game.stillCamera();
  await page.mouse.move(700, 450);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await game.camera()).scale).toBeGreaterThan(scale);
});
