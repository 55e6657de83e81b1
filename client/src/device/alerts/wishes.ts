/** Which alerts the player wants on this device, and when. Every tab follows a change made in one. */
import { signal } from "@preact/signals";
import type { AlertTopic } from "../../base/api/types.ts";
import { recall, remember } from "../../base/state/memory.ts";

export interface Wishes {
  readonly off: readonly AlertTopic[];
  readonly quiet: boolean;
  /** The quiet hours, in minutes after midnight. */
  readonly from: number;
  readonly until: number;
  /** Whether war breaks them. */
  readonly wake: boolean;
}

const USUAL: Wishes = { off: [], quiet: false, from: 23 * 60, until: 7 * 60, wake: true };

export const wishes = signal(USUAL);

export function wish(change: Partial<Wishes>): void {
  wishes.value = { ...wishes.peek(), ...change };
  remember("alerts", JSON.stringify(wishes.peek()));
}

function recallWishes(): void {
  try {
    wishes.value = { ...USUAL, ...JSON.parse(recall("alerts") ?? "{}") };
  } catch {
    wishes.value = USUAL;
  }
}

export function followWishes(): () => void {
  const onStorage = ({ key }: StorageEvent) => key?.endsWith(".alerts") && recallWishes();
  recallWishes();
  addEventListener("storage", onStorage);
  return () => removeEventListener("storage", onStorage);
}

export const isOfWar = (topic: AlertTopic): boolean => topic === "attack" || topic === "raid";

export function minuteOfDay(): number {
  const now = new Date();
  return now.getHours() * 60 + now.getMinutes();
}

/** For what a hidden tab tells by itself. The server judges what is pushed. */
export function isWanted(
  { off, quiet, from, until, wake }: Wishes,
  topic: AlertTopic,
  minute: number,
): boolean {
  const inside = from <= until ? minute >= from && minute < until : minute >= from || minute < until;
  return !off.includes(topic) && (!quiet || !inside || (wake && isOfWar(topic)));
}
