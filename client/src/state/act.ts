import { sendCommand } from "../api/commands.ts";
import type { CommandArguments, CommandName, CommandReply } from "../api/types.ts";
import { explainError } from "../i18n/refusals.ts";
import { notify } from "../ui/notices.tsx";
import { leaveIfSignedOut } from "./session.ts";
import { refresh } from "./sync.ts";

/** Tells the player why a request failed. */
export function report(error: unknown): void {
  if (!leaveIfSignedOut(error)) notify(explainError(error), "bad");
}

/** Sends a command and waits for the city that results. On failure it tells the player why, and gives null. */
export async function act<Name extends CommandName>(
  name: Name,
  args: CommandArguments<Name>,
): Promise<CommandReply<Name> | null> {
  try {
    return await sendCommand(name, args);
  } catch (error) {
    report(error);
    return null;
  } finally {
    await refresh();
  }
}
