/** Armies whose return the player has yet to be told of. */
import { signal } from "@preact/signals";
import type { EventName, GameEvent, Report, Target } from "../api/types.ts";
import { fetchView } from "../api/views.ts";
import { recall, remember } from "../state/memory.ts";
import { snapshot } from "../state/realm.ts";
import { screen } from "../state/screen.ts";
import { onConnect, onEvent, refresh } from "../state/sync.ts";
import { notify } from "../ui/notices.tsx";
import type { Home } from "./haul.tsx";
import { text } from "./text.ts";

export interface Homecoming {
  readonly march: number;
  readonly target: Target;
  readonly name?: string;
  readonly bot?: boolean;
  readonly home: Home;
}

const REPORTS_SEARCHED = 30;

export const homecomings = signal<readonly Homecoming[]>([]);

let memoryKey = "";
/** The game time of the last return that this browser has shown; undefined if it has shown none. */
let toldUpTo: number | undefined;

/** A browser that has shown no return takes a report that was read elsewhere as old news. */
export function missedIn(reports: readonly Report[], told: number | undefined): Homecoming[] {
  return reports.flatMap(({ march, target, name, bot, home, read }) =>
    home && (told === undefined ? !read : home.at > told) ? [{ march, target, name, bot, home }] : [],
  );
}

function add(arrivals: readonly Homecoming[]): void {
  const others = homecomings.peek().filter(({ march }) => arrivals.every((each) => each.march !== march));
  homecomings.value = [...arrivals, ...others].sort((a, b) => b.home.at - a.home.at);
}

function hear(name: EventName, { at, march, target, troops = {}, cargo = {}, lost = {} }: GameEvent): void {
  if (name !== "march_returned" || !march || !target) return;
  // The event has no name, but the last view still lists the march.
  const sent = snapshot.peek()?.city.marches.find(({ id }) => id === march);
  add([{ march, target, name: sent?.name, bot: sent?.bot, home: { at, troops, stored: cargo, lost } }]);
  if (screen.peek() === "map") notify(text().home);
}

export function acknowledgeHomecomings(): void {
  toldUpTo = homecomings.peek()[0]?.home.at ?? toldUpTo;
  if (toldUpTo !== undefined) remember(memoryKey, String(toldUpTo));
  homecomings.value = [];
}

/** Listens for this player's returning armies until the returned function is called. */
export function watchHomecomings(player: number): () => void {
  let watching = true;
  memoryKey = `homecoming.${player}`;
  toldUpTo = Number(recall(memoryKey)) || undefined;

  async function catchUp() {
    // A failure breaks the stream too, and its reopening brings another try.
    const view = await fetchView("reports", { limit: REPORTS_SEARCHED }).catch(() => null);
    await refresh();
    const city = snapshot.peek()?.city;
    if (!view || !city || !watching) return;
    // A time yet to come was remembered from another realm at this address.
    if (toldUpTo !== undefined && toldUpTo > city.now) toldUpTo = undefined;
    add(missedIn(view.reports, toldUpTo));
  }

  const stops = [onEvent(hear), onConnect(catchUp)];
  return () => {
    watching = false;
    for (const stop of stops) stop();
    homecomings.value = [];
  };
}
