/** Playing the world map by touch. */
import type { Locator } from "@playwright/test";
import { tileToPicture } from "../../src/base/art/map/grid.ts";
import { toCanvas } from "../../src/base/canvas/camera.ts";
import type { Point } from "../../src/base/canvas/geometry.ts";
import { expect, type Game } from "./game.ts";

export const tagAt = (game: Game, { x, y }: Point): Locator =>
  game.page.locator(`.map-tag[data-tile="${x}:${y}"]`);

export async function openMap(game: Game): Promise<void> {
  await game.page.locator(".tab.chief").click();
  await expect(tagAt(game, await game.city())).toBeVisible();
}

export async function tapTile(game: Game, tile: Point): Promise<void> {
  const box = await game.canvas.boundingBox();
  if (!box) throw new Error("The map is not shown");
  const { x, y } = toCanvas(await game.stillCamera(), box, tileToPicture(tile));
  await game.page.touchscreen.tap(box.x + x, box.y + y);
}

/** Brings a tile to the middle of the view by typing its coordinates. */
export async function goTo(game: Game, { x, y }: Point): Promise<void> {
  await game.page.locator(".map-position").click();
  await game.sheet.getByLabel("X", { exact: true }).fill(String(x));
  await game.sheet.getByLabel("Y", { exact: true }).fill(String(y));
  await game.page.keyboard.press("Enter");
  await game.stillCamera();
  await expect(game.page.locator(".map-position")).toContainText(` ${x}:${y}`);
}
