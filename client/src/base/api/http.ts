import { signal } from "@preact/signals";
import { type Call, transport } from "./transport.ts";
import type { Refusal } from "./types.ts";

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

/** No answer came to a call that has no key, and so cannot simply be repeated. */
export class InDoubt extends NoAnswer {}

/** Gives the reply, or rejects with `Refused` or `NoAnswer`. */
export async function request<Reply>(call: Call): Promise<Reply> {
  const { status, body } = await transport()
    .call(call)
    .catch((cause: unknown) => {
      reachable.value = false;
      throw new NoAnswer(`No answer to ${call.path}`, { cause });
    });
  reachable.value = true;
  if (status !== 200) throw new Refused(status, body as Refusal);
  return body as Reply;
}

export const get = <Reply>(path: string): Promise<Reply> => request({ path });

/** For changes that take no key: an account's and a moderator's. Each is sent once. */
export async function post<Reply>(path: string, body: object): Promise<Reply> {
  try {
    return await request({ path, body });
  } catch (cause) {
    const unstored = cause instanceof Refused && cause.refusal.code === "cannot_store";
    throw unstored || cause instanceof NoAnswer ? new InDoubt(`No sure answer to ${path}`, { cause }) : cause;
  }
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
