// Load whose effect is known exactly: each lane is a city that sends one keyed command at a time.
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { expect } from "@playwright/test";
import type { City } from "../../src/base/api/types.ts";
import type { Server } from "../support/server.ts";
import { bogatyri } from "./moves.ts";

const ONE = { troop: "infantry", count: 1 };

/** Far cheaper than `fetch`, and held to no contract. With a `body` it is a POST. */
export function ask<Body>(
  agent: Agent,
  url: string,
  headers: Record<string, string>,
  body?: object,
): Promise<{ status?: number; body: Body }> {
  return new Promise((resolve, reject) => {
    request(url, { agent, headers, method: body ? "POST" : "GET" }, (reply) =>
      json(reply).then((read) => resolve({ status: reply.statusCode, body: read as Body }), reject),
    )
      .on("error", reject)
      .end(body && JSON.stringify(body));
  });
}

/** Adds an archer, orders a soldier, adds an archer, cancels the order, and so on. */
export class Lane {
  /** How many commands have been acknowledged. */
  done = 0;
  private agent = new Agent({ keepAlive: true });
  private last?: { name: string; given: object; reply: object };
  private order = 0;
  private first?: City;

  constructor(private readonly token: string) {}

  /** A connection kept from before a restart would fail the next request. */
  hangUp(): void {
    this.agent.destroy();
    this.agent = new Agent({ keepAlive: true });
  }

  private ask<Body>(server: Server, route: string, given?: object, key = 0) {
    const headers = { Authorization: `Bearer ${this.token}`, "Idempotency-Key": `step ${key}` };
    return ask<Body>(this.agent, `${server.url}/api/v1/${route}`, headers, given);
  }

  /** Sends the first command not yet acknowledged. Gives its status, or 0 if no reply came. */
  async step(server: Server): Promise<number> {
    const add = ["dev_add_troops", { troop: "archer", count: 1 }] as const;
    const cycle = [add, ["train", ONE], add, ["cancel", { order: this.order }]] as const;
    const [name, given] = cycle[this.done % cycle.length] ?? add;
    const reply = await this.ask<{ order?: number }>(server, `commands/${name}`, given, this.done).catch(
      () => undefined,
    );
    if (reply?.status === 200) {
      this.done++;
      this.last = { name, given, reply: reply.body };
      if (name === "train") this.order = reply.body.order ?? 0;
    }
    return reply?.status ?? 0;
  }

  /** Sends the last acknowledged command again, which must give the same reply. */
  async repeat(server: Server): Promise<void> {
    if (!this.last) return;
    const { name, given, reply } = this.last;
    expect((await this.ask(server, `commands/${name}`, given, this.done - 1)).body).toEqual(reply);
  }

  /** How many commands the city shows. Fails if it shows part of one. */
  async applied(server: Server): Promise<number> {
    const { body: city } = await this.ask<City>(server, "views/city");
    this.first ??= city;
    const archers = city.army.archer.free;
    const orders = city.orders.length;
    const { population, resources } = city;
    expect([population.total - archers, population.in_training, resources.metal.amount + 5 * orders]).toEqual(
      [this.first.population.total, orders, this.first.resources.metal.amount],
    );
    return 2 * archers - (archers % 2 === orders ? 0 : 1);
  }
}

/** One lane for each token that `populate` has printed. */
export async function lanesOf(server: Server, tokens: string): Promise<Lane[]> {
  const lanes = tokens
    .trim()
    .split("\n")
    .map((token) => new Lane(token));
  for (const lane of lanes) expect(await lane.applied(server)).toBe(0);
  return lanes;
}

export async function populate(server: Server, cities: number): Promise<Lane[]> {
  let tokens = "";
  await server.restart("SIGTERM", () => {
    tokens = bogatyri(["populate", "--cities", `${cities}`, "--db", server.db]);
  });
  return lanesOf(server, tokens);
}

/** Runs every lane until it is refused or `goOn` says no. Gives each one's last status. */
export function drive(server: Server, lanes: Lane[], goOn: () => boolean): Promise<number[]> {
  return Promise.all(
    lanes.map(async (lane) => {
      let status = 200;
      while (status === 200 && goOn()) status = await lane.step(server);
      return status;
    }),
  );
}

/**
 * After a fault: each lane shows all that was acknowledged and at most the one command that was
 * not, and sending both again applies neither twice. Gives how many showed that one.
 */
export async function reconcile(server: Server, lanes: Lane[]): Promise<number> {
  const extras = await Promise.all(
    lanes.map(async (lane) => {
      lane.hangUp();
      const extra = (await lane.applied(server)) - lane.done;
      expect([0, 1]).toContain(extra);
      await lane.repeat(server);
      expect([await lane.step(server), await lane.applied(server)]).toEqual([200, lane.done]);
      return extra;
    }),
  );
  return extras.reduce((sum, extra) => sum + extra);
}
