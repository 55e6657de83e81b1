import { signal } from "@preact/signals";
import type { Refusal } from "./types.ts";

const TIMEOUT_MS = 15_000;

/** False from a request that got no answer until the next one that does. */
export const reachable = signal(true);

/** The server said no, and nothing changed. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly refusal: Refusal,
  ) {
    super(refusal.detail);
  }
}

/** No answer came from the game, so a command may or may not have taken effect. */
export class NoAnswer extends Error {}

async function exchange(path: string, init: RequestInit): Promise<{ status: number; body: unknown }> {
  try {
    const response = await fetch(`/api/v1/${path}`, {
      ...init,
      cache: "no-store",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    // A proxy's error page is not JSON, and so counts as no answer.
    const body: unknown = await response.json();
    reachable.value = true;
    return { status: response.status, body };
  } catch (cause) {
    reachable.value = false;
    throw new NoAnswer(`No answer to ${path}`, { cause });
  }
}

async function request<Reply>(path: string, init: RequestInit): Promise<Reply> {
  const { status, body } = await exchange(path, init);
  if (status !== 200) throw new Refused(status, body as Refusal);
  return body as Reply;
}

export function get<Reply>(path: string): Promise<Reply> {
  return request(path, {});
}

export function post<Reply>(
  path: string,
  body: object,
  headers: Record<string, string> = {},
): Promise<Reply> {
  return request(path, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
}

/** Whether the same request may well succeed a moment later. */
export function isPassing(error: unknown): boolean {
  return error instanceof NoAnswer || (error instanceof Refused && error.status === 503);
}

/** Milliseconds to wait after this many failures in a row; spread, so that a realm's players do not return at once. */
export function backoff(failures: number): number {
  return Math.min(250 * 2 ** failures, 5000) * (0.75 + Math.random() / 2);
}

export const sleep = (ms: number): Promise<void> => new Promise((wake) => setTimeout(wake, ms));
