// Plays a small realm and keeps it in the folder KEEP. scripts/keep-realm.sh runs this.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { bogatyri, exported, fillStores, PROTECTION, send, settle } from "../api/moves.ts";
import { PASSWORD, type Player, type Realm, test } from "../api/realm.ts";

const VIEWS = [
  ...["city", "reports", "letters", "quests", "blocked", "chat?channel=world"],
  ...["bogatyrs", "journeys", "charters", "crafts", "horde", "glory", "vacation", "effects"],
];
const SHARED_VIEWS = [
  "rules",
  "season",
  "chronicle",
  "outposts",
  "rallies",
  "circles",
  "circle",
  "chat?channel=circle",
  "rankings?by=people",
  "rankings?by=bandits",
  "rankings?by=enemies",
  "map?x=24&y=24&radius=8",
  "terrain?x=24&y=24&radius=8",
];
const HOUSE = { type: "house", x: 2, y: 2 };

const balance = fileURLToPath(new URL("balance", import.meta.url));
test.use({ flags: `--bots 3 --size 48 --seed 3 --balance ${balance}` });

type Cast = Record<"ilya" | "mate" | "foe" | "novice" | "pauper", Player>;

const wait = (player: Player, seconds: number) => player.do("dev_advance", { seconds });

async function hero(realm: Realm, name: string, infantry: number): Promise<Player> {
  const player = await settle(realm, name, infantry);
  const hall = (await player.view("city")).buildings.find((each) => each.type === "town_hall");
  await player.do("dev_set_level", { building: hall?.id, level: 10 });
  for (const troop of ["archer", "cavalry", "siege"]) await player.do("dev_add_troops", { troop, count: 20 });
  return player;
}

async function foundCircles({ ilya, mate, foe, novice, pauper }: Cast): Promise<void> {
  const { circle } = await ilya.do("circle_found", { name: "Застава" });
  for (const player of [mate, pauper]) await player.do("circle_join", { circle });
  await ilya.do("circle_set_role", { player: mate.id, role: "elder" });
  await ilya.do("circle_set_open", { open: false });
  await novice.do("circle_join", { circle });
  await foe.do("circle_found", { name: "Robbers" });
  await novice.do("restart");
}

/** Leaves reports of every kind, a guest, wounded soldiers, a truce and a grudge. */
async function fight({ ilya, mate, foe }: Cast): Promise<void> {
  const [home, lair] = [await ilya.view("city"), await foe.view("city")];
  const node = await ilya.view("nearest", { kind: "node" });
  await send(ilya, "gather", node, 10);
  await send(mate, "reinforce", home, 15);
  await wait(ilya, 900);
  await send(foe, "gather", node, 5);
  await wait(ilya, 5 * 3600);
  for (const player of [ilya, mate, foe]) await fillStores(player);
  await send(ilya, "attack", await ilya.view("nearest", { kind: "camp", level: 1 }), 30);
  await send(ilya, "scout", lair, 20);
  await send(foe, "scout", home, 1);
  await send(foe, "attack", home, 10);
  await send(mate, "transport", home, 20, { stone: 50 });
  await wait(ilya, 3600);
  await mate.do("march", { mission: "attack", x: lair.x, y: lair.y, troops: { infantry: 90, siege: 5 } });
  await wait(ilya, 3600);
}

/** Leaves a season in its second act, with a raid behind each town and another on the road. */
async function beginSeason(realm: Realm, { ilya, mate, foe }: Cast): Promise<void> {
  await realm.server.admin("season", "start", "18");
  await foe.do("set_tribute", { pay: true });
  for (const type of ["smithy", "market"]) {
    await fillStores(mate);
    await mate.do("build", { type, ...(await mate.view("free_place", { type })) });
  }
  for (let hours = 0; hours < 156; hours += 12) {
    for (const player of [ilya, mate, foe]) await fillStores(player);
    await wait(ilya, 12 * 3600);
  }
}

/** Leaves a bogatyr at a scene, a charter, a craft being learned, an offer and a vacation's notice. */
async function liveTheSaga({ mate, foe, novice }: Cast): Promise<void> {
  await mate.do("bogatyr_choose", { bogatyr: "dobrynya" });
  await mate.do("journey_start", { journey: "stuck_cart", bogatyr: "dobrynya" });
  await mate.do("charter_choose", { charter: "druzhina" });
  await fillStores(mate);
  await mate.do("craft", { craft: "axes" });
  await mate.do("offer", { give: { wood: 100 }, get: { gold: 40 } });
  await mate.do("exchange", { give: "stone", get: "metal", amount: 100 });
  await foe.do("bogatyr_choose", { bogatyr: "alyosha" });
  await novice.do("vacation_start", { days: 2 });
}

