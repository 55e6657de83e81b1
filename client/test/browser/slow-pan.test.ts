import { expect, test } from "../support/game.ts";

test.use({ deviceScaleFactor: 2 });

/** Runs in the page, with the mouse's button down. Drags in slow frames until the canvas is coarse, and gives its picture. */
async function lagUntilCoarse(canvas: HTMLCanvasElement): Promise<{ width: number; colours: number }> {
  for (let step = 0; step < 100 && canvas.width > innerWidth; step++) {
    const move = { pointerId: 1, buttons: 1, clientX: 220 + (step % 2) * 20, clientY: 400 };
    canvas.dispatchEvent(new PointerEvent("pointermove", move));
    await new Promise(requestAnimationFrame);
    for (const end = performance.now() + 40; performance.now() < end; );
  }
  const edge = canvas.getContext("2d")?.getImageData(canvas.width - 1, 0, 1, canvas.height);
  return {
    width: canvas.width,
    colours: new Set(new Uint32Array(edge?.data.buffer ?? new ArrayBuffer(0))).size,
  };
}

test("a pan that lags is drawn in fewer pixels, out to the edge, and is sharp again at rest", async ({
  game,
  page,
}) => {
  await game.enter();
  await page.mouse.move(200, 400);
  await page.mouse.down();
  const { width, colours } = await game.canvas.evaluate(lagUntilCoarse);
  expect(width).toBe(390);
  expect(colours).toBeGreaterThan(20);
  await page.mouse.up();
  await expect(game.canvas).toHaveAttribute("width", "780");
});
