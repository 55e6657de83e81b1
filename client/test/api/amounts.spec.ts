// Every whole number of every route, spoilt in turn.
import { expect } from "@playwright/test";
import { Phone } from "../support/push-service.ts";
import { documentedPaths, isPost, numbersOf } from "./contract.ts";
import { exported } from "./moves.ts";
import { type Player, type Reply, test } from "./realm.ts";

const HOUSE = { type: "house", x: 2, y: 2 };
const ARCHER = { troop: "archer", count: 1 };
const EXCHANGE = { give: "food", get: "wood", amount: 30 };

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
  exchange: EXCHANGE,
  exchange_quote: EXCHANGE,
  offer: { give: { wood: 30 }, get: { stone: 30 } },
  offer_quote: { ...EXCHANGE, asked: 10 },
  outpost: { x: 1, y: 1 },
  subscribe: new Phone("no service").subscription,
  mute: { player: 1, seconds: 1 },
  rename_circle: { name: "Kiev" },
};

/** Members that a nested object cannot do without. */
const SOUND_WITHIN: Record<string, object> = { quiet: { zone: "UTC", from: 1, until: 2 } };

function spoil(ilya: Player, path: string, way: string[], amount: string): Promise<Reply> {
  const name = path.split("/").at(-1) ?? "";
  const nest = ([key, ...rest]: string[], value: unknown, sound?: object): unknown =>
    key === undefined ? value : { ...sound, [key]: nest(rest, value, SOUND_WITHIN[key]) };
  const spoilt = (value: unknown) => nest(way, value, SOUND[name]) as object;
  return ilya.ask(path, isPost(path) ? JSON.stringify(spoilt("@")).replace('"@"', amount) : spoilt(amount));
}

const numbers = documentedPaths.flatMap((path) => numbersOf(path).map((way) => ({ path, way })));

test("a bad amount in any number of any route is refused and changes nothing", async ({ realm, ilya }) => {
  await realm.server.admin("grant", "Ilya");
  const before = exported(realm.server.db);
  expect(numbers.length).toBeGreaterThan(50);
  for (const { path, way } of numbers) {
    for (const amount of BAD_AMOUNTS) {
      // An id may pass 2³², so that one is just unknown.
      const isId = /building|order|march|report|circle|message|letter|token|offer/.test(way.join());
      const isBound = /before|after/.test(way.join()) || path.endsWith("/chat_read");
      if ((isBound || way.includes("seed")) && amount === "4294967296") continue;
      // So may a rally's, which is looked for only at a real target.
      if (way.includes("join") && amount === "4294967296") continue;
      // A bonus may be a penalty.
      if (/bonus/.test(way.join()) && amount === "-5") continue;
      const { status, body } = await spoil(ilya, path, way, amount);
      const expected = isId && amount === "4294967296" ? /^unknown_/ : /^(out_of_range|wrong_type)$/;
      expect(body.code, `${path} ${way} ${amount}`).toMatch(expected);
      expect(status).toBe(body.code?.startsWith("unknown_") ? 404 : 400);
      if (status === 400) expect(body.detail).toMatch(new RegExp(`"${way.at(-1)}"|too big.*${amount}`));
    }
  }
  expect(exported(realm.server.db)).toBe(before);
});

/** Places, parts of a whole, and totals that may be nil. */
const ZERO_MEANS_SOMETHING = [
  / (x|y|radius|offset|after)$/,
  / quiet,/,
  /\/(set_workers|set_garrison|dev_advance|dev_set_resources|battle) /,
  /\/march cargo/,
  /\/(forecast|route) (?!infantry|join|rally)/,
  /\/(offer_quote asked|chronicle season)$/,
];

test("0 is refused with its cause, but where it means something", async ({ realm, ilya }) => {
  await realm.server.admin("grant", "Ilya");
  const isMeant = ({ path, way }: (typeof numbers)[number]) =>
    ZERO_MEANS_SOMETHING.some((pattern) => pattern.test(`${path} ${way}`));
  const before = exported(realm.server.db);
  for (const { path, way } of numbers.filter((each) => !isMeant(each))) {
    const { body } = await spoil(ilya, path, way, "0");
    expect(`${body.status} ${body.code}`, `${path} ${way}`).toMatch(
      /^400 (out_of_range|no_troops|empty_trade)$/,
    );
  }
  expect(exported(realm.server.db)).toBe(before);
  for (const { path, way } of numbers.filter(isMeant)) {
    const { status, body } = await spoil(ilya, path, way, "0");
    // Its numbers pass, and only then is its endpoint refused.
    if (path.endsWith("/subscribe")) expect(body.detail).toContain("push service");
    else expect([200, 409], `${path} ${way}`).toContain(status);
  }
});
