/** Tells of the rules' alerts: by a sound, and from a hidden tab by its title and a notification. */

import { signal } from "@preact/signals";
import { openStream } from "../../base/api/events.ts";
import { backoff } from "../../base/api/http.ts";
import type { AlertTopic, GameEvent, Incoming } from "../../base/api/types.ts";
import { fetchView } from "../../base/api/views.ts";
import { duration } from "../../base/i18n/format.ts";
import { isolated, rulerName } from "../../base/i18n/names.ts";
import { coalesce } from "../../base/state/coalesce.ts";
import { snapshot } from "../../base/state/realm.ts";
import { leaveIfSignedOut, loadSession } from "../../base/state/session.ts";
import { onEvent } from "../../base/state/sync.ts";
import { isRaid } from "../../war/map/incoming.ts";
import { play } from "../sound/speaker.ts";
import { Election } from "./election.ts";
import { clearNotifications, showNotification } from "./notifications.ts";
import { isPushed, keepSubscribed } from "./push.ts";
import { text } from "./text.ts";
import { followWishes, isOfWar, isWanted, minuteOfDay, wishes } from "./wishes.ts";

const unseen = signal<AlertTopic | null>(null);

/** For the tab's title, while there is news that the player has not come to see. */
export function headline(): string | null {
  const topic = unseen.value;
  return topic && `${isOfWar(topic) ? "⚔" : "⚑"} ${text().titles[topic]}`;
}

function sound(topic: AlertTopic): void {
  if (isOfWar(topic)) play("alarm");
  if (topic === "home") play("homecoming");
}

/** A tab that was opened out of sight has no rules, and so cannot tell the time left. */
function detailsOf({ at, due_at, name, bot }: GameEvent): string {
  const speed = snapshot.peek()?.rules.speed;
  const left = due_at && speed && text().within(duration((due_at - at) / speed));
  return [name && isolated(rulerName(name, bot)), left].filter(Boolean).join(" · ");
}

function announce(alert: GameEvent): void {
  const { topic } = alert;
  if (!topic || !isWanted(wishes.peek(), topic, minuteOfDay())) return;
  if (isOfWar(topic) || !unseen.peek()) unseen.value = topic;
  sound(topic);
  // The title and the sound still tell of it if the system refuses a notification.
  if (!isPushed.peek()) showNotification(topic, text().titles[topic], detailsOf(alert)).catch(() => {});
}

function alertOf(army: Incoming, at: number): GameEvent {
  return {
    at,
    topic: isRaid(army) ? "raid" : "attack",
    due_at: army.arrives_at,
    name: army.from,
    bot: army.bot,
  };
}

/** A hidden tab's watch. It asks only for `glance`, which is no presence, so the city may still sleep. */
function keepWatch(player: number): () => void {
  let watching = true;
  let failures = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let heardUntil = snapshot.peek()?.city.now;
  // Events are not replayed, so an attack that set out during a break is found here.
  const glance = coalesce(async () => {
    clearTimeout(retry);
    if (!watching) return;
    try {
      const { player: viewer, incoming, now } = await fetchView("glance");
      failures = 0;
      // Another tab has signed in as somebody else.
      if (viewer !== player) return await loadSession();
      for (const army of incoming) {
        if (watching && army.mission === "attack" && army.since > (heardUntil ?? now))
          announce(alertOf(army, now));
      }
      heardUntil = Math.max(heardUntil ?? now, now);
    } catch (error) {
      if (!leaveIfSignedOut(error)) retry = setTimeout(glance, backoff(++failures));
    }
  });
  const closeStream = openStream({
    opened: glance,
    broke: glance,
    heard(name, event) {
      if (name !== "alert") return;
      if (event.topic && isOfWar(event.topic)) heardUntil = event.at;
      announce(event);
    },
  });
  return () => {
    watching = false;
    closeStream();
  };
}

function joinElection(watch: () => () => void): () => void {
  const channel = new BroadcastChannel(`bogatyri.watch ${new URL(".", location.href).pathname}`);
  const election = new Election((call) => channel.postMessage(call), watch);
  channel.onmessage = ({ data }) => {
    // The player is looking at another tab of the game.
    if (data.seen) unseen.value = null;
    election.hear(data);
  };
  let gone = false;
  const enter = () => gone || election.enter(!document.hidden);
  const setGone = (value: boolean) => () => {
    gone = value;
    if (gone) election.leave();
    else enter();
  };
  const listening = new AbortController();
  document.addEventListener("visibilitychange", enter, listening);
  document.addEventListener("freeze", setGone(true), listening);
  document.addEventListener("resume", setGone(false), listening);
  addEventListener("pagehide", setGone(true), listening);
  addEventListener("pageshow", setGone(false), listening);
  enter();
  return () => {
    listening.abort();
    election.leave();
    channel.close();
  };
}

function clearIfSeen(): void {
  if (document.hidden) return;
  unseen.value = null;
  clearNotifications().catch(() => {});
}

/** Alerts this player until the returned function is called. */
export function watchAlerts(player: number): () => void {
  const stops = [
    followWishes(),
    keepSubscribed(),
    joinElection(() => keepWatch(player)),
    onEvent((name, { topic }) => name === "alert" && topic && sound(topic)),
  ];
  document.addEventListener("visibilitychange", clearIfSeen);
  return () => {
    for (const stop of stops) stop();
    document.removeEventListener("visibilitychange", clearIfSeen);
    unseen.value = null;
  };
}
