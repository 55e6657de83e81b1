/** The transport to a server: JSON over HTTP, and Server-Sent Events. */

import { backoff } from "./http.ts";
import { EVENT_NAMES } from "./schema-lists.ts";
import type { Call, Reply, StreamListener, Transport } from "./transport.ts";

const PREFIX = "/api/v1/";
const TIMEOUT_MS = 15_000;
/** The server sends a heartbeat every 15 s, so a stream this silent has missed two. */
const SILENCE_MS = 40_000;

async function call({ path, body, key, parting }: Call): Promise<Reply> {
  const waiting = new AbortController();
  const timeout = setTimeout(() => waiting.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(PREFIX + path, {
      ...(body && {
        method: "POST",
        headers: { "Content-Type": "application/json", ...(key && { "Idempotency-Key": key }) },
        body: JSON.stringify(body),
      }),
      cache: "no-store",
      keepalive: parting,
      signal: waiting.signal,
    });
    // A proxy's error page is not JSON, and so counts as no answer.
    return { status: response.status, body: await response.json() };
  } finally {
    clearTimeout(timeout);
  }
}

function listen(listener: StreamListener): () => void {
  let source: EventSource;
  /** Ends the silence of an open stream, or the wait before the next one. */
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function close(): void {
    clearTimeout(timer);
    source.close();
  }

  // The browser gives up for good after a 503, so all reopening is done here.
  function reopen(): void {
    close();
    timer = setTimeout(open, backoff(++failures));
    listener.broke();
  }

  function awaitMore(): void {
    clearTimeout(timer);
    timer = setTimeout(reopen, SILENCE_MS);
  }

  function open(): void {
    source = new EventSource(`${PREFIX}events`);
    source.onerror = reopen;
    source.onopen = () => {
      failures = 0;
      awaitMore();
      listener.opened();
    };
    source.addEventListener("heartbeat", awaitMore);
    // EventSource hears only the names that it is given.
    for (const name of EVENT_NAMES) {
      source.addEventListener(name, (message) => {
        awaitMore();
        listener.heard(name, JSON.parse(message.data));
      });
    }
    awaitMore();
  }

  open();
  return close;
}

export const httpTransport: Transport = { call, listen };
