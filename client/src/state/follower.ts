import { backoff, Refused, sleep } from "../api/http.ts";
import { coalesce } from "./coalesce.ts";

/** Between two runs, so that a flood of events stays under the server's limit on rate. */
const REST_MS = 200;

const isFinal = (error: unknown): boolean =>
  error instanceof Refused && error.status < 500 && error.status !== 429;

/**
 * For what follows events of its own and not the city. Runs `task` on request, one at a time, and
 * again after a failure that may pass. A hidden tab gives up, as it asks anew when its stream opens.
 */
export function follower(task: () => Promise<void>, stopped: AbortSignal): () => Promise<void> {
  let failures = 0;
  const run = coalesce(async () => {
    if (stopped.aborted || document.hidden) return;
    try {
      await task();
      failures = 0;
      await sleep(REST_MS);
    } catch (error) {
      if (!isFinal(error)) setTimeout(run, backoff(++failures));
    }
  });
  return run;
}
