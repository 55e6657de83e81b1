import { useEffect, useMemo, useState } from "preact/hooks";
import { Refused } from "../api/http.ts";
import type { Refusal, ViewName, ViewQuery, ViewReply } from "../api/types.ts";
import { fetchView } from "../api/views.ts";
import { snapshot } from "../state/realm.ts";
import { leaveIfSignedOut } from "../state/session.ts";
import { Courier } from "./courier.ts";

const REST_MS = 150;
/** Statuses that asking again would not change: out of range, gone, refused by the rules. */
const FINAL = [400, 404, 409];

interface Answer<Name extends ViewName> {
  readonly reply?: ViewReply<Name>;
  readonly refusal?: Refusal;
  /** False while the answer is to an earlier query than the present one. */
  readonly current: boolean;
}

/**
 * A view whose query may change with every move of a finger, and whose refusal is an answer too. It is asked
 * again with each view of the city, and when `occasion` changes. A null query asks nothing.
 */
export function useAnswer<Name extends ViewName>(
  name: Name,
  query: ViewQuery<Name> | null,
  occasion?: unknown,
): Answer<Name> {
  const courier = useMemo(() => new Courier(REST_MS), []);
  const [last, setLast] = useState<Omit<Answer<Name>, "current"> & { readonly asked: string }>();
  const asked = JSON.stringify([name, query]);

  useEffect(() => () => courier.dismiss(), [courier]);
  useEffect(() => {
    if (query === null) return;
    courier.send(async () => {
      try {
        setLast({ asked, reply: await fetchView(name, query) });
      } catch (error) {
        if (error instanceof Refused && FINAL.includes(error.status))
          setLast({ asked, refusal: error.refusal });
        else if (!leaveIfSignedOut(error)) throw error;
      }
    });
  }, [asked, snapshot.value, occasion]);

  return query === null ? { current: true } : { ...last, current: last?.asked === asked };
}
