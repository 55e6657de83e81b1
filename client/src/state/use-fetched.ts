import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { backoff, isPassing, sleep } from "../api/http.ts";
import { report } from "./act.ts";
import { coalesce } from "./coalesce.ts";

/** Between two requests, so that typing stays under the server's limit on rate. */
const REST_MS = 150;

/** For what is no view of the game: fetched when shown, when `subject` changes, and by the function it gives. */
export function useFetched<Reply>(
  fetch: () => Promise<Reply>,
  subject?: string,
): [reply: Reply | undefined, reload: () => Promise<void>] {
  const [reply, setReply] = useState<Reply>();
  const [failures, setFailures] = useState(0);
  const latest = useRef(fetch);
  latest.current = fetch;
  const reload = useMemo(
    () =>
      coalesce(async () => {
        try {
          setReply(await latest.current());
          setFailures(0);
        } catch (error) {
          if (isPassing(error)) setFailures((count) => count + 1);
          else report(error);
        }
        await sleep(REST_MS);
      }),
    [],
  );
  useEffect(() => {
    reload();
  }, [subject]);
  useEffect(() => {
    const retry = failures > 0 ? setTimeout(reload, backoff(failures)) : undefined;
    return () => clearTimeout(retry);
  }, [failures]);
  return [reply, reload];
}
