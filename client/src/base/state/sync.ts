/** Keeps the snapshot fresh: on events, at `changes_at`, after a break, and when the tab is seen again. */
import { openStream } from "../api/events.ts";
import { backoff } from "../api/http.ts";
import type { EventName, GameEvent } from "../api/types.ts";
import { fetchView } from "../api/views.ts";
import { coalesce } from "./coalesce.ts";
import { clockRuns, pulse, type Snapshot, snapshot } from "./realm.ts";
import { leaveIfSignedOut, loadSession, session } from "./session.ts";
import { streamIsBroken, trouble, troubleIn } from "./trouble.ts";

const PULSE_MS = 250;
/** One command raises several events; this gathers them into one fetch. */
const EVENT_DELAY_MS = 80;
/** The events of the page's own command come before its reply, and wait this long for the fetch that follows it. */
const COMMAND_DELAY_MS = 1000;
const SOONEST_MS = 500;
const LATEST_MS = 5 * 60_000;

/** The events after which a town may have other effects. */
const MOVES_EFFECTS = /^(effects_|building_|march_returned|new_game_)/;

let following = false;
let rulesAreStale = true;
let effectsAreStale = true;
let commandsAwaited = 0;
let failures = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
let dueAt = Number.POSITIVE_INFINITY;

function cancelTimer(): void {
  clearTimeout(timer);
  dueAt = Number.POSITIVE_INFINITY;
}

function refreshWithin(ms: number): void {
  if (!following || performance.now() + ms >= dueAt) return;
  cancelTimer();
  dueAt = performance.now() + ms;
  timer = setTimeout(refresh, ms);
}

function msUntilChange({ city, rules }: Snapshot): number {
  if (city.changes_at === undefined || !clockRuns.peek()) return LATEST_MS;
  const ms = ((city.changes_at - city.now) * 1000) / rules.speed;
  return Math.min(Math.max(ms, SOONEST_MS), LATEST_MS);
}

/** All that is stale is asked for at once, since each turn costs a phone a round trip. */
async function fetchSnapshot(): Promise<Snapshot> {
  // The server may have come back with another balance or other flags.
  const held = rulesAreStale ? null : snapshot.peek();
  const keepsEffects = held && !(effectsAreStale && held.rules.effects?.length);
  rulesAreStale = false;
  effectsAreStale = false;
  const [timed, rules, effects] = await Promise.all([
    fetchView("city").then((city) => ({ city, receivedAt: performance.now() })),
    held?.rules ?? fetchView("rules"),
    keepsEffects ? held.effects : fetchView("effects"),
    held ?? loadSession(),
  ]);
  return { ...timed, rules, effects, paused: session.peek()?.paused };
}

/** Fetches the city anew. Never rejects: a failure is tried again by itself. */
export const refresh = coalesce(async () => {
  if (!following) return;
  cancelTimer();
  try {
    const fresh = await fetchSnapshot();
    failures = 0;
    trouble.value = null;
    if (fresh.city.player === session.peek()?.player) snapshot.value = fresh;
    // Another tab has signed in as somebody else.
    else await loadSession();
    refreshWithin(msUntilChange(fresh));
  } catch (error) {
    rulesAreStale = true;
    if (leaveIfSignedOut(error)) return;
    refreshWithin(backoff(++failures));
    // One failure is mostly over before it could be read.
    if (failures > 1) trouble.value = troubleIn(error);
  }
});

/** Gives a command's reply once the city that results from it has come. */
export async function refreshAfter<Reply>(command: Promise<Reply>): Promise<Reply> {
  commandsAwaited++;
  const reply = await command.finally(() => commandsAwaited--);
  await refresh();
  return reply;
}

type EventHandler = (name: EventName, event: GameEvent) => void;
const handlers = new Set<EventHandler>();

/** For features that announce an event. After any but the chat's, the views are fetched again anyway. */
export function onEvent(handler: EventHandler): () => void {
  handlers.add(handler);
  return () => handlers.delete(handler);
}

const reconnections = new Set<() => void>();

/** Called whenever the stream opens, for features that must learn what they missed while it was shut. */
export function onConnect(handler: () => void): () => void {
  reconnections.add(handler);
  return () => reconnections.delete(handler);
}

function follow(): () => void {
  following = true;
  const pulsing = setInterval(() => {
    pulse.value = performance.now();
  }, PULSE_MS);
  const closeStream = openStream({
    opened() {
      streamIsBroken.value = false;
      refresh();
      for (const handler of reconnections) handler();
    },
    broke() {
      streamIsBroken.value = true;
      rulesAreStale = true;
      refresh();
    },
    heard(name, event) {
      if (name === "session_changed") rulesAreStale = true;
      if (MOVES_EFFECTS.test(name)) effectsAreStale = true;
      if (!name.startsWith("chat_")) refreshWithin(commandsAwaited > 0 ? COMMAND_DELAY_MS : EVENT_DELAY_MS);
      for (const handler of handlers) handler(name, event);
    },
  });
  refresh();
  return () => {
    following = false;
    cancelTimer();
    clearInterval(pulsing);
    closeStream();
  };
}

/**
 * Follows the signed-in player's city until the returned function is called. A hidden tab does not:
 * browsers allow six connections to a host, and a forgotten tab must not keep a city awake. See alerts/.
 */
export function startSync(): () => void {
  let unfollow: (() => void) | undefined;
  const restart = () => {
    unfollow?.();
    rulesAreStale = true;
    unfollow = document.hidden ? undefined : follow();
  };
  const listening = new AbortController();
  document.addEventListener("visibilitychange", restart, listening);
  window.addEventListener("online", restart, listening);
  window.addEventListener("offline", refresh, listening);
  restart();
  return () => {
    listening.abort();
    unfollow?.();
    snapshot.value = null;
    trouble.value = null;
    streamIsBroken.value = false;
  };
}
