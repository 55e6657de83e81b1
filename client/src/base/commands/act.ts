import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CommandArguments, CommandName, CommandReply } from "../api/types.ts";
import { explainError } from "../i18n/refusals.ts";
import { notify } from "../state/notices.ts";
import { leaveIfSignedOut } from "../state/session.ts";
import { refreshAfter } from "../state/sync.ts";
import { type Complain, intend } from "./intents.ts";

/** Tells the player why a request failed. */
export function report(error: unknown): void {
  if (!leaveIfSignedOut(error)) notify(explainError(error), "bad");
}

/** Sends a command and waits for the city that results. On failure it tells the player why, and gives null. */
export function act<Name extends CommandName>(
  name: Name,
  args: CommandArguments<Name>,
  complain?: Complain,
): Promise<CommandReply<Name> | null> {
  return refreshAfter(intend(name, args, complain));
}

/** A form's own complaint. Setting it gives false once the form has closed, and it must then be told elsewhere. */
export function useComplaint<Cause>(): [cause: Cause | undefined, complain: (cause?: Cause) => boolean] {
  const [cause, setCause] = useState<Cause>();
  const shown = useRef(true);
  useLayoutEffect(
    () => () => {
      shown.current = false;
    },
    [],
  );
  function complain(next?: Cause): boolean {
    setCause(next);
    return shown.current;
  }
  return [cause, complain];
}
