// The ways in which games of this kind are known to break, tried against the real server.
import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { documentedPaths, isPost, numbersOf } from "./contract.ts";
import { expectProblem, type Player, type Reply, test } from "./realm.ts";

const HOUSE = { type: "house", x: 2, y: 2 };
const ARCHER = { troop: "archer", count: 1 };

async function acceptedOf(count: number, request: () => Promise<Reply>): Promise<number> {
  const replies = await Promise.all(Array.from({ length: count }, request));
  expect(replies.filter((reply) => reply.status >= 500)).toEqual([]);
  return replies.filter((reply) => reply.status === 200).length;
}

async function marchOut(ilya: Player, mission: string, kind: string) {
  const { x, y } = await ilya.view("nearest", { kind });
  return ilya.do("march", { mission, x, y, troops: { infantry: 30 } });
}

async function advanceToArrival(ilya: Player): Promise<void> {
  const { now, marches } = await ilya.view("city");
  await ilya.do("dev_advance", { seconds: (marches[0]?.arrives_at ?? now) - now });
}

test("metal for 30 soldiers pays for one of 50 parallel orders", async ({ ilya }) => {
  await ilya.do("build", { type: "barracks", x: 2, y: 2 });
  const levy = { troop: "infantry", count: 30 };
  const { price } = await ilya.view("training", levy);
  await ilya.do("dev_set_resources", { food: 1000, gold: 1000, metal: price.metal });
  expect(await acceptedOf(50, () => ilya.try("train", levy))).toBe(1);
  const { resources, orders } = await ilya.view("city");
  expect([resources.metal.amount, resources.food.amount]).toEqual([0, 1000 - (price.food ?? 0)]);
  expect(orders).toHaveLength(1);
});

test("a keyed command has one effect, from many connections and across a restart", async ({
  realm,
  ilya,
}) => {
  expect(await acceptedOf(20, () => ilya.try("dev_add_troops", ARCHER, "archer"))).toBe(20);
  const built = await ilya.do("build", HOUSE, "house");
  const city = await ilya.view("city");
  expect(city.army.archer.free).toBe(1);
  await realm.server.restart();
  expect(await ilya.do("build", HOUSE, "house")).toEqual(built);
  expectProblem(await ilya.try("build", { ...HOUSE, x: 4 }, "house"), 400, "key_reused");
  expect(await ilya.view("city")).toEqual(city);
});

test("20 recalls in the second of arrival bring one army home once", async ({ ilya }) => {
  const stream = await ilya.listen();
  const march = await marchOut(ilya, "gather", "node");
  await advanceToArrival(ilya);
  expect(await acceptedOf(20, () => ilya.try("recall", march))).toBe(1);
  await advanceToArrival(ilya);
  const { army, marches } = await ilya.view("city");
  expect([army.infantry.free, army.infantry.marching, marches.length]).toEqual([30, 0, 0]);
  await expect.poll(() => stream.names.filter((name) => name === "march_returned")).toHaveLength(1);
});

test("an army keeps its soldiers and cargo over restarts on each leg", async ({ realm, ilya }) => {
  await marchOut(ilya, "gather", "node");
  for (const state of ["outbound", "gathering", "returning"]) {
    const city = await ilya.view("city");
    expect(city.marches[0]?.state).toBe(state);
    await realm.server.restart("SIGKILL");
    expect(await ilya.view("city")).toEqual(city);
    await advanceToArrival(ilya);
  }
  expect((await ilya.view("city")).army.infantry).toMatchObject({ free: 30, marching: 0 });
});

test("kill -9 amid commands loses none that was answered, and retries fill the rest", async ({
  realm,
  ilya,
}) => {
  const keys = Array.from({ length: 60 }, (_, index) => `archer ${index}`);
  let answered = 0;
  let restarted: Promise<void> | undefined;
  await Promise.allSettled(
    keys.map(async (key) => {
      await ilya.do("dev_add_troops", ARCHER, key);
      answered++;
      restarted ??= realm.server.restart("SIGKILL");
    }),
  );
  await restarted;
  expect(answered).toBeGreaterThan(0);
  expect((await ilya.view("city")).army.archer.free).toBeGreaterThanOrEqual(answered);
  await Promise.all(keys.map((key) => ilya.do("dev_add_troops", ARCHER, key)));
  expect((await ilya.view("city")).army.archer.free).toBe(60);
});

