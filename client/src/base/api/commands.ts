import { Refused, request } from "./http.ts";
import type { CommandArguments, CommandName, CommandReply } from "./types.ts";

/** `crypto.randomUUID` does not exist over plain HTTP. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** One attempt. Features call `act` instead, which sees a command through. */
export function sendCommand<Name extends CommandName>(
  name: Name,
  args: CommandArguments<Name>,
  key: string,
): Promise<CommandReply<Name>> {
  return request({ path: `commands/${name}`, body: args as object, key });
}

export const isKeyReused = (error: unknown): boolean =>
  error instanceof Refused && error.refusal.code === "key_reused";

/**
 * Spends a key on a command that changes nothing, a bookmark at the very start of the chat. No attempt still on
 * its way can act after that. False if the key's own command has acted already.
 */
export async function voidKey(key: string): Promise<boolean> {
  try {
    await sendCommand("chat_read", { channel: "world", message: 1 }, key);
    return true;
  } catch (error) {
    if (isKeyReused(error)) return false;
    throw error;
  }
}

/** Sends a command with no arguments once, even from a page that is closing, and hears no answer. */
export function sendParting(name: CommandName): void {
  request({ path: `commands/${name}`, body: {}, parting: true }).catch(() => {});
}
