import { signal } from "@preact/signals";
import { NoAnswer, Refused } from "../api/http.ts";

export type Trouble = "offline" | "down" | "busy" | "fault";

/** Why the session or the city could not be fetched; null once it has been. */
export const trouble = signal<Trouble | null>(null);

/** From a break in the event stream, or too long a silence, until it is open again. */
export const streamIsBroken = signal(false);

export function troubleIn(error: unknown): Trouble {
  if (error instanceof NoAnswer) return navigator.onLine ? "down" : "offline";
  return error instanceof Refused && [429, 503].includes(error.status) ? "busy" : "fault";
}
