/** Build mode: the grid is shown, and there may be a ghost of a building to place or to move. */
import { signal } from "@preact/signals";
import type { BuildingType } from "../api/types.ts";
import { closePanel, isOpen, openPanel } from "../state/panel.ts";
import { screen } from "../state/screen.ts";
import type { Ghost, TownScene } from "./town.ts";

export const buildMode = signal(false);
export const ghost = signal<Ghost | null>(null);

/** The town's canvas, while it is shown. */
export const townScene = signal<TownScene | null>(null);

/** The type that the player came to the catalogue for. */
export const sought = signal<BuildingType | null>(null);

/** A move begun from outside the mode leaves it again. */
export const onlyMoving = signal(false);

export function showCatalog(): void {
  ghost.value = null;
  openPanel({ kind: "catalog" });
}

export function enterBuildMode(): void {
  screen.value = "town";
  buildMode.value = true;
  onlyMoving.value = false;
  sought.value = null;
  showCatalog();
}

export function lookFor(type: BuildingType): void {
  enterBuildMode();
  sought.value = type;
}

export function leaveBuildMode(): void {
  if (isOpen({ kind: "catalog" })) closePanel();
  buildMode.value = false;
  ghost.value = null;
}
