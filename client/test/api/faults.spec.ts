// The ways in which games of this kind are known to break, tried against the real server.
// docs/reliability.md says where the rest of them are.
import { mkdirSync, writeFileSync } from "node:fs";
import { Agent } from "node:http";
import { expect } from "@playwright/test";
import type { ViewReply } from "../../src/base/api/types.ts";
import { startServer } from "../support/server.ts";
import { ask } from "./lane.ts";
import { advanceToArrival, bogatyri, exported, fillStores, PROTECTION, send, settle } from "./moves.ts";
import { expectProblem, type Player, Realm, type Reply, test } from "./realm.ts";

const HOUSE = { type: "house", x: 2, y: 2 };
const ARCHER = { troop: "archer", count: 1 };

async function acceptedOf(count: number, request: () => Promise<Reply>): Promise<number> {
  const replies = await Promise.all(Array.from({ length: count }, request));
  expect(replies.filter((reply) => reply.status >= 500)).toEqual([]);
  return replies.filter((reply) => reply.status === 200).length;
}

async function marchOut(ilya: Player, mission: string, kind: string) {
  return send(ilya, mission, await ilya.view("nearest", { kind }), 30);
}

const sum = (counts: object = {}): number => Object.values(counts).reduce((all, count) => all + count, 0);

async function stocksOf(player: Player): Promise<Record<string, number>> {
  const { resources } = await player.view("city");
  return Object.fromEntries(Object.entries(resources).map(([name, { amount }]) => [name, amount]));
}

