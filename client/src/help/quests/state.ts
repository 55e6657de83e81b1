/** The quests, and what the current one asks for, kept in step with the city. */
import { effect, signal } from "@preact/signals";
import { backoff, NoAnswer, Refused, sleep } from "../../base/api/http.ts";
import type { Quest, Troop } from "../../base/api/types.ts";
import { fetchView } from "../../base/api/views.ts";
import { coalesce } from "../../base/state/coalesce.ts";
import { recall, remember } from "../../base/state/memory.ts";
import { snapshot } from "../../base/state/realm.ts";
import { onConnect, onEvent } from "../../base/state/sync.ts";
import { streamIsBroken } from "../../base/state/trouble.ts";
import { Adviser, currentQuest, isPutOff, type Task } from "./task.ts";

/** Between two rounds of requests, so that a burst of commands stays under the server's limit on rate. */
const REST_MS = 300;
/** Goods come in and people are born with no event. */
const RECHECK_MS = 15_000;

/** The events that bring no quest nearer its goal. */
const IDLE_EVENTS = /^(stock_changed|orders_changed|chat_)/;

export interface Board {
  readonly quests: readonly Quest[];
  /** Absent once every quest is claimed. */
  readonly current?: { readonly quest: Quest; readonly task: Task };
}

export const board = signal<Board | null>(null);

/** The count that the current quest would like a form to begin with. */
export function advisedCount(kind: "train" | "garrison", troop: Troop): number | undefined {
  const task = board.peek()?.current?.task;
  return task?.kind === kind && task.troop === troop ? task.count : undefined;
}

const memoryKey = (): string => `postponed.${snapshot.peek()?.city.player}`;
/** The quests to whose reward the player has said "Later". */
let postponed: readonly string[] = [];

/** Without asking the server: a task that needs advice comes with the next fetch. */
function boardOf(quests: readonly Quest[]): Board {
  const quest = currentQuest(quests, postponed);
  const kind = quest?.done && !isPutOff(quest, postponed) ? "claim" : "none";
  return { quests, current: quest && { quest, task: { kind } } };
}

/** The list as last fetched, until something happens that may change it. */
let held: { readonly people?: number; quests?: readonly Quest[] } | undefined;

function dropList(): void {
  held = undefined;
}

async function currentList(): Promise<readonly Quest[]> {
  // People are born with no event, and what the caps would cut from a reward moves with the stocks.
  const people = snapshot.peek()?.city.population.total;
  const known = held?.people === people && !streamIsBroken.peek() ? held?.quests : undefined;
  if (known?.every(({ done, claimed }) => claimed || !done)) return known;
  const asked: typeof held = { people };
  held = asked;
  asked.quests = (await fetchView("quests")).quests;
  return asked.quests;
}

async function fetchBoard(): Promise<Board> {
  const quests = await currentList();
  postponed = recall(memoryKey())?.split(" ") ?? postponed;
  const plain = boardOf(quests);
  const quest = plain.current?.quest;
  const city = snapshot.peek()?.city;
  if (!quest || quest.done || !city) return plain;
  return { quests, current: { quest, task: await new Adviser(city, fetchView).taskFor(quest) } };
}

let reload: (() => unknown) | undefined;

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
      if (fresh.current?.task.kind === "refused") timer = setTimeout(load, RECHECK_MS);
    } catch (error) {
      if (!(error instanceof Refused || error instanceof NoAnswer)) throw error;
      timer = setTimeout(load, backoff(++failures));
    }
    await sleep(REST_MS);
  });
  reload = load;
  const stops = [
    onConnect(dropList),
    onEvent((name) => IDLE_EVENTS.test(name) || dropList()),
    effect(() => {
      if (snapshot.value) load();
    }),
  ];
  return () => {
    watching = false;
    for (const stop of stops) stop();
    dropList();
    board.value = null;
    postponed = [];
  };
}

/** Takes a paid quest off the board at once, so that it cannot be tapped again while the next is fetched. */
export function markClaimed(id: string): void {
  const known = board.peek();
  if (!known) return;
  board.value = boardOf(known.quests.map((each) => (each.id === id ? { ...each, claimed: true } : each)));
}

/** Moves the plaque and the pointer on, until the stores have room for this reward. */
export function postpone({ id }: Quest): void {
  postponed = [...new Set([...postponed, id])];
  remember(memoryKey(), postponed.join(" "));
  reload?.();
}
