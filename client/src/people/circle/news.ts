import { fetchView } from "../../base/api/views.ts";
import { recall, remember } from "../../base/state/memory.ts";
import { notify } from "../../base/state/notices.ts";
import { requester } from "../../base/state/request.ts";
import { onConnect, onEvent } from "../../base/state/sync.ts";
import { changeBetween, type Membership, membershipIn } from "./changes.ts";

function recalled(key: string): Membership | undefined {
  try {
    return JSON.parse(recall(key) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Tells of what others have decided about the player, also while the game was closed. */
export function watchCircle(player: number): () => void {
  const watching = new AbortController();
  const key = `circle.${player}`;
  let known: Membership | undefined;
  const look = requester(async () => {
    const now = membershipIn(await fetchView("circle"));
    if (watching.signal.aborted) return;
    // A browser's first look has nothing to compare with, but an answer that still stands is news.
    const change = changeBetween(recalled(key) ?? known ?? { ...now, declinedBy: undefined }, now);
    known = now;
    remember(key, JSON.stringify(now));
    if (change) notify(change.words, change.tone);
  }, watching.signal);
  const stops = [onConnect(look), onEvent((name) => name.startsWith("circle_") && look())];
  return () => {
    watching.abort();
    for (const stop of stops) stop();
  };
}