test("metal for 30 soldiers pays for one of 50 parallel orders", async ({ ilya }) => {
  await ilya.do("build", { type: "barracks", x: 2, y: 2 });
  const recruits = { troop: "infantry", count: 30 };
  const { price } = await ilya.view("training", recruits);
  await ilya.do("dev_set_resources", { food: 1000, gold: 1000, metal: price.metal });
  expect(await acceptedOf(50, () => ilya.try("train", recruits))).toBe(1);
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

test("so do 20 in the second that it fights, or is home, with one cargo", async ({ ilya }) => {
  const { crystals = 0 } = await stocksOf(ilya);
  const march = await marchOut(ilya, "attack", "camp");
  for (let leg = 0; leg < 2; leg++) {
    await advanceToArrival(ilya);
    expect(await acceptedOf(20, () => ilya.try("recall", march))).toBe(0);
  }
  const { reports } = await ilya.view("reports");
  expect(reports).toHaveLength(1);
  expect(reports[0]?.home?.stored).toEqual(reports[0]?.loot);
  expect((await stocksOf(ilya)).crystals).toBe(crystals + 1);
  expect((await ilya.view("city")).army.infantry.free).toBe(reports[0]?.battle?.attacker.survivors.infantry);
});

test("two upgrades, each cancelled twice in either order, leave the stocks as they were", async ({
  realm,
}) => {
  const ilya = await settle(realm, "Ilya");
  const before = await stocksOf(ilya);
  const farms = (await ilya.view("city")).buildings.filter((each) => /farm|sawmill/.test(each.type));
  for (const turns of [[0, 0, 1, 1], [1, 1, 0, 0], [0, 1, 0, 1], [1, 0, 0, 1], []]) {
    const orders: object[] = [];
    for (const { id } of farms) orders.push(await ilya.do("upgrade", { building: id }));
    expect((await stocksOf(ilya)).wood).toBeLessThan(before.wood ?? 0);
    let accepted = 0;
    for (const turn of turns) accepted += await acceptedOf(1, () => ilya.try("cancel", orders[turn]));
    const atOnce = await Promise.all(orders.map((order) => acceptedOf(5, () => ilya.try("cancel", order))));
    expect(accepted + sum(atOnce)).toBe(2);
    expect(await stocksOf(ilya)).toEqual(before);
  }
});

test("a quest claimed from several tabs, and after rebuilding, is paid once", async ({ realm }) => {
  const ilya = await settle(realm, "Ilya");
  const tab = await realm.player("Ilya", "login");
  const quest = { quest: "first_house" };
  const house = await ilya.do("build", HOUSE);
  await ilya.do("dev_set_resources", { wood: 500 });
  const claims = await Promise.all(
    [ilya, tab].map((each) => acceptedOf(10, () => each.try("quest_claim", quest))),
  );
  expect([sum(claims), (await stocksOf(ilya)).wood]).toEqual([1, 600]);
  await ilya.do("build", { ...HOUSE, x: 4 });
  await ilya.do("demolish", house);
  await ilya.do("build", HOUSE);
  await realm.server.restart("SIGKILL");
  expectProblem(await tab.try("quest_claim", quest), 409, "quest_claimed");
  expect((await stocksOf(ilya)).wood).toBe(400);
});

test("of two armies at one camp in one second, the first fights and the second finds it empty", async ({
  realm,
}) => {
  const ilya = await settle(realm, "Ilya", 30);
  const { crystals = 0 } = await stocksOf(ilya);
  const marches = [await marchOut(ilya, "attack", "camp"), await marchOut(ilya, "attack", "camp")];
  await ilya.do("dev_advance", { seconds: 600 });
  const [second, first, ...rest] = (await ilya.view("reports")).reports;
  expect([first, second, rest]).toMatchObject([
    { ...marches[0], kind: "battle" },
    { ...marches[1], kind: "turned_back", at: first?.at },
    [],
  ]);
  expect((await stocksOf(ilya)).crystals).toBe(crystals + 1);
  expect((await ilya.view("city")).army.infantry.free).toBe(60 - sum(first?.battle?.attacker.losses));
});

test("two players' armies at one city in one second fight in turn for what is left", async ({ realm }) => {
  const target = await settle(realm, "Solovei", 30);
  const raiders = [await settle(realm, "Ilya", 70), await settle(realm, "Alyosha", 70)].reverse();
  await target.do("dev_advance", { seconds: PROTECTION });
  const lair = await target.view("city");
  for (const raider of raiders) await send(raider, "attack", lair, 100);
  await target.do("dev_advance", { seconds: 899 });
  await fillStores(target);
  await target.do("dev_advance", { seconds: 1 });
  const [second, first] = (await target.view("reports")).reports;
  expect([first, second]).toMatchObject(raiders.map(({ id }) => ({ attacker: id, at: lair.now + 900 })));
  expect(second?.battle?.defender?.troops).toEqual(first?.battle?.defender?.survivors);
  const { army, resources } = await target.view("city");
  expect(army.infantry.free).toBe(sum(second?.battle?.defender?.survivors));
  expect(second?.loot?.gold).toBeGreaterThan(0);
  expect(resources.gold.amount).toBe(1000 - (first?.loot?.gold ?? 0) - (second?.loot?.gold ?? 0));
});

test("cargo for a mate who leaves the Circle turns back whole, with a report", async ({ realm }) => {
  const [ilya, mate] = [await settle(realm, "Ilya"), await settle(realm, "Dobrynya")];
  await mate.do("circle_join", await ilya.do("circle_found", { name: "Kiev" }));
  await ilya.do("dev_advance", { seconds: PROTECTION });
  for (const each of [ilya, mate]) await each.do("dev_set_resources", { gold: 500 });
  await send(ilya, "transport", await mate.view("city"), 20, { gold: 300 });
  await mate.do("circle_leave");
  await advanceToArrival(ilya);
  await advanceToArrival(ilya);
  expect((await ilya.view("reports")).reports).toMatchObject([
    { kind: "turned_back", reason: "not_mates", home: { troops: { infantry: 20 }, stored: { gold: 300 } } },
  ]);
  expect([(await stocksOf(ilya)).gold, (await stocksOf(mate)).gold]).toEqual([500, 500]);
  expect((await ilya.view("city")).army.infantry.free).toBe(30);
});

test("a timer that fails is parked and logged, and everything else goes on", async ({ realm, ilya }) => {
  const { server } = realm;
  const other = await realm.player("Alyosha");
  await marchOut(ilya, "attack", "camp");
  await other.do("dev_advance", { seconds: 30 });
  await other.do("upgrade", { building: (await other.view("city")).buildings[0]?.id });
  // With no ids left for battles, the army's arrival is a fault in the rules.
  await server.restart("SIGTERM", () => {
    const save = exported(server.db).replace(/("last_ids":\{[^}]*)/, `$1,"battle":${2 ** 48 - 1}`);
    bogatyri(["import", "-", "--db", server.db], save);
  });
  await other.do("dev_advance", { seconds: 3600 });
  expect((await other.view("city")).town_hall_level).toBe(2);
  await server.restart("SIGKILL");
  await other.do("dev_advance", { seconds: 3600 });
  for (const page of ["reports", "quests", "rankings", "catalog", "letters"] as const) await ilya.view(page);
  await ilya.view("map", { x: 128, y: 128, radius: 8 });
  await ilya.do("build", HOUSE);
  const { army, marches } = await ilya.view("city");
  expect([army.infantry.marching, marches.length]).toEqual([30, 1]);
  // Once when it fell due, and once more at the restart.
  expect(server.log().match(/failed and was undone/g)).toHaveLength(2);
  expect(bogatyri(["check", "--db", server.db])).toContain("A timer of player 1 failed and is parked");

  await ilya.do("recall", { march: marches[0]?.id });
  await advanceToArrival(ilya);
  expect((await ilya.view("city")).army.infantry.free).toBe(30);
});

test("all come home from a win with no losses and no loot, over a restart on each leg", async () => {
  const balance = test.info().outputPath("balance");
  mkdirSync(balance, { recursive: true });
  writeFileSync(`${balance}/constants.csv`, "key,value\nloot_per_bandit,0\ncrystals_per_camp_level,0\n");
  const curve = [0, 0.25, 0.5, 0.75, 1].map((ratio, index) => `${index + 1},${ratio},0,1\n`);
  writeFileSync(`${balance}/losses.csv`, `point,ratio,winner_loses,loser_loses\n${curve.join("")}`);
  const realm = new Realm(await startServer(["--balance", balance]));
  try {
    const ilya = await realm.player("Ilya");
    await marchOut(ilya, "attack", "camp");
    for (let leg = 0; leg < 2; leg++) {
      await realm.server.restart("SIGKILL");
      await advanceToArrival(ilya);
    }
    const [report] = (await ilya.view("reports")).reports;
    expect([report?.battle?.winner, sum(report?.loot)]).toEqual(["attacker", 0]);
    expect((await ilya.view("city")).army.infantry).toMatchObject({ free: 30, marching: 0 });
  } finally {
    await realm.server.stop();
  }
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

test("another player's building, order and march are unknown", async ({ realm, ilya }) => {
  const other = await realm.player("Alyosha");
  const order = await ilya.do("upgrade", { building: 1 });
  const march = await marchOut(ilya, "attack", "camp");
  expectProblem(await other.try("demolish", { building: 2 }), 404, "unknown_building");
  expectProblem(await other.try("cancel", order), 404, "unknown_order");
  expectProblem(await other.try("recall", march), 404, "unknown_march");
});

test("a protected city's coordinates and another Circle's roles are refused", async ({ realm, ilya }) => {
  const [leader, member] = [await realm.player("Dobrynya"), await realm.player("Alyosha")];
  await member.do("circle_join", await leader.do("circle_found", { name: "Kiev" }));
  await ilya.do("circle_found", { name: "Murom" });
  const { x, y } = await member.view("city");
  const before = exported(realm.server.db);
  for (const mission of ["attack", "scout"]) {
    expectProblem(await ilya.try("march", { mission, x, y, troops: { infantry: 30 } }), 409, "protected");
  }
  for (const role of ["elder", "leader"]) {
    expectProblem(await ilya.try("circle_set_role", { player: member.id, role }), 404, "unknown_member");
  }
  expectProblem(await ilya.try("circle_expel", { player: member.id }), 404, "unknown_member");
  expect(exported(realm.server.db)).toBe(before);
});

test("10,000 seeded battles fall inside their forecast, and win as often as it says", async ({
  realm,
  ilya,
}) => {
  const battles = 10_000;
  const sides = {
    infantry: 66,
    archer: 33,
    cavalry: 11,
    enemy_infantry: 60,
    enemy_archer: 30,
    enemy_cavalry: 10,
    wall: 1,
  };
  const { forecast } = await ilya.view("battle", sides);
  expect(forecast.win_chance * (1 - forecast.win_chance)).toBeGreaterThan(0.05);
  const agent = new Agent({ keepAlive: true, maxSockets: 4 });
  const query = Object.entries(sides).map((pair) => pair.join("="));
  const url = `${realm.server.url}/api/v1/views/battle?${query.join("&")}`;
  const outside = (losses: Record<string, number | undefined>, bounds: typeof forecast.losses) =>
    Object.entries(bounds).some(
      ([troop, { min, max }]) => (losses[troop] ?? 0) < min || (losses[troop] ?? 0) > max,
    );
  const fought = await Promise.all(
    Array.from({ length: battles }, (_, seed) =>
      ask<ViewReply<"battle">>(agent, `${url}&seed=${seed}`, ilya.headers),
    ),
  );
  agent.destroy();
  expect(
    fought.filter(
      ({ body }) =>
        outside(body.attacker.losses, forecast.losses) ||
        outside(body.defender.losses, forecast.enemy_losses),
    ),
  ).toEqual([]);
  const wins = fought.filter(({ body }) => body.winner === "attacker").length;
  // Three standard deviations at the most.
  expect(Math.abs(wins / battles - forecast.win_chance)).toBeLessThan(0.015);
});

test("the host's lists and the moderators' log keep people's text as text", async ({ realm, ilya }) => {
  const names = ["<b>", "=1+1", "%s%n"];
  await realm.server.admin("grant", "Ilya");
  for (const name of names) {
    const player = await realm.player(name);
    await player.do("chat_send", { channel: "world", text: `${name}\n\u202e2\tfake` });
    await ilya.call("moderation_mute", { player: player.id, seconds: 60, reason: name });
  }
  const rows = async (act: string) =>
    (await realm.server.admin(act)).split("\n").map((row) => row.split("\t"));
  const [chat, log] = await Promise.all([rows("chat"), rows("log")]);
  expect(chat).toEqual(names.map((name, n) => [`${n + 1}`, name, `${name}??2?fake`]));
  expect(log.slice(0, 3).map((row) => [row[4], row.at(-1)])).toEqual(
    names.map((name) => [name, name]).reverse(),
  );
});

test("a host that changes its time zone moves no timer", async () => {
  const zones = ["WEST12", "EAST-12", "WEST12"];
  const realm = new Realm(await startServer(["--clock", "real"], () => ["env", `TZ=${zones.shift()}`]));
  try {
    const started = performance.now();
    const ilya = await realm.player("Ilya");
    await marchOut(ilya, "gather", "node");
    await advanceToArrival(ilya);
    const before = await ilya.view("city");
    while (zones.length > 0) {
      await realm.server.restart();
      const { now, marches } = await ilya.view("city");
      expect(marches[0]?.arrives_at).toBe(before.marches[0]?.arrives_at);
      expect(now).toBeGreaterThanOrEqual(before.now);
      expect(now).toBeLessThanOrEqual(before.now + (performance.now() - started) / 1000 + 1);
    }
  } finally {
    await realm.server.stop();
  }
});
