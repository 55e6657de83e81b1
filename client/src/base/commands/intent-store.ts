/** What the player has asked for and has yet to learn the end of. It is stored, so that it outlives the page. */
import { signal } from "@preact/signals";
import type { City, CommandName, Refusal } from "../api/types.ts";
import { recall, remember } from "../state/memory.ts";

/** Why an intent that the server never refused was not carried out. */
export type Lapse = "cancelled" | "expired" | "other_town";

export interface Intent {
  /** Its idempotency key. */
  readonly key: string;
  readonly name: CommandName;
  readonly args: object;
  readonly player: number;
  readonly town: string;
  /** `Date.now()`, the only clock that runs on through a reload. If it is wrong, the intent merely expires. */
  readonly at: number;
  /** It has taken long enough to be shown. */
  readonly late?: boolean;
  /** It is to be taken back, unless it has acted. */
  readonly lapse?: Lapse;
  /** It is over, and stays until the player has read why. */
  readonly failure?: Refusal | Lapse | "unknown";
}

/** The signed-in player's, oldest first. */
export const intents = signal<readonly Intent[]>([]);

/** Differs after a fresh start. */
export const townOf = ({ x, y, restarted_at, season }: City): string =>
  JSON.stringify([x, y, restarted_at, season?.began_at]);

export function storedIntents(player: number): Intent[] {
  try {
    return [...JSON.parse(recall(`intents.${player}`) ?? "[]")];
  } catch {
    return [];
  }
}

function withIntent(list: readonly Intent[], intent: Intent): Intent[] {
  const isNew = list.every(({ key }) => key !== intent.key);
  return isNew ? [...list, intent] : list.map((each) => (each.key === intent.key ? intent : each));
}

/** Adds or replaces one. What is stored is read afresh, since other tabs store theirs beside it. */
export function keep(intent: Intent): void {
  intents.value = withIntent(intents.peek(), intent);
  remember(`intents.${intent.player}`, JSON.stringify(withIntent(storedIntents(intent.player), intent)));
}

export function forget({ key, player }: Intent): void {
  const others = (list: readonly Intent[]) => list.filter((each) => each.key !== key);
  intents.value = others(intents.peek());
  remember(`intents.${player}`, JSON.stringify(others(storedIntents(player))));
}

export const intentWith = (key: string): Intent | undefined =>
  intents.peek().find((each) => each.key === key);

/** Changes one, if it is still there. */
export function amend(key: string, change: Partial<Intent>): void {
  const intent = intentWith(key);
  if (intent) keep({ ...intent, ...change });
}
