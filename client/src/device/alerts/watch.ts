/** Tells of an attack or a returning army: by a sound, and from a hidden tab by its title and a notification. */

import { effect, signal, untracked } from "@preact/signals";
import { openStream } from "../../base/api/events.ts";
import { backoff } from "../../base/api/http.ts";
import type { City, EventName } from "../../base/api/types.ts";
import { fetchView } from "../../base/api/views.ts";
import { offered } from "../../base/features/registry.tsx";
import { duration } from "../../base/i18n/format.ts";
import { isolated } from "../../base/i18n/names.ts";
import { coalesce } from "../../base/state/coalesce.ts";
import { notify } from "../../base/state/notices.ts";
import { snapshot } from "../../base/state/realm.ts";
import { leaveIfSignedOut, loadSession } from "../../base/state/session.ts";
import { onEvent } from "../../base/state/sync.ts";
import { senderOf } from "../../war/map/incoming.ts";
import { play } from "../sound/speaker.ts";
import { AlertLog, type Alerts } from "./alerts.ts";
import { Election } from "./election.ts";
import { clearNotifications, showNotification } from "./notifications.ts";
import { text } from "./text.ts";

const WORTH_A_GLANCE: readonly EventName[] = [
  "visitors_changed",
  "march_started",
  "march_turned",
  "march_returned",
];

const unseen = signal<"attack" | "home" | { title: string } | null>(null);

/** For the tab's title, while there is news that the player has not come to see. */
export function headline(): string | null {
  const news = unseen.value;
  if (typeof news === "string") return `${news === "attack" ? "⚔" : "⚑"} ${text()[news]}`;
  return news && `⚑ ${news.title}`;
}

function announce({ attacks, others, home, speed }: Alerts, { now }: City): void {
  const [first] = [...attacks].sort((a, b) => a.arrives_at - b.arrives_at);
  // The title and the sound still tell of it if the system refuses a notification.
  const show = (tag: "attack" | "home", body: string) =>
    showNotification(tag, text()[tag], body).catch(() => {});
  for (const { key, title, body } of others) {
    unseen.value ??= { title };
    showNotification(key, title, body).catch(() => {});
  }
  if (home > 0) {
    unseen.value ??= "home";
    show("home", text().homeAbout);
  }
  if (first) {
    unseen.value = "attack";
    const name = isolated(senderOf(first));
    show("attack", text().attackBy(name, duration((first.arrives_at - now) / speed)));
  }
  if (first || home > 0) play(first ? "alarm" : "homecoming");
}

/** A hidden tab's watch. It asks only for `glance`, which is no presence, so the city may still sleep. */
function keepWatch(player: number, log: AlertLog): () => void {
  let watching = true;
  let failures = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;
  const glance = coalesce(async () => {
    clearTimeout(retry);
    if (!watching) return;
    try {
      const city = await fetchView("glance");
      failures = 0;
      // Another tab has signed in as somebody else.
      if (city.player !== player) await loadSession();
      else if (watching) announce(log.read(city), city);
    } catch (error) {
      if (!leaveIfSignedOut(error)) retry = setTimeout(glance, backoff(++failures));
    }
  });
  const closeStream = openStream({
    opened: glance,
    broke: glance,
    heard(name, { march }) {
      if (name === "march_returned" && march) log.noteReturn(march);
      if ([...WORTH_A_GLANCE, ...offered("alerts").flatMap(({ events }) => events)].includes(name)) glance();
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
  const log = new AlertLog(player);
  const stops = [
    joinElection(() => keepWatch(player, log)),
    effect(() => {
      if (snapshot.value?.city.player !== player) return;
      const { city, rules } = snapshot.value;
      const alerts = log.read(city, rules.speed);
      if (!document.hidden) for (const { body } of alerts.others) notify(body);
      // A view may arrive just after its tab was hidden.
      if (document.hidden) untracked(() => announce(alerts, city));
      else if (alerts.attacks.length > 0) play("alarm");
    }),
    onEvent((name) => name === "march_returned" && play("homecoming")),
  ];
  document.addEventListener("visibilitychange", clearIfSeen);
  return () => {
    for (const stop of stops) stop();
    document.removeEventListener("visibilitychange", clearIfSeen);
    unseen.value = null;
  };
}
