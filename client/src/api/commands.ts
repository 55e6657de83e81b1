import { backoff, isPassing, request, sleep } from "./http.ts";
import type { CommandArguments, CommandName, CommandReply } from "./types.ts";

/** About half a minute of trying: enough for a server's restart, too short for the player to have forgotten. */
export const ATTEMPTS = 10;

/** `crypto.randomUUID` does not exist over plain HTTP. */
function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Calls `send` with one idempotency key until it succeeds, is refused, or the attempts run out. */
export async function withKey<Reply>(send: (key: string) => Promise<Reply>, wait = sleep): Promise<Reply> {
  const key = newKey();
  for (let attempt = 1; ; attempt++) {
    try {
      return await send(key);
    } catch (error) {
      if (attempt === ATTEMPTS || !isPassing(error)) throw error;
      await wait(backoff(attempt));
    }
  }
}

type OutcomeHandler = (name: CommandName, done: boolean) => void;
const handlers = new Set<OutcomeHandler>();

/** Called as soon as any command is done or has failed, before the views have caught up. */
export function onOutcome(handler: OutcomeHandler): () => void {
  handlers.add(handler);
  return () => handlers.delete(handler);
}

export async function sendCommand<Name extends CommandName>(
  name: Name,
  args: CommandArguments<Name>,
): Promise<CommandReply<Name>> {
  let done = false;
  try {
    const reply = await withKey((key) =>
      request<CommandReply<Name>>({ path: `commands/${name}`, body: args as object, key }),
    );
    done = true;
    return reply;
  } finally {
    for (const handler of handlers) handler(name, done);
  }
}

/** Sends a command with no arguments once, even from a page that is closing, and hears no answer. */
export function sendParting(name: CommandName): void {
  request({ path: `commands/${name}`, body: {}, parting: true }).catch(() => {});
}