/** Leaves marches of every mission and in every state. */
async function setOut({ ilya, mate, foe }: Cast): Promise<void> {
  const [home, ally, lair] = [await ilya.view("city"), await mate.view("city"), await foe.view("city")];
  await send(ilya, "gather", await ilya.view("nearest", { kind: "node" }), 10);
  await wait(ilya, 900);
  const recalled = await send(mate, "transport", home, 5, { gold: 10 });
  await wait(ilya, 30);
  await mate.do("recall", recalled);
  const camp = await ilya.view("nearest", { kind: "camp" });
  const blow = { mission: "attack", x: camp.x, y: camp.y };
  const { march } = await ilya.do("march", { ...blow, troops: { archer: 8, cavalry: 8 }, rally: 3600 });
  await mate.do("march", { ...blow, troops: { archer: 5 }, join: march });
  await send(ilya, "scout", lair, 20);
  await send(ilya, "transport", ally, 20, { wood: 100 });
  await send(mate, "reinforce", home, 5);
  await send(mate, "gather", await mate.view("nearest", { kind: "node" }), 5);
  await foe.do("dev_add_troops", { troop: "infantry", count: 12 });
  await send(foe, "attack", home, 12);
}

async function talk(realm: Realm, { ilya, mate, foe, novice, pauper }: Cast): Promise<void> {
  const report = (await ilya.view("reports")).reports[0]?.id;
  await ilya.do("chat_send", { channel: "circle", text: "Гляди", report });
  await ilya.do("chat_read", {
    channel: "world",
    ...(await foe.do("chat_send", { channel: "world", text: "Фьють! 🐎" })),
  });
  await mate.do("read_reports");
  await mate.do("letter_send", { player: ilya.id, text: "I am on my way." });
  await ilya.do("block", { player: novice.id });
  await ilya.do("circle_expel", { player: pauper.id });
  await realm.server.admin("grant", "Dobrynya");
  await mate.call("moderation_mute", { player: foe.id, seconds: 600 });
  await mate.call("moderation_ban", { player: (await realm.player("Tugarin")).id, reason: "Boasting" });
  await mate.call("moderation_announce", { text: "A feast at noon." });
  await mate.call("moderation_set_sign_up", { sign_up: "closed" });
  await mate.call("moderation_set_sign_up", { sign_up: "open" });
  await mate.call("moderation_create_invitation");
  await (await realm.player("Passer-by")).call("account_delete", { password: PASSWORD });
}

async function seenBy(player: Player, names: string[]): Promise<object> {
  const views: Record<string, unknown> = {};
  for (const name of names) {
    const { status, body } = await player.realm.fetch(`views/${name}`, { headers: player.headers });
    expect(status, name).toBe(200);
    views[name] = body;
  }
  return { token: player.token, views };
}

test("a realm with something of everything is kept", async ({ realm }) => {
  const ilya = await hero(realm, "Илья", 80);
  const mate = await hero(realm, "Dobrynya", 140);
  const foe = await hero(realm, "Solovei", 10);
  const [novice, pauper] = [await realm.player("Alyosha"), await settle(realm, "Mikula")];
  const cast = { ilya, mate, foe, novice, pauper };
  await foundCircles(cast);
  await wait(ilya, PROTECTION);
  await beginSeason(realm, cast);
  await pauper.do("set_workers", { job: "farmer", count: 0 });
  await pauper.do("dev_set_resources", { wood: 1000, stone: 1000, gold: 1000, food: 3 });
  await pauper.do("upgrade", await pauper.do("build", HOUSE));
  await pauper.do("note_leaving");
  await fight(cast);

  await fillStores(ilya);
  const reply = await ilya.do("build", HOUSE, "first house");
  await ilya.do("quest_claim", { quest: "first_house" });
  await ilya.do("build", { type: "barracks", x: 2, y: 6 });
  await ilya.do("set_garrison", { troop: "infantry", count: 5 });
  await liveTheSaga(cast);
  await setOut(cast);
  await fillStores(ilya);
  await ilya.do("upgrade", reply);
  for (const count of [3, 4]) await ilya.do("train", { troop: "infantry", count });
  await talk(realm, cast);

  const others = [foe, novice, pauper];
  const players = [
    await seenBy(ilya, [...VIEWS, ...SHARED_VIEWS, `intel?player=${foe.id}`, `player?player=${foe.id}`]),
    await seenBy(mate, [...VIEWS, "market", "offers"]),
  ];
  for (const player of others) players.push(await seenBy(player, VIEWS));
  const known = {
    made: Date.now(),
    name: "Илья",
    password: PASSWORD,
    receipt: { key: "first house", command: "build", arguments: HOUSE, reply },
    players,
  };
  const folder = process.env.KEEP ?? test.info().outputDir;
  mkdirSync(folder, { recursive: true });
  bogatyri(["backup", join(folder, "realm.db"), "--db", realm.server.db]);
  writeFileSync(join(folder, "save.json"), exported(realm.server.db));
  writeFileSync(join(folder, "known.json"), `${JSON.stringify(known)}\n`);
});
