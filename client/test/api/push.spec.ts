// The real server, and a stand-in push service. tests/server/test_push.c has the failing disk.
import { createPublicKey, verify } from "node:crypto";
import { expect } from "@playwright/test";
import { Phone, type PushService, startPushService } from "../support/push-service.ts";
import { startServer } from "../support/server.ts";
import { test as base, expectProblem, type Player, Realm } from "./realm.ts";

const HOUR = 3600;

const test = base.extend<{ service: PushService; second: PushService; foe: Player }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  service: async ({}, use) => {
    const service = await startPushService();
    await use(service);
    service.stop();
  },
  // biome-ignore lint/correctness/noEmptyPattern: likewise
  second: async ({}, use) => {
    const service = await startPushService();
    await use(service);
    service.stop();
  },
  realm: async ({ flags, service, second }, use) => {
    const added = ["--metrics", "local", "--push-service", `${service.origin},${second.origin}`];
    const server = await startServer([...added, ...flags.split(" ").filter(Boolean)]);
    await use(new Realm(server));
    await server.stop();
  },
  foe: async ({ realm }, use) => use(await realm.player("Tugarin")),
});

async function subscribe(player: Player, phone: Phone, wishes: object = {}): Promise<Phone> {
  const reply = await player.ask("push/subscribe", {
    ...phone.subscription,
    expirationTime: null,
    ...wishes,
  });
  expect(reply.status, reply.body.detail).toBe(200);
  return phone;
}

const write = (from: Player, to: Player) => from.do("letter_send", { player: to.id, text: "A secret" });

async function metric(realm: Realm, name: string): Promise<number> {
  const { body } = await realm.fetch<string>("/metrics");
  return Number(new RegExp(`^bogatyri_${name} (\\d+)$`, "m").exec(body)?.[1]);
}

/** Whatever has not come by now never will. */
const settled = (realm: Realm) => expect.poll(() => metric(realm, "pushes_waiting")).toBe(0);

async function march(from: Player, mission: string, to: Player): Promise<number> {
  const { x, y } = await to.view("city");
  const { march } = await from.do("march", { mission, x, y, troops: { infantry: 1 } });
  const city = await from.view("city");
  return (city.marches.find(({ id }) => id === march)?.arrives_at ?? 0) - city.now;
}

async function its(player: Player, type: string): Promise<{ building?: number }> {
  return { building: (await player.view("city")).buildings.find((each) => each.type === type)?.id };
}

async function endProtection(...players: Player[]): Promise<void> {
  await players[0]?.do("dev_advance", { seconds: 73 * HOUR });
  for (const each of players) await each.do("dev_set_level", { ...(await its(each, "town_hall")), level: 3 });
}

test("an attack reaches two devices, each in its language, signed by the realm's lasting key", async ({
  realm,
  service,
  ilya,
  foe,
}) => {
  await endProtection(ilya, foe);
  const { key } = (await realm.fetch<{ key: string }>("push/key")).body;
  const topics = ["attack"];
  const english = await subscribe(ilya, service.phone(), { topics });
  const russian = await subscribe(await realm.player("Ilya", "login"), service.phone(), {
    topics,
    language: "ru",
  });
  await realm.server.restart("SIGKILL");
  expect(await ilya.call("push_key")).toEqual({ key });

  await march(foe, "scout", ilya);
  const seconds = await march(foe, "attack", ilya);
  await settled(realm);
  const minutes = Math.floor(seconds / 60);
  expect(english.bodies()).toEqual([`Tugarin is marching on your town, and arrives in ${minutes} min.`]);
  expect(russian.bodies()).toEqual([`Tugarin идёт на ваш город и будет у стен через ${minutes} мин.`]);
  const [push] = english.pushes;
  const site = `https://127.0.0.1:${realm.server.port}`;
  expect(JSON.parse(push?.text ?? "")).toMatchObject({ web_push: 8030, notification: { navigate: site } });
  expect(push?.headers).toMatchObject({
    ttl: `${seconds}`,
    urgency: "high",
    "content-encoding": "aes128gcm",
  });
  expect(push?.headers.topic).toMatch(/^([a-z\d]{4}){1,8}$/);
  expect(russian.pushes[0]?.headers.authorization).toBe(push?.headers.authorization);

  const [, signed = "", claims = "", signature = "", given] =
    /^vapid t=([\w-]+\.([\w-]+))\.([\w-]+), k=(.+)$/.exec(push?.headers.authorization ?? "") ?? [];
  expect(given).toBe(key);
  const bytes = (text: string) => Buffer.from(text, "base64url");
  const [x, y] = [1, 33].map((at) => bytes(key).toString("base64url", at, at + 32));
  const signer = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  expect(
    verify("sha256", Buffer.from(signed), { key: signer, dsaEncoding: "ieee-p1363" }, bytes(signature)),
  ).toBe(true);
  const { exp, ...named } = JSON.parse(bytes(claims).toString());
  expect(named).toEqual({ aud: service.origin, sub: site });
  expect(Math.round((exp - Date.now() / 1000) / HOUR)).toBe(12);
});

