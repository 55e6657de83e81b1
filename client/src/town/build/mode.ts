/** Placing and moving the ghost of a building. */

import type { Building, Offer } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { intentWith } from "../../base/commands/intent-store.ts";
import { cancelIntent, pendingLike } from "../../base/commands/intents.ts";
import { words } from "../../base/i18n/words.ts";
import { buildMode, ghost, leaveBuildMode, onlyMoving, townScene } from "../../base/scenes/build-mode.ts";
import type { Cell, Ghost } from "../../base/scenes/town.ts";
import { notify } from "../../base/state/notices.ts";
import { closePanel } from "../../base/state/panel.ts";
import { screen } from "../../base/state/screen.ts";
import { town } from "../scene/from-city.ts";
import { nearestFree } from "../scene/placement.ts";
import { text } from "./text.ts";

function dropGhost(): void {
  ghost.value = null;
  if (onlyMoving.peek()) leaveBuildMode();
}

/** The key of the intent that Place has made of the present ghost. */
let placing: string | undefined;

/** Puts the ghost away, and takes back its placing if that is still on its way. */
export function cancelGhost(): void {
  const pending = placing && intentWith(placing);
  if (pending && !pending.failure) cancelIntent(pending);
  dropGhost();
}

function raiseGhost(next: Ghost): void {
  closePanel();
  placing = undefined;
  ghost.value = next;
  townScene.peek()?.reveal(next);
}

export function startPlacing({ type, width, height }: Offer): void {
  const middle = townScene.peek()?.middleCell() ?? { x: 0, y: 0 };
  const corner = nearestFree(town(), { width, height }, middle);
  if (corner) raiseGhost({ type, level: 1, width, height, ...corner });
  else notify(text().noRoom, "bad");
}

export function startMoving({ id, ...building }: Building): void {
  screen.value = "town";
  onlyMoving.value = !buildMode.peek();
  buildMode.value = true;
  raiseGhost({ ...building, moving: id });
}

/** Puts the ghost on the nearest free cells. */
export function findRoom(shown: Ghost): void {
  const corner = nearestFree(town(), shown, shown);
  if (corner) raiseGhost({ ...shown, ...corner });
  else notify(text().noRoom, "bad");
}

export function moveGhost({ x, y }: Cell): void {
  const present = ghost.peek();
  if (present) ghost.value = { ...present, x, y };
}

export async function placeGhost({ type, x, y, moving }: Ghost): Promise<void> {
  const [name, args] =
    moving === undefined
      ? (["build", { type, x, y }] as const)
      : (["move", { building: moving, x, y }] as const);
  const done = act(name, args);
  placing = pendingLike(name, args)?.key;
  if (!(await done)) return;
  if (moving === undefined) notify(text().placed(words().building[type]));
  // On a slow line the player may have picked up something else meanwhile.
  if (ghost.peek()?.type === type && ghost.peek()?.moving === moving) dropGhost();
}
