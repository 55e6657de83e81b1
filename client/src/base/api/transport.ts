/** The one way between the client and the rules. Nothing else in the client knows of `fetch` or `EventSource`. */
import type { EventName, GameEvent } from "./types.ts";

export interface Call {
  /** A route of docs/openapi.yaml under `/api/v1/`, with its query: `views/building?building=3`. */
  readonly path: string;
  /** A call without one changes nothing. */
  readonly body?: object;
  /** Calls with one key act at most once between them. */
  readonly key?: string;
  /** It should go out even if the page is closing. */
  readonly parting?: boolean;
}

export interface Reply {
  /** As in HTTP: 200, or a refusal's. */
  readonly status: number;
  readonly body: unknown;
}

export interface StreamListener {
  /** Events are not replayed, so whatever was fetched before this may be out of date. */
  opened(): void;
  broke(): void;
  heard(name: EventName, event: GameEvent): void;
}

export interface Transport {
  /** Rejects if no answer comes, in which case the call may or may not have acted. */
  call(call: Call): Promise<Reply>;
  /** Keeps the player's events coming, through any break, until the returned function is called. */
  listen(listener: StreamListener): () => void;
}

let chosen: Transport | undefined;

/** Once, before the first call. */
export function connect(next: Transport): void {
  chosen = next;
}

export function transport(): Transport {
  if (!chosen) throw new Error("No transport is connected");
  return chosen;
}