test("a letter, an empty queue, a scene, a rally, a homecoming and a raid are each told once", async ({
  realm,
  service,
  ilya,
  foe,
}) => {
  await endProtection(ilya, foe);
  const topics = ["letter", "queue", "scene", "rally", "home", "raid"];
  const phone = await subscribe(ilya, service.phone(), { topics });
  const other = await subscribe(foe, service.phone(), { topics: ["letter", "rally"] });
  const stream = await ilya.listen();
  async function told(): Promise<string[]> {
    await settled(realm);
    const titles = phone.titles();
    phone.pushes.length = 0;
    return titles;
  }
  const pass = (hours: number) => ilya.do("dev_advance", { seconds: hours * HOUR });

  await write(foe, ilya);
  await settled(realm);
  expect(phone.bodies()).toEqual(["Tugarin has written to you."]);
  expect(phone.pushes[0]?.text).not.toContain("secret");
  expect(await told()).toEqual(["A letter has come"]);

  await ilya.do("dev_set_resources", { wood: 1000, stone: 1000, food: 1000 });
  await ilya.do("cancel", await ilya.do("upgrade", await its(ilya, "farm")));
  for (const type of ["farm", "sawmill"]) await ilya.do("upgrade", await its(ilya, type));
  await pass(2);
  expect(await told()).toEqual(["The builders are idle"]);
  expect(stream.events.filter(({ idle }) => idle)).toHaveLength(1);

  await ilya.do("bogatyr_choose", { bogatyr: "ilya" });
  const [offer] = (await ilya.view("journeys")).offers;
  await ilya.do("journey_start", { journey: offer?.journey, bogatyr: "ilya" });
  await pass(6);
  expect(await told()).toEqual(["Your bogatyr awaits your word"]);

  await ilya.do("circle_join", await foe.do("circle_found", { name: "Kiev" }));
  const { x, y } = await foe.view("nearest", { kind: "camp", level: 1 });
  await foe.do("march", { mission: "attack", x, y, troops: { infantry: 1 }, rally: 2 * HOUR });
  expect(await told()).toEqual(["A rally is called"]);
  expect(other.titles()).toEqual([]);

  await ilya.do("dev_add_troops", { troop: "infantry", count: 50 });
  const camp = await ilya.view("nearest", { kind: "camp", level: 1 });
  await ilya.do("march", { mission: "attack", x: camp.x, y: camp.y, troops: { infantry: 50 } });
  await pass(6);
  expect(await told()).toEqual(["Your army is home"]);

  await realm.server.admin("season", "start", "42");
  while (!(await ilya.view("city")).incoming.length) await pass(12);
  expect(await told()).toEqual(["The Horde is coming!"]);
});

test("a famine is told two hours ahead, once, and again only after it was put off", async ({
  realm,
  service,
  ilya,
}) => {
  const phone = await subscribe(ilya, service.phone());
  await ilya.do("set_workers", { job: "farmer", count: 0 });
  async function comeWithin(seconds: number): Promise<void> {
    const { now, population } = await ilya.view("city");
    await ilya.do("dev_advance", { seconds: (population.famine_at ?? 0) - now - seconds });
  }
  /** A newer town is visited after Ilya's, so its own warning shows that a round has passed. */
  async function passRound(name: string): Promise<void> {
    const pauper = await realm.player(name);
    await pauper.do("set_workers", { job: "farmer", count: 0 });
    await pauper.do("dev_set_resources", { food: 0 });
    await expect.poll((await subscribe(pauper, service.phone())).titles).toEqual(["Your town is starving"]);
    await settled(realm);
  }
  await comeWithin(3 * HOUR);
  await passRound("Sadko");
  expect(phone.titles()).toEqual([]);

  await comeWithin(1.5 * HOUR);
  await expect.poll(phone.bodies).toEqual(["Your town's food runs out in 1 h 30 min."]);
  await realm.server.restart();
  await passRound("Mikula");
  await ilya.do("dev_set_resources", { food: 1000 });
  await passRound("Volga");
  await comeWithin(HOUR);
  await expect.poll(phone.bodies).toEqual([expect.anything(), "Your town's food runs out in 1 h."]);
});

test("switches and quiet hours hold for each device alone", async ({ realm, service, ilya, foe }) => {
  // Nepal is 5:45 ahead all year.
  const minute = Math.floor(Date.now() / 60_000) + 345;
  const hours = (from: number, until: number) => ({
    zone: "Asia/Kathmandu",
    from: (minute + from) % 1440,
    until: (minute + until) % 1440,
  });
  const phones = [
    await subscribe(ilya, service.phone(), { topics: [] }),
    await subscribe(ilya, service.phone(), { quiet: hours(-5, 20) }),
    await subscribe(ilya, service.phone(), { quiet: hours(20, -5) }),
    await subscribe(ilya, service.phone(), { quiet: { ...hours(-5, 20), except: ["letter"] } }),
    await subscribe(ilya, await subscribe(ilya, service.phone(), { topics: ["attack"] })),
  ];
  await write(foe, ilya);
  await settled(realm);
  expect(phones.map(({ pushes }) => pushes.length)).toEqual([0, 0, 1, 1, 1]);
});

