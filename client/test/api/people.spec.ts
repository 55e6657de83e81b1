// What passes between players, and what must not.
import { expect } from "@playwright/test";
import { expectProblem, type Player, type Realm, test } from "./realm.ts";

const NAMES = ["<b>&amp;</b>", `"O'Neil" \\`, "=1+1", "🐎 Сивка", "علي رضا", "%s%n'; --"];
const TEXTS = [
  ...NAMES,
  "\u202eright\u202c \u200f\u2066",
  "👩‍👩‍👧🇷🇸",
  "a\n\nevent: game_reset\ndata: {}\u2028b",
];

test("markup, quotes, emoji and direction marks come out as the same text", async ({ realm, ilya }) => {
  for (const name of NAMES) {
    const player = await realm.player(name);
    const { circle } = await player.do("circle_found", { name });
    await player.do("chat_send", { channel: "world", text: name });
    expect(await ilya.view("player", { player: player.id })).toMatchObject({ name, circle_name: name });
    expect(await ilya.view("circle", { circle })).toMatchObject({ name, members: [{ name }] });
  }
  const reader = await realm.player("Reader");
  for (const text of TEXTS) {
    await ilya.do("chat_send", { channel: "world", text });
    await ilya.do("letter_send", { player: reader.id, text });
  }
  await realm.server.restart();
  expect((await reader.view("chat", { channel: "world" })).messages).toMatchObject([
    ...NAMES.map((name) => ({ from: name, text: name })),
    ...TEXTS.map((text) => ({ from: "Ilya", text })),
  ]);
  expect((await reader.view("letters")).letters.map((each) => each.text).reverse()).toEqual(TEXTS);
  expectProblem(await reader.try("circle_found", { name: "Ki\u202eev" }), 400, "bad_name");
});

test("the world's chat is pushed at most once a second, and its last message always", async ({ ilya }) => {
  const stream = await ilya.listen();
  const started = performance.now();
  for (let n = 0; n < 30; n++) await ilya.do("chat_send", { channel: "world", text: `${n}` });
  await expect.poll(() => stream.events.at(-1)).toMatchObject({ name: "chat_message", message: 30 });
  expect(stream.events.length).toBeLessThanOrEqual(1 + Math.ceil((performance.now() - started) / 1000));
});

/** With a number of archers that nothing else in the test equals. */
async function lord(realm: Realm, name: string, archers: number): Promise<Player> {
  const player = await realm.player(name);
  const hall = (await player.view("city")).buildings.find((each) => each.type === "town_hall");
  await player.do("dev_set_level", { building: hall?.id, level: 3 });
  await player.do("dev_add_troops", { troop: "archer", count: archers });
  return player;
}

test("no push or view tells of a Circle's chat, or of troops never scouted", async ({ realm }) => {
  const host = await lord(realm, "Host", 7717);
  const mate = await lord(realm, "Mate", 3313);
  const foe = await lord(realm, "Foe", 9931);
  const bystander = await realm.player("Bystander");
  await host.do("dev_advance", { seconds: 73 * 3600 });
  const streams = await Promise.all([host, mate, foe, bystander].map((each) => each.listen()));
  const heard = (by: number) => JSON.stringify(streams[by]?.events);
  const { x, y } = await host.view("city");
  const send = async (player: Player, mission: string, archer: number, cargo?: object) => {
    await player.do("march", { mission, x, y, troops: { archer }, cargo });
    const city = await host.view("city");
    await host.do("dev_advance", { seconds: 3 * 3600 });
    await expect
      .poll(() => streams.map((each) => each.events.at(-1)?.at))
      .toEqual(Array(4).fill(city.now + 3 * 3600));
    return city;
  };

  await mate.do("circle_join", await host.do("circle_found", { name: "Kiev" }));
  await host.do("chat_send", { channel: "circle", text: "Secret" });
  await host.do("letter_send", { player: mate.id, text: "Secret" });
  await send(mate, "transport", 10, { wood: 10 });
  await send(mate, "reinforce", 1201);
  await send(foe, "scout", 1);
  await send(foe, "attack", 1);
  const seen = [
    await foe.view("reports"),
    await foe.view("map", { x, y, radius: 1 }),
    await foe.view("player", { player: host.id }),
    await foe.view("rankings", { by: "enemies" }),
  ];
  expect(heard(2) + JSON.stringify(seen)).not.toMatch(/\b(7717|1201|8918)\b|"archer":\d\d/);
  expect(heard(2)).not.toMatch(/chat_|letter_|circle_/);
  expect(streams[1]?.names).toEqual(
    expect.arrayContaining(["chat_message", "letter_filed", "battle_fought"]),
  );

  await send(foe, "scout", 2003);
  expect(heard(2)).toMatch(/"archer":89\d\d/);
  expect((await foe.view("intel", { player: host.id })).troops.archer).toBeGreaterThan(7717);
  const before = heard(0);
  const warned = await send(foe, "attack", 9001);
  expect(warned.incoming).toMatchObject([{ from: "Foe", mission: "attack" }]);
  const untilBattle = heard(0).slice(before.length).split("battle_id")[0];
  expect(untilBattle).toContain("visitors_changed");
  expect(JSON.stringify(warned) + untilBattle).not.toMatch(/\b9001\b/);
  for (const each of [host, mate, foe]) {
    expect((await each.view("reports")).reports[0]).toMatchObject({ kind: "battle" });
    await each.view("city");
  }
  expect(new Set(streams[3]?.names)).toEqual(new Set(["time_advanced"]));
});
