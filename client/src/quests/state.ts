/** The quests, and what the current one asks for, kept in step with the city. */
import { effect, signal } from "@preact/signals";
import { backoff, NoAnswer, Refused, sleep } from "../api/http.ts";
import type { Quest, Troop } from "../api/types.ts";
import { fetchView } from "../api/views.ts";
import { coalesce } from "../state/coalesce.ts";
import { snapshot } from "../state/realm.ts";
import { Adviser, currentQuest, type Errand } from "./errand.ts";

/** Between two rounds of requests, so that a burst of commands stays under the server's limit on rate. */
const REST_MS = 300;
/** Goods come in and people are born with no event. */
const RECHECK_MS = 15_000;

export interface Board {
  readonly quests: readonly Quest[];
  /** Absent once every quest is claimed. */
  readonly current?: { readonly quest: Quest; readonly errand: Errand };
}

export const board = signal<Board | null>(null);

/** The count that the current quest would like a form to begin with. */
export function advisedCount(kind: "train" | "garrison", troop: Troop): number | undefined {
  const errand = board.peek()?.current?.errand;
  return errand?.kind === kind && errand.troop === troop ? errand.count : undefined;
}

async function fetchBoard(): Promise<Board> {
  const { quests } = await fetchView("quests");
  const quest = currentQuest(quests);
  const city = snapshot.peek()?.city;
  if (!quest || !city) return { quests };
  return { quests, current: { quest, errand: await new Adviser(city, fetchView).errandFor(quest) } };
}

/** Keeps `board` fresh until the returned function is called. */
export function watchQuests(): () => void {
  let watching = true;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const load = coalesce(async () => {
    clearTimeout(timer);
    if (!watching || document.hidden || !snapshot.peek()) return;
    try {
      const fresh = await fetchBoard();
      if (watching) board.value = fresh;
      failures = 0;
      if (fresh.current?.errand.kind === "refused") timer = setTimeout(load, RECHECK_MS);
    } catch (error) {
      if (!(error instanceof Refused || error instanceof NoAnswer)) throw error;
      timer = setTimeout(load, backoff(++failures));
    }
    await sleep(REST_MS);
  });
  const stop = effect(() => {
    if (snapshot.value) load();
  });
  return () => {
    watching = false;
    stop();
    board.value = null;
  };
}

/** Takes a paid quest off the board at once, so that it cannot be tapped again while the next is fetched. */
export function markClaimed(id: string): void {
  const known = board.peek();
  if (!known) return;
  const quests = known.quests.map((each) => (each.id === id ? { ...each, claimed: true } : each));
  const quest = currentQuest(quests);
  board.value = { quests, current: quest && { quest, errand: { kind: quest.done ? "claim" : "none" } } };
}
