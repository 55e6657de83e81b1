/** Sees each command through: one intent has one key and one outcome, whatever the connection does. */

import { untracked } from "@preact/signals";
import { isKeyReused, newKey, sendCommand, voidKey } from "../api/commands.ts";
import { backoff, isPassing, Refused, sleep } from "../api/http.ts";
import type { CommandArguments, CommandName, CommandReply, Refusal } from "../api/types.ts";
import { fetchView } from "../api/views.ts";
import { commandTitle, intentText } from "../i18n/intents.ts";
import { explain } from "../i18n/refusals.ts";
import { notify } from "../state/notices.ts";
import { snapshot } from "../state/realm.ts";
import { leaveIfSignedOut, loadSession } from "../state/session.ts";
import { refresh } from "../state/sync.ts";
import {
  amend,
  forget,
  type Intent,
  intents,
  intentWith,
  keep,
  storedIntents,
  townOf,
} from "./intent-store.ts";

/** An intent that is not settled by then is shown. */
const LATE_MS = 2000;
/** An older one is taken back: an army must not set out long after it was ordered to. */
const LIFE_MS = 5 * 60_000;
/** The server keeps only a player's latest keys, so it cannot vouch for an intent older than this. */
const PROOF_MS = 3_600_000;

type Outcome = { readonly reply: unknown } | { readonly failure: NonNullable<Intent["failure"]> };

/** Shows a refusal in place, and says whether it could. */
export type Complain = (refusal: Refusal) => boolean;

const running = new Map<string, { readonly reply: Promise<unknown>; complain?: Complain }>();
/** Intents go one at a time, in the order in which they were made. */
let queue: Promise<unknown> = Promise.resolve();
let signedIn = new AbortController();

/** A bookmark has no title. It is neither shown nor told of. */
export const titleOf = ({ name }: Intent): string | null => commandTitle(name);

const ageOf = ({ at }: Intent): number => Math.abs(Date.now() - at);

/** Whether the cookie is still the intent's player's. Another tab may have signed in as somebody else. */
async function review(intent: Intent): Promise<boolean> {
  const city = await fetchView("city");
  if (city.player !== intent.player) return false;
  // A fresh start whose reply was lost has changed the town itself.
  const isOtherTown = intent.name !== "restart" && townOf(city) !== intent.town;
  const lapse = isOtherTown ? "other_town" : ageOf(intent) > LIFE_MS ? "expired" : undefined;
  if (lapse && !intentWith(intent.key)?.lapse) amend(intent.key, { lapse });
  return true;
}

async function attempt(intent: Intent): Promise<Outcome> {
  const { name, args, key, lapse } = intent;
  if (lapse && (await voidKey(key))) return { failure: ageOf(intent) > PROOF_MS ? "unknown" : lapse };
  try {
    // If it has acted already, this fetches the first reply.
    return { reply: await sendCommand(name, args as never, key) };
  } catch (error) {
    // Another tab has taken it back.
    if (isKeyReused(error)) return { failure: "cancelled" };
    throw error;
  }
}

/** Null if the player has signed out first. The intent then stays stored for their return. */
async function pursue(key: string, stopped: AbortSignal): Promise<Outcome | null> {
  for (let failures = 0; ; failures++) {
    const intent = intentWith(key);
    if (!intent || stopped.aborted) return null;
    const inDoubt = failures > 0 || intent.late;
    try {
      if (inDoubt && !(await review(intent))) await loadSession();
      else if (!stopped.aborted) return await attempt(intentWith(key) ?? intent);
    } catch (error) {
      if (leaveIfSignedOut(error)) {
        if (!inDoubt) forget(intent);
        return null;
      }
      // The limit on rate says nothing of an earlier attempt.
      const passing = isPassing(error) || (inDoubt && error instanceof Refused && error.status === 429);
      if (!passing) {
        if (error instanceof Refused) return { failure: error.refusal };
        throw error;
      }
    }
    amend(key, { late: true });
    await sleep(backoff(failures + 1));
  }
}

function tell(intent: Intent, outcome: Outcome): void {
  const title = titleOf(intent);
  const text = intentText();
  forget(intent);
  if (!title) return;
  if ("reply" in outcome) {
    if (intent.lapse === "cancelled") notify(text.tooLate(title), "bad");
    else if (intent.late) notify(text.done(title));
    return;
  }
  const { failure } = outcome;
  if (failure === "cancelled") {
    notify(text.cancelled(title));
    return;
  }
  if (typeof failure === "object") {
    if (running.get(intent.key)?.complain?.(failure)) return;
    notify(explain(failure), "bad");
  }
  // The player's mind is elsewhere by now, and a notice is easily missed.
  if (intent.late) keep({ ...intent, failure });
}

type OutcomeHandler = (intent: Intent, done: boolean) => void;
const handlers = new Set<OutcomeHandler>();

/** Called as soon as any intent is settled, before the views have caught up. */
export function onOutcome(handler: OutcomeHandler): () => void {
  handlers.add(handler);
  return () => handlers.delete(handler);
}

function start({ key }: Intent, complain?: Complain): Promise<unknown> {
  const stopped = signedIn.signal;
  const slow = setTimeout(amend, LATE_MS, key, { late: true });
  const reply = queue.then(async () => {
    const outcome = await pursue(key, stopped).finally(() => clearTimeout(slow));
    const intent = intentWith(key);
    if (!outcome || !intent || stopped.aborted) return null;
    tell(intent, outcome);
    running.delete(key);
    for (const handler of handlers) handler(intent, "reply" in outcome);
    return "reply" in outcome ? outcome.reply : null;
  });
  queue = reply.catch(() => {});
  running.set(key, { reply, complain });
  return reply;
}

/** The pending intent that this command would repeat. After `set_x` A and then B, another A is no repeat. */
export function pendingLike(name: CommandName, args: object): Intent | undefined {
  const kin = intents.value.filter((each) => each.name === name && !each.failure && !each.lapse);
  const candidates = name.includes("set_") ? kin.slice(-1) : kin;
  return candidates.find((each) => JSON.stringify(each.args) === JSON.stringify(args));
}

/**
 * Gives the command's reply, or null once the player has been told why there is none. Asking again for what is
 * still pending joins that intent.
 */
export function intend<Name extends CommandName>(
  name: Name,
  args: CommandArguments<Name>,
  complain?: Complain,
): Promise<CommandReply<Name> | null> {
  type Result = Promise<CommandReply<Name> | null>;
  const city = snapshot.peek()?.city;
  if (!city) return Promise.resolve(null);
  const twin = running.get(untracked(() => pendingLike(name, args as object))?.key ?? "");
  if (twin) {
    twin.complain = complain;
    return twin.reply as Result;
  }
  const intent = {
    key: newKey(),
    name,
    args: args as object,
    player: city.player,
    town: townOf(city),
    at: Date.now(),
  };
  keep(intent);
  return start(intent, complain) as Result;
}

/** Takes an intent back as soon as the server can be reached. The player is told if it had acted by then. */
export function cancelIntent({ key }: Intent): void {
  amend(key, { lapse: "cancelled", late: true });
}

/** Takes up what an earlier page left unsettled, and serves this player until the returned function is called. */
export function watchIntents(player: number): () => void {
  signedIn = new AbortController();
  intents.value = storedIntents(player).map((intent) => ({ ...intent, late: true }));
  for (const intent of intents.peek()) if (!intent.failure) start(intent).then(refresh);
  return () => {
    signedIn.abort();
    running.clear();
    intents.value = [];
    queue = Promise.resolve();
  };
}
