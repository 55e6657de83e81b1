// Players of a real server. Every reply and event that they get is held to the contract.
import { test as base, expect } from "@playwright/test";
import type { components, operations } from "../../src/base/api/schema.d.ts";
import { type Server, startServer } from "../support/server.ts";
import { checkArguments, checkEvent, checkReply, isPost } from "./contract.ts";

export const PASSWORD = "kladenets";

type Name = keyof operations;
type Result<N extends Name> = operations[N]["responses"][200]["content"] extends {
  "application/json": infer Body;
}
  ? Body
  : never;

export interface Reply<Body = Partial<components["schemas"]["Problem"]>> {
  status: number;
  headers: Headers;
  body: Body;
}

export interface Stream {
  names: string[];
  events: (components["schemas"]["Event"] & { name: string })[];
  ended: Promise<void>;
}

export class Realm {
  /** The paths that have answered 200. */
  readonly answered = new Set<string>();

  constructor(readonly server: Server) {}

  async fetch<Body = Reply["body"]>(target: string, init: RequestInit = {}): Promise<Reply<Body>> {
    const url = new URL(target, `${this.server.url}/api/v1/`);
    // A connection kept from before a restart would fail the next request.
    const response = await fetch(url, { ...init, headers: { ...init.headers, Connection: "close" } });
    const type = response.headers.get("Content-Type") ?? "";
    const body = type.includes("json") ? await response.json() : await response.text();
    checkReply(init.method ?? "GET", url.pathname, response.status, type, body);
    if (response.ok) this.answered.add(url.pathname);
    return { status: response.status, headers: response.headers, body };
  }

  signIn(route: "register" | "login", name: string, password = PASSWORD, invite?: string) {
    return this.fetch<Result<"login"> & Reply["body"]>(route, {
      method: "POST",
      body: JSON.stringify({ name, password, invite }),
    });
  }

  async player(name: string, route: "register" | "login" = "register"): Promise<Player> {
    const { status, body } = await this.signIn(route, name);
    expect(status, body.detail).toBe(200);
    return new Player(this, body.token, body.player);
  }
}

export class Player {
  readonly headers: Record<string, string>;

  constructor(
    readonly realm: Realm,
    readonly token: string,
    readonly id = 0,
  ) {
    this.headers = { Authorization: `Bearer ${token}` };
  }

  /** A string is sent as it is. */
  try<Body = Reply["body"]>(name: string, given: object | string = {}, key?: string): Promise<Reply<Body>> {
    return this.realm.fetch(`commands/${name}`, {
      method: "POST",
      headers: key === undefined ? this.headers : { ...this.headers, "Idempotency-Key": key },
      body: typeof given === "string" ? given : JSON.stringify(given),
    });
  }

  look<Body = Reply["body"]>(name: string, given: object = {}): Promise<Reply<Body>> {
    const query = new URLSearchParams(Object.entries(given));
    return this.realm.fetch(`views/${name}?${query}`, { headers: this.headers });
  }

  /** Any route under the prefix, by its own method. A string is sent as it is. */
  ask<Body = Reply["body"]>(route: string, given: object | string = {}): Promise<Reply<Body>> {
    const { headers } = this;
    const body = typeof given === "string" ? given : JSON.stringify(given);
    return isPost(new URL(route, "http://host/api/v1/").pathname)
      ? this.realm.fetch(route, { method: "POST", headers, body })
      : this.realm.fetch(`${route}?${new URLSearchParams(Object.entries(given))}`, { headers });
  }

  /** A route under `account/` or `moderation/`, by its operation's name. */
  async call<N extends Name>(name: N, given: object = {}): Promise<Result<N>> {
    const route = name.replace("_", "/");
    return accepted(route, given, await this.ask(route, given));
  }

  async do<N extends Name>(name: N, given: object = {}, key?: string): Promise<Result<N>> {
    return accepted(`commands/${name}`, given, await this.try(name, given, key));
  }

  async view<N extends Name>(name: N, given: object = {}): Promise<Result<N>> {
    return accepted(`views/${name}`, given, await this.look(name, given));
  }

  async listen(): Promise<Stream> {
    const path = "/api/v1/events";
    const response = await fetch(this.realm.server.url + path, { headers: this.headers });
    checkReply("GET", path, response.status, response.headers.get("Content-Type") ?? "", "");
    this.realm.answered.add(path);
    const heard: Heard = { names: [], events: [] };
    return { ...heard, ended: collect(response, heard) };
  }
}

function accepted<Body>(route: string, given: object, reply: Reply<Body>): Body {
  expect(reply.status, `${route}: ${JSON.stringify(reply.body)}`).toBe(200);
  checkArguments(`/api/v1/${route}`, given);
  return reply.body;
}

/** What a stream says when nothing has happened. */
const QUIET = [":", "event: heartbeat\ndata: {}"];

type Heard = Omit<Stream, "ended">;

async function collect(response: Response, { names, events }: Heard): Promise<void> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let piece = await reader?.read(); piece?.value !== undefined; piece = await reader?.read()) {
    const messages = (unread + piece.value).split("\n\n");
    unread = messages.pop() ?? "";
    for (const message of messages.filter((each) => !QUIET.includes(each))) {
      const [, name = message, data = "null"] = /^event: (.*)\ndata: (.*)$/.exec(message) ?? [];
      checkEvent(name, JSON.parse(data));
      names.push(name);
      events.push({ ...JSON.parse(data), name });
    }
  }
}

export function expectProblem(reply: Reply, status: number, code: string): void {
  expect(reply.body).toMatchObject({ status, code });
  expect(reply.status).toBe(status);
}

export const test = base.extend<{ flags: string; realm: Realm; ilya: Player }>({
  flags: ["", { option: true }],
  realm: async ({ flags }, use) => {
    const server = await startServer(flags.split(" ").filter(Boolean));
    await use(new Realm(server));
    await server.stop();
  },
  ilya: async ({ realm }, use) => use(await realm.player("Ilya")),
});
