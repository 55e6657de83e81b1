import { audit, auditLayout } from "../support/audit.ts";
import { DESKTOP, expect, test } from "../support/game.ts";
import { tour } from "../support/tour.ts";

test.describe("on a small phone, in Russian", () => {
  test.use({ locale: "ru-RU", viewport: { width: 360, height: 640 } });

  test("every panel passes axe-core and fits", async ({ game, page }) => {
    await tour(game, (screen) => audit(page, screen));
  });
});

test("everything stays inside the safe area, upright and on its side", async ({ game, page }) => {
  await game.enter();
  await game.button("Settings").tap();
  const browser = await page.context().newCDPSession(page);
  const phones = [
    { width: 390, height: 844, insets: { top: 47, right: 0, bottom: 34, left: 0 } },
    { width: 844, height: 390, insets: { top: 0, right: 47, bottom: 21, left: 47 } },
  ];
  for (const { width, height, insets } of phones) {
    await page.setViewportSize({ width, height });
    await browser.send("Emulation.setSafeAreaInsetsOverride", { insets });
    const outside = () =>
      page.locator(".sheet, button:not(.sheet *)").evaluateAll(
        (elements, safe) =>
          elements
            .filter((element) => {
              const { top, right, bottom, left } = element.getBoundingClientRect();
              return (
                top < safe.top ||
                left < safe.left ||
                innerWidth - right < safe.right ||
                innerHeight - bottom < safe.bottom
              );
            })
            .map((element) => element.className),
        insets,
      );
    await expect.poll(outside).toEqual([]);
    await auditLayout(page, `${width}×${height}`);
  }
});

test.describe("on a desktop, in English", () => {
  test.use(DESKTOP);

  test("every panel fits", async ({ game, page }) => {
    await tour(game, (screen) => auditLayout(page, screen));
  });

  test("the wheel zooms, and a keyboard alone builds and opens a building", async ({ game, page }) => {
    await game.enter();
    const { scale } = await game.stillCamera();
    await page.mouse.move(700, 450);
    await page.mouse.wheel(0, 200);
    await expect.poll(async () => (await game.camera()).scale).toBeLessThan(scale);

    async function press(name: string): Promise<void> {
      const button = game.button(name);
      await expect(button).toBeAttached();
      for (let tabs = 0; tabs < 40 && !(await button.evaluate((each) => each.matches(":focus"))); tabs++) {
        await page.keyboard.press("Tab");
      }
      await expect(button).toBeFocused();
      await page.keyboard.press("Enter");
    }
    await press("Build");
    await press("Choose: House");
    await expect(game.canvas).toHaveAttribute("data-ghost", /free/);
    const first = (await game.canvas.getAttribute("data-ghost")) ?? "";
    await page.keyboard.press("ArrowUp");
    await expect(game.canvas).not.toHaveAttribute("data-ghost", first);
    await page.keyboard.press("ArrowDown");
    await press("Place");
    await expect(game.button("Exit")).toBeVisible();
    await page.keyboard.press("Escape");
    await press("House, level 1");
    await expect(game.sheet).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(game.button("House, level 1")).toBeFocused();
  });
});
