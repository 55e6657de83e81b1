import { fetchView } from "../../base/api/views.ts";
import { notify } from "../../base/state/notices.ts";
import { requester } from "../../base/state/request.ts";
import { onConnect, onEvent } from "../../base/state/sync.ts";
import { openRallies } from "../../war/map/rallying.tsx";
import { sceneOf } from "../../war/words/summary.ts";
import { openerOf } from "./cards.tsx";
import { text } from "./text.ts";

/** Keeps the list of open rallies, and tells of each new one that a mate calls. */
export function watchRallies(player: number): () => void {
  const watching = new AbortController();
  let known: Set<number> | undefined;
  const look = requester(async () => {
    const { rallies } = await fetchView("rallies");
    if (watching.signal.aborted) return;
    const fresh = rallies.find((rally) => known?.has(rally.march) === false && rally.player !== player);
    if (fresh) notify(text().called(openerOf(fresh), sceneOf(fresh)));
    known = new Set(rallies.map(({ march }) => march));
    openRallies.value = rallies;
  }, watching.signal);
  const stops = [
    onConnect(look),
    onEvent((name) => /^(rally_|circle_(joined|left)|game_reset)/.test(name) && look()),
  ];
  return () => {
    watching.abort();
    openRallies.value = [];
    for (const stop of stops) stop();
  };
}
