/** The news of the player's last absence: when to ask for it, and when to show it. */

import { effect, signal } from "@preact/signals";
import { sendParting } from "../../base/api/commands.ts";
import type { Absence } from "../../base/api/types.ts";
import { fetchView } from "../../base/api/views.ts";
import { intend } from "../../base/commands/intents.ts";
import { buildMode } from "../../base/scenes/build-mode.ts";
import { MINUTE } from "../../base/state/counting.ts";
import { openPanel, panel } from "../../base/state/panel.ts";
import { summaryIsWanted } from "../../base/state/preferences.ts";
import { snapshot } from "../../base/state/realm.ts";
import { requester } from "../../base/state/request.ts";
import { onConnect } from "../../base/state/sync.ts";

/** Tells the server, so that no other device shows it again. If that fails, it is merely shown twice. */
export function markRead(): void {
  intend("read_absence", {});
}

/** Follows the player's comings and goings until the returned function is called. */
export function watchAbsence(): () => void {
  const stopping = new AbortController();
  const unshown = signal<Absence | undefined>(undefined);
  let shownUpTo: number | undefined;
  let lastSeen: number | undefined;

  const ask = requester(async () => {
    if (summaryIsWanted.peek()) unshown.value = (await fetchView("absence")).absence;
  }, stopping.signal);

  // A laptop that slept, or a clock that was moved, brings the player back with the stream unbroken.
  function askAfterLeap(): void {
    if (!snapshot.value) return;
    const { city, rules } = snapshot.value;
    const leap = city.now - (lastSeen ?? city.now);
    lastSeen = city.now;
    if (leap >= rules.constants.absence_minutes * MINUTE * rules.speed) ask();
  }

  function showWhenFree(): void {
    const absence = unshown.value;
    const busy = buildMode.value || (panel.value && panel.value.kind !== "absence");
    if (!absence || absence.to === shownUpTo || !snapshot.value || busy) return;
    shownUpTo = absence.to;
    openPanel({ kind: "absence", absence });
  }

  function noteLeaving(): void {
    if (document.hidden && snapshot.peek() && summaryIsWanted.peek()) sendParting("note_leaving");
  }

  document.addEventListener("visibilitychange", noteLeaving, stopping);
  const stops = [onConnect(ask), effect(askAfterLeap), effect(showWhenFree)];
  return () => {
    stopping.abort();
    for (const stop of stops) stop();
  };
}
