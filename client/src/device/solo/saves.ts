/** Beginning, importing and exporting a game. */

import { signal } from "@preact/signals";
import { get, Refused, request } from "../../base/api/http.ts";
import { explainError } from "../../base/i18n/refusals.ts";
import { loadSession } from "../../base/state/session.ts";
import { reloadPage } from "../../base/ui/use-back.ts";
import type { Wishes } from "./messages.ts";
import { text } from "./text.ts";
import { status } from "./transport.ts";

/** Far above a season's save, and within what a phone's memory can read. */
const LARGEST_SAVE = 200_000_000;

/** The player has left the game for the title screen, where it can be replaced. */
export const atTitle = signal(false);

async function replace(path: string, body: object): Promise<void> {
  const hadGame = status.peek().kind === "playing";
  await request({ path, body });
  // Granted, it keeps the browser from clearing the game to make room.
  navigator.storage?.persist?.().catch(() => {});
  // Nothing that the page holds of the former game is of use.
  if (hadGame) reloadPage();
  else await loadSession();
}

export const beginGame = (wishes: Wishes): Promise<void> => replace("solo/begin", wishes);

export async function importGame(file: File): Promise<void> {
  if (file.size > LARGEST_SAVE)
    throw new Refused(413, { code: "too_large", detail: "The file is too large." });
  await replace("solo/import", { save: new Uint8Array(await file.arrayBuffer()) });
}

export function whyNotImported(error: unknown): string {
  // The refusals of a save are no part of the HTTP interface.
  const code: string = error instanceof Refused ? error.refusal.code : "";
  if (code === "cannot_store") return explainError(error);
  return code === "newer_save" || code === "not_allowed"
    ? text().notImported[code]
    : text().notImported.other;
}

export async function exportGame(): Promise<void> {
  const { save } = await get<{ save: Uint8Array<ArrayBuffer> }>("solo/export");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([save], { type: "application/json" }));
  link.download = "save.json";
  link.click();
  // Safari reads the address only after the player has agreed to the download.
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}
