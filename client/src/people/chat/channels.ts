/** The two channels' messages, kept current while the player is signed in. */
import { computed, type Signal, signal } from "@preact/signals";
import type { Channel, ViewReply } from "../../base/api/types.ts";
import { fetchView } from "../../base/api/views.ts";
import { intend, onOutcome } from "../../base/commands/intents.ts";
import { coalesce } from "../../base/state/coalesce.ts";
import { city, snapshot } from "../../base/state/realm.ts";
import { requester } from "../../base/state/request.ts";
import { onConnect, onEvent } from "../../base/state/sync.ts";
import { drafts, settleDraft } from "./drafts.ts";

type Log = ViewReply<"chat">;

export const CHANNELS = ["world", "circle"] as const satisfies Channel[];

/** Null until fetched, and for `circle` while the player is in none. */
export const logs: Record<Channel, Signal<Log | null>> = { world: signal(null), circle: signal(null) };

/** The channel that the panel shows. */
export const chosen = signal<Channel>("world");

const circle = computed(() => snapshot.value?.city.circle);

export function unreadIn(channel: Channel): number {
  const { messages = [], read = 0 } = logs[channel].value ?? {};
  return messages.filter(({ id, player }) => id > read && player !== city().player).length;
}

function bookmarker(channel: Channel): () => Promise<void> {
  return coalesce(async () => {
    const message = logs[channel].peek()?.read;
    // A lost bookmark costs only a badge, and the next one makes up for it.
    if (message) await intend("chat_read", { channel, message });
  });
}

const bookmarkers = { world: bookmarker("world"), circle: bookmarker("circle") };

export function markRead(channel: Channel): void {
  const log = logs[channel].peek();
  const last = log?.messages.at(-1)?.id;
  if (!log || !last || unreadIn(channel) === 0) return;
  logs[channel].value = { ...log, read: last };
  bookmarkers[channel]();
}

/** Only fetches add messages, one at a time and each from the last id held, so none is missed or doubled. */
function follow(channel: Channel, stopped: AbortSignal): (() => void)[] {
  const log = logs[channel];
  /** Rises whenever what is held may be wrong, and not just behind. */
  let edition = 1;
  let heldEdition = 0;

  const fetchMore: () => Promise<void> = requester(async () => {
    const [asked, askedCircle] = [edition, circle.peek()];
    if (channel === "circle" && askedCircle === undefined) return;
    const held = asked === heldEdition ? (log.peek()?.messages ?? []) : [];
    const fresh = await fetchView("chat", { channel, after: held.at(-1)?.id ?? 0 });
    if (stopped.aborted || (channel === "circle" && askedCircle !== circle.peek())) return;
    heldEdition = asked;
    log.value = {
      ...fresh,
      messages: [...held, ...fresh.messages].slice(-Number(snapshot.peek()?.rules.constants.messages_kept)),
      read: Math.max(fresh.read, log.peek()?.read ?? 0),
    };
    if (fresh.more) fetchMore();
  }, stopped);

  function fetchAfresh(): void {
    edition++;
    fetchMore();
  }
  const stops = [
    onConnect(fetchAfresh),
    onOutcome(({ name }, done) => name === "chat_send" && done && fetchMore()),
    onEvent((name, event) => {
      if (event.channel === channel) (name === "chat_message" ? fetchMore : fetchAfresh)();
    }),
  ];
  if (channel === "world") return stops;
  const moved = () => {
    log.value = null;
    fetchAfresh();
  };
  return [...stops, circle.subscribe(moved)];
}

/** Follows both channels until the returned function is called, which forgets them and every draft. */
export function watchChat(): () => void {
  const watching = new AbortController();
  const stops = [onOutcome(settleDraft), ...CHANNELS.flatMap((channel) => follow(channel, watching.signal))];
  return () => {
    watching.abort();
    for (const stop of stops) stop();
    for (const channel of CHANNELS) logs[channel].value = null;
    chosen.value = "world";
    drafts.value = {};
  };
}
