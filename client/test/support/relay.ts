/** A bad connection between the page and its server. What a test sends behind the page's back is left alone. */
import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { test as base, expect, Game, SERVER_DOWN } from "./game.ts";
import { skipPainting } from "./unpainted.ts";

/** "drop": the request never arrives. "lose": it acts, and its reply breaks off. "stall": it waits for `release`. */
export type Fault = "drop" | "lose" | "stall";

export interface Post {
  /** Such as `commands/build`. */
  readonly route: string;
  readonly key?: string;
  /** The server's status and body, once it has answered. */
  reply?: string;
}

/** Some bytes come first, or the browser would take it for a stale connection and send the request again itself. */
function breakOff(response: ServerResponse): void {
  response.writeHead(200, { "Content-Length": 2 }).write("{", () => response.destroy());
}

export class Relay {
  readonly posts: Post[] = [];
  private readonly faults = new Map<string, Fault[]>();
  private readonly stalled: (() => Promise<void>)[] = [];
  private readonly streams = new Set<IncomingMessage>();
  private readonly listener = createServer((asked, response) => {
    this.handle(asked, response).catch(() => response.destroy());
  });

  constructor(private readonly serverPort: number) {}

  async listen(): Promise<number> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    return (this.listener.address() as AddressInfo).port;
  }

  close(): void {
    this.listener.close();
    this.listener.closeAllConnections();
  }

  /** The page's next requests to this route meet these faults, in turn. */
  spoil(route: string, faults: Fault[]): void {
    this.faults.set(route, [...faults]);
  }

  /** Delivers what has stalled, however long ago the page gave up on it. */
  async release(): Promise<void> {
    for (const deliver of this.stalled.splice(0)) await deliver();
  }

  /** The streams that are open stay so, and carry nothing more. */
  silenceStreams(): void {
    for (const stream of this.streams) stream.unpipe();
  }

  postsTo(route: string): Post[] {
    return this.posts.filter((post) => post.route === route);
  }

  private async handle(asked: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url: path = "", headers } = asked;
    const body = await buffer(asked);
    const route = path.replace("/api/v1/", "");
    const isPage = !headers.authorization;
    const post: Post = { route, key: headers["idempotency-key"] as string | undefined };
    if (isPage && method === "POST") this.posts.push(post);
    const fault = isPage ? this.faults.get(route)?.shift() : undefined;

    const deliver = async () => {
      const sent = request({
        host: "127.0.0.1",
        port: this.serverPort,
        method,
        path,
        headers,
        agent: false,
      });
      const [answer] = (await once(sent.end(body), "response")) as [IncomingMessage];
      const head = () => response.writeHead(answer.statusCode ?? 502, answer.headers);
      if (route === "events") {
        this.streams.add(answer);
        answer.on("error", () => response.destroy()).pipe(head());
        response.on("close", () => answer.destroy());
        return;
      }
      const reply = await buffer(answer);
      post.reply = `${answer.statusCode} ${method === "POST" ? reply : ""}`;
      if (fault === "lose") breakOff(response);
      else head().end(reply);
    };
    if (fault === "drop") breakOff(response);
    else if (fault === "stall") this.stalled.push(deliver);
    else await deliver();
  }
}

/** `far` is the `game` as a page plays it through the relay. */
export const test = base.extend<{ relay: Relay; far: Game }>({
  relay: async ({ game }, use) => {
    const relay = new Relay(game.server.port);
    await use(relay);
    relay.close();
  },
  far: async ({ game, relay, page }, use) => {
    game.expectErrors(SERVER_DOWN);
    await skipPainting({ page });
    await use(new Game(page, { ...game.server, port: await relay.listen() }));
  },
});

export { expect };
