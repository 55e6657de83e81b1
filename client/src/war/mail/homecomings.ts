/** Armies whose return the player has yet to be told of. */

import { signal } from "@preact/signals";
import type { EventName, GameEvent, Report, Target } from "../../base/api/types.ts";
import { fetchView } from "../../base/api/views.ts";
import { resourcesIn } from "../../base/i18n/words.ts";
import { recall, remember } from "../../base/state/memory.ts";
import { notify } from "../../base/state/notices.ts";
import { snapshot } from "../../base/state/realm.ts";
import { screen } from "../../base/state/screen.ts";
import { onConnect, onEvent, refresh } from "../../base/state/sync.ts";
import { text } from "../words/reports.ts";
import type { Home } from "./haul.tsx";

export interface Homecoming {
  readonly march: number;
  readonly target: Target;
  readonly name?: string;
  readonly bot?: boolean;
  readonly home: Home;
  /** It was recalled with nothing, so Mail may have no report of it. */
  readonly unreported?: boolean;
}

const REPORTS_SEARCHED = 30;

export const homecomings = signal<readonly Homecoming[]>([]);

let memoryKey = "";
/** The game time up to which this browser has shown every return; undefined until it has first looked. */
let toldUpTo: number | undefined;

/** A browser that looks for the first time takes a report that was read elsewhere as old news. */
export function missedIn(reports: readonly Report[], told: number | undefined): Homecoming[] {
  return reports.flatMap(({ march, target, name, bot, home, read }) =>
    home && march && target && (told === undefined ? !read : home.at > told)
      ? [{ march, target, name, bot, home }]
      : [],
  );
}

function add(arrivals: readonly Homecoming[]): void {
  const others = homecomings.peek().filter(({ march }) => arrivals.every((each) => each.march !== march));
  homecomings.value = [...arrivals, ...others].sort((a, b) => b.home.at - a.home.at);
}

function tellUpTo(time: number): void {
  toldUpTo = time;
  remember(memoryKey, String(time));
  homecomings.value = homecomings.peek().filter(({ home }) => home.at > time);
}

function hear(name: EventName, event: GameEvent): void {
  const { at, march, target, reason, troops = {}, cargo = {}, lost = {} } = event;
  if (name === "new_game_started") tellUpTo(at);
  if (name !== "march_returned" || !march || !target) return;
  // The event has no name, but the last view still lists the march.
  const sent = snapshot.peek()?.city.marches.find(({ id }) => id === march);
  const unreported = reason === "recalled" && resourcesIn({ ...cargo, ...lost }).length === 0;
  add([
    {
      march,
      target,
      name: sent?.name,
      bot: sent?.bot,
      home: { at, troops, stored: cargo, lost },
      unreported,
    },
  ]);
  if (screen.peek() === "map") notify(text().home);
}

export function acknowledgeHomecomings(): void {
  const [latest] = homecomings.peek();
  if (latest) tellUpTo(latest.home.at);
}

/** Listens for this player's returning armies until the returned function is called. */
export function watchHomecomings(player: number): () => void {
  let watching = true;
  memoryKey = `homecoming.${player}`;
  const kept = Number.parseInt(recall(memoryKey) ?? "", 10);
  toldUpTo = Number.isNaN(kept) ? undefined : kept;

  async function catchUp() {
    // A failure breaks the stream too, and its reopening brings another try.
    const view = await fetchView("reports", { limit: REPORTS_SEARCHED }).catch(() => null);
    await refresh();
    const city = snapshot.peek()?.city;
    if (!view || !city || !watching) return;
    // A time yet to come was remembered from another realm at this address.
    if (toldUpTo !== undefined && toldUpTo > city.now) toldUpTo = undefined;
    add(missedIn(view.reports, toldUpTo));
    // From the first look on, a return is news even if its report was read while the army was on the road.
    const told = toldUpTo ?? (homecomings.peek().at(-1)?.home.at ?? city.now + 1) - 1;
    // Those of a town that was given up are none.
    tellUpTo(Math.max(told, city.restarted_at ?? 0));
  }

  const stops = [onEvent(hear), onConnect(catchUp)];
  return () => {
    watching = false;
    for (const stop of stops) stop();
    homecomings.value = [];
  };
}
