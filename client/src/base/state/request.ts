/** How the client asks: one request at a time, with a rest between two, and again after a failure that may pass. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { backoff, NoAnswer, Refused, sleep } from "../api/http.ts";
import { RESOURCES, type Refusal, type ViewName, type ViewQuery, type ViewReply } from "../api/types.ts";
import { fetchView } from "../api/views.ts";
import { coalesce } from "./coalesce.ts";
import { amountOf, snapshot } from "./realm.ts";
import { leaveIfSignedOut } from "./session.ts";

/** So that a dragged slider or a flood of events stays under the server's limit on rate. */
const REST_MS = 150;

/** Whether asking again would get the same refusal. */
const isFinal = (error: unknown): error is Refused =>
  error instanceof Refused && error.status < 500 && error.status !== 429;

/**
 * Gives a function that runs `task`. Calls made during a run share the next one, so replies come in the order
 * of asking. A hidden tab asks nothing until it is seen again.
 */
export function requester(
  task: () => Promise<void>,
  stopped: AbortSignal,
  restMs = REST_MS,
): () => Promise<void> {
  let failures = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;
  const run: () => Promise<void> = coalesce(async () => {
    clearTimeout(retry);
    if (stopped.aborted) return;
    if (document.hidden) {
      document.addEventListener("visibilitychange", run, { once: true, signal: stopped });
      return;
    }
    try {
      await task();
      failures = 0;
    } catch (error) {
      if (!(error instanceof Refused || error instanceof NoAnswer)) throw error;
      if (!leaveIfSignedOut(error) && !isFinal(error)) retry = setTimeout(run, backoff(++failures));
    }
    await sleep(restMs);
  });
  return run;
}

interface Outcome<Reply> {
  readonly reply?: Reply;
  /** The server's answer, where that is no. */
  readonly refusal?: Refusal;
}

/** `reply` and `refusal` are those given for the present subject, and never for an earlier one. */
export interface Answer<Reply> extends Outcome<Reply> {
  /** Neither has come yet. */
  readonly awaited: boolean;
  /** The latest reply for any subject. Only for what is the same for all, such as a slider's range or a total. */
  readonly latest?: Reply;
  reload(): Promise<void>;
}

/**
 * Asks when shown, when `subject` changes, and with each view of the city. `subject` holds everything that `ask`
 * depends on, and is compared as JSON; null asks nothing. `watch` gives a value whose change also asks again.
 */
export function useRequest<Reply>(
  subject: unknown,
  ask: () => Promise<Reply>,
  watch?: (reply: Reply) => unknown,
): Answer<Reply> {
  const key = subject === null ? null : JSON.stringify(subject);
  const [held, setHeld] = useState<{ key: string; outcome: Outcome<Reply>; latest?: Reply }>();
  const wanted = useRef({ key, ask });
  wanted.current = { key, ask };
  const stopping = useMemo(() => new AbortController(), []);
  const reload = useMemo(
    () =>
      requester(async () => {
        const { key, ask } = wanted.current;
        if (key === null) return;
        try {
          const reply = await ask();
          setHeld({ key, outcome: { reply }, latest: reply });
        } catch (error) {
          if (isFinal(error))
            setHeld((before) => ({ key, outcome: { refusal: error.refusal }, latest: before?.latest }));
          throw error;
        }
      }, stopping.signal),
    [],
  );

  const outcome = held?.key === key ? held.outcome : undefined;
  const watched = held?.latest && watch?.(held.latest);
  useEffect(() => () => stopping.abort(), []);
  useEffect(() => {
    reload();
  }, [key, snapshot.value, watched || ""]);
  return { ...outcome, awaited: key !== null && !outcome, latest: held?.latest, reload };
}

interface ViewOptions<Name extends ViewName> {
  /** Null asks nothing. */
  readonly query?: ViewQuery<Name> | null;
  /** What else the answer holds for, such as the landmark that a forecast is about. */
  readonly about?: unknown;
  /** The view's refusals. While one names missing goods, the view is fetched again as those come in. */
  readonly refusals?: (view: ViewReply<Name>) => (Refusal | undefined)[];
}

function awaitedAmounts(refusals: (Refusal | undefined)[]): string {
  return RESOURCES.filter((resource) => refusals.some((refusal) => refusal?.missing?.[resource]))
    .map(amountOf)
    .join();
}

/** `useRequest` for a view of the game. */
export function useView<Name extends ViewName>(
  name: Name,
  { query, about, refusals }: ViewOptions<Name> = {},
): Answer<ViewReply<Name>> {
  return useRequest(
    query === null ? null : [name, query, about],
    () => fetchView(name, query ?? undefined),
    refusals && ((view) => awaitedAmounts(refusals(view))),
  );
}