test("404 and 410 end a subscription, 413 and a redirect only that message, and 429 is waited out", async ({
  realm,
  service,
  second,
  ilya,
  foe,
}) => {
  const elsewhere = second.phone();
  const headers = { Location: elsewhere.subscription.endpoint };
  const phones: Phone[] = [];
  for (const status of [404, 410, 413, 307]) {
    const phone = await subscribe(ilya, service.phone());
    phone.answers.push((reply) => reply.writeHead(status, headers).end());
    phones.push(phone);
  }
  const busy = await subscribe(ilya, service.phone());
  busy.answers.push((reply) => reply.writeHead(429, { "Retry-After": "3" }).end());
  await write(foe, ilya);
  await expect.poll(() => busy.pushes.length, { timeout: 20_000 }).toBe(2);
  expect((busy.pushes[1]?.at ?? 0) - (busy.pushes[0]?.at ?? 0)).toBeGreaterThan(2900);
  await write(foe, ilya);
  await settled(realm);
  expect([...phones, busy, elsewhere].map(({ pushes }) => pushes.length)).toEqual([1, 1, 2, 2, 3, 0]);
  expect(await metric(realm, "pushes_lost_total")).toBe(2);
  expect(realm.server.log()).toMatch(`${service.origin} answered a notification with`);
});

test("a service that hangs delays neither play, nor another service, nor a stop", async ({
  realm,
  service,
  second,
  ilya,
  foe,
}) => {
  const stuck = Array.from({ length: 14 }, () => service.phone());
  for (const phone of stuck) (await subscribe(ilya, phone)).answers.push(() => {});
  const phone = await subscribe(ilya, second.phone());
  for (let letters = 1; letters <= 3; letters++) {
    await write(foe, ilya);
    await expect.poll(() => phone.pushes.length).toBe(letters);
  }
  // Four hang, and behind them each device has one message, not three.
  await expect.poll(() => stuck.flatMap(({ pushes }) => pushes).length).toBe(4);
  await expect.poll(() => metric(realm, "pushes_waiting")).toBe(4 + 14);
  await realm.server.restart();
});

test("nothing follows a sign-out, a ban or a change of hands, not even what was waiting", async ({
  realm,
  service,
  ilya,
  foe,
}) => {
  const leaver = await realm.player("Ilya", "login");
  const [kept, left, lent, dropped] = [service.phone(), service.phone(), service.phone(), service.phone()];
  const releases: (() => void)[] = [];
  for (const phone of [kept, left, lent, dropped]) {
    await subscribe(phone === left ? leaver : ilya, phone);
    phone.answers.push((reply) => releases.push(() => reply.writeHead(201).end()));
  }
  await write(foe, ilya);
  await expect.poll(() => releases.length).toBe(4);
  await write(foe, ilya);
  await leaver.ask("logout");
  await subscribe(foe, lent);
  await ilya.call("push_unsubscribe", { endpoint: dropped.subscription.endpoint });
  await foe.call("push_unsubscribe", { endpoint: kept.subscription.endpoint });
  for (const release of releases) release();
  await settled(realm);
  expect([kept, left, lent, dropped].map(({ pushes }) => pushes.length)).toEqual([2, 1, 1, 1]);

  await ilya.do("dev_set_level", { ...(await its(ilya, "town_hall")), level: 3 });
  await ilya.do("upgrade", await its(ilya, "farm"));
  await realm.server.admin("ban", "Ilya");
  await foe.do("dev_advance", { seconds: HOUR });
  await realm.server.admin("unban", "Ilya");
  await write(foe, ilya);
  await settled(realm);
  expect(kept.pushes).toHaveLength(2);
});

test("a wrong endpoint, key or time zone is refused by name", async ({ realm, service, ilya }) => {
  const { subscription } = service.phone();
  const { keys } = subscription;
  const offCurve = Buffer.alloc(65, 4).toString("base64url");
  const own = `127.0.0.1:${realm.server.port}`;
  const wrongs: [object, string, string][] = [
    [new Phone(`http://${own}/healthz`).subscription, "out_of_range", "push service"],
    [{ endpoint: `${service.origin}@${own}/` }, "out_of_range", "push service"],
    [{ endpoint: `${service.origin}/0\r\nHost: a` }, "out_of_range", "push service"],
    [{ keys: { ...keys, p256dh: offCurve } }, "malformed", "keys.p256dh"],
    [{ keys: { ...keys, auth: "AAAA" } }, "malformed", "keys.auth"],
    [{ quiet: { zone: "Lukomorye", from: 0, until: 60 } }, "out_of_range", "quiet.zone"],
  ];
  for (const [wrong, code, cause] of wrongs) {
    const reply = await ilya.ask("push/subscribe", { ...subscription, ...wrong });
    expectProblem(reply, 400, code);
    expect(reply.body.detail).toContain(cause);
  }
});
