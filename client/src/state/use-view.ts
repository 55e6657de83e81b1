import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { backoff, Refused, sleep } from "../api/http.ts";
import { RESOURCES, type Refusal, type ViewName, type ViewQuery, type ViewReply } from "../api/types.ts";
import { fetchView } from "../api/views.ts";
import { coalesce } from "./coalesce.ts";
import { amountOf, snapshot } from "./realm.ts";

/** Between two requests, so that a dragged slider stays under the server's limit on rate. */
const REST_MS = 120;

interface Options<Name extends ViewName> {
  readonly query?: ViewQuery<Name>;
  /** The view's refusals. While one names missing goods, the view is fetched again as those come in. */
  readonly refusals?: (view: ViewReply<Name>) => (Refusal | undefined)[];
  /** For a subject that is no part of the city: called when the server says that there is none. */
  readonly onGone?: () => void;
}

function awaitedAmounts(refusals: (Refusal | undefined)[]): string {
  return RESOURCES.filter((resource) => refusals.some((refusal) => refusal?.missing?.[resource]))
    .map(amountOf)
    .join();
}

/** A view that is fetched again whenever the city is. Undefined until it first arrives. */
export function useView<Name extends ViewName>(name: Name, options: Options<Name> = {}) {
  const [view, setView] = useState<ViewReply<Name>>();
  const [failures, setFailures] = useState(0);
  const wanted = useRef({ name, query: options.query });
  wanted.current = { name, query: options.query };
  // One request at a time, so that an old answer never lands after a newer one.
  const load = useMemo(
    () =>
      coalesce(async () => {
        try {
          setView(await fetchView(wanted.current.name, wanted.current.query));
          setFailures(0);
        } catch (error) {
          // A subject that is gone vanishes from the city too, which closes its panel.
          if (!(error instanceof Refused && error.status === 404)) setFailures((count) => count + 1);
          else options.onGone?.();
        }
        await sleep(REST_MS);
      }),
    [],
  );

  const awaited = view && options.refusals ? awaitedAmounts(options.refusals(view)) : "";
  useEffect(() => {
    load();
  }, [name, JSON.stringify(options.query), snapshot.value, awaited]);

  useEffect(() => {
    const retry = failures > 0 && !document.hidden ? setTimeout(load, backoff(failures)) : undefined;
    return () => clearTimeout(retry);
  }, [load, failures]);

  return view;
}