test("a disk with no room answers 503, and the realm comes back as last stored", async ({ realm, ilya }) => {
  const limitFiles = (size: string) =>
    execFileSync("prlimit", [`--pid=${realm.server.pid()}`, `--fsize=${size}:`]);
  const city = await ilya.view("city");
  limitFiles("1024");
  expectProblem(await ilya.try("build", HOUSE, "house"), 503, "cannot_store");
  expectProblem(await realm.fetch("/healthz"), 503, "cannot_store");
  limitFiles("unlimited");
  await expect.poll(async () => (await realm.fetch("/healthz")).status).toBe(200);
  expect(await ilya.view("city")).toEqual(city);
  await ilya.do("build", HOUSE, "house");
  await realm.server.restart("SIGKILL");
  expect((await ilya.view("city")).buildings).toHaveLength(city.buildings.length + 1);
});

const BAD_AMOUNTS = ["-5", "1.5", "4294967296", "9223372036854775808", '"7"', "null"];

/** Well-formed arguments, in which one number at a time is spoilt. */
const SOUND: Record<string, object> = {
  build: HOUSE,
  move: { building: 1, x: 0, y: 0 },
  set_workers: { job: "farmer", count: 1 },
  train: ARCHER,
  dismiss: ARCHER,
  set_garrison: ARCHER,
  march: { mission: "attack", x: 1, y: 1, troops: { infantry: 1 } },
  dev_set_level: { building: 1, level: 2 },
  dev_add_troops: ARCHER,
  can_build: HOUSE,
  training: ARCHER,
  map: { x: 1, y: 1, radius: 1 },
  terrain: { x: 1, y: 1, radius: 1 },
  nearest: { kind: "camp" },
  forecast: { x: 1, y: 1, infantry: 1 },
  route: { x: 1, y: 1, infantry: 1 },
  circle_set_role: { role: "elder" },
  chat_send: { channel: "world", text: "Hi" },
  chat_read: { channel: "world" },
  chat: { channel: "world" },
  shared_report: { channel: "world" },
  letter_send: { text: "Hi" },
  battle: { infantry: 1, enemy_infantry: 1 },
  mute: { player: 1, seconds: 1 },
};

function spoil(ilya: Player, path: string, way: string[], amount: string): Promise<Reply> {
  const name = path.split("/").at(-1) ?? "";
  const spoilt = (value: unknown) => ({
    ...SOUND[name],
    ...way.reduceRight<object>((inner, key) => ({ [key]: inner }), value as object),
  });
  return ilya.ask(path, isPost(path) ? JSON.stringify(spoilt("@")).replace('"@"', amount) : spoilt(amount));
}

test("a bad amount in any number of any route is refused and changes nothing", async ({ realm, ilya }) => {
  await realm.server.admin("grant", "Ilya");
  const city = await ilya.view("city");
  const numbers = documentedPaths.flatMap((path) => numbersOf(path).map((way) => ({ path, way })));
  expect(numbers.length).toBeGreaterThan(50);
  for (const { path, way } of numbers) {
    for (const amount of BAD_AMOUNTS) {
      const { body } = await spoil(ilya, path, way, amount);
      // An id may pass 2³², so that one is just unknown.
      const isId = /building|order|march|report|circle|message|letter|token/.test(way.join());
      const isBound = /before|after/.test(way.join()) || path.endsWith("/chat_read");
      if ((isBound || way.includes("seed")) && amount === "4294967296") continue;
      // A bonus may be a penalty.
      if (/bonus/.test(way.join()) && amount === "-5") continue;
      const expected = isId && amount === "4294967296" ? /^unknown_/ : /^(out_of_range|wrong_type)$/;
      expect(body.code, `${path} ${way} ${amount}`).toMatch(expected);
    }
  }
  expect(await ilya.view("city")).toEqual(city);
});

test("another player's building, order and march are unknown", async ({ realm, ilya }) => {
  const other = await realm.player("Alyosha");
  const order = await ilya.do("upgrade", { building: 1 });
  const march = await marchOut(ilya, "attack", "camp");
  expectProblem(await other.try("demolish", { building: 2 }), 404, "unknown_building");
  expectProblem(await other.try("cancel", order), 404, "unknown_order");
  expectProblem(await other.try("recall", march), 404, "unknown_march");
});
