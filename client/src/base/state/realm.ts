/** The latest views of the player's city and the realm's rules, and the numbers that run on from them. */
import { computed, signal } from "@preact/signals";
import type { City, Effects, Resource, Rules } from "../api/types.ts";
import { amountAfter, gameSeconds } from "./counting.ts";
import { session } from "./session.ts";

export interface Snapshot {
  readonly city: City;
  readonly rules: Rules;
  readonly effects?: Effects;
  /** `performance.now()` when the city arrived. The device's own clock may be hours off, and is never read. */
  readonly receivedAt: number;
  /** As it was then: after a pause, time must not run on from a view that was fetched during it. */
  readonly paused?: boolean;
}

export const snapshot = signal<Snapshot | null>(null);

/** `performance.now()`, a few times a second. */
export const pulse = signal(0);

function loaded(): Snapshot {
  if (!snapshot.value) throw new Error("The game is shown before its city has loaded");
  return snapshot.value;
}

export const city = (): City => loaded().city;
export const rules = (): Rules => loaded().rules;

/** Game seconds in a real second. */
export const speed = computed(() => snapshot.value?.rules.speed ?? 1);

export const clockRuns = computed(() => session.value?.clock === "real" && !snapshot.value?.paused);

const elapsed = computed(() =>
  snapshot.value && clockRuns.value ? gameSeconds(pulse.value - snapshot.value.receivedAt, speed.value) : 0,
);

/** Game time. */
export const now = (): number => city().now + elapsed.value;

/** Game seconds since the view for which its rates are known to hold. */
export function countedSeconds(): number {
  return Math.min(now(), city().changes_at ?? Number.POSITIVE_INFINITY) - city().now;
}

export function amountOf(resource: Resource): number {
  return amountAfter(city().resources[resource], countedSeconds());
}
