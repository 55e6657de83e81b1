// Plays a small realm and keeps it in the folder KEEP. scripts/keep-realm.sh runs this.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { advanceToArrival, bogatyri, exported, fillStores, PROTECTION, send, settle } from "../api/moves.ts";
import { PASSWORD, test } from "../api/realm.ts";

const VIEWS = ["city", "reports", "letters", "quests", "blocked", "circle?circle=1", "chat?channel=world"];

test.use({ flags: "--bots 2 --size 48 --seed 3" });

test("a realm with something of everything is kept", async ({ realm }) => {
  const ilya = await settle(realm, "Илья", 40);
  const mate = await settle(realm, "Dobrynya", 40);
  const foe = await settle(realm, "Solovei", 20);
  const novice = await realm.player("Alyosha");
  const { circle } = await ilya.do("circle_found", { name: "Застава" });
  await mate.do("circle_join", { circle });
  await ilya.do("circle_set_role", { player: mate.id, role: "elder" });
  await ilya.do("circle_set_open", { open: false });
  await novice.do("circle_join", { circle });
  await novice.do("restart");
  await ilya.do("dev_advance", { seconds: PROTECTION });

  const [home, lair] = [await ilya.view("city"), await foe.view("city")];
  await send(ilya, "attack", await ilya.view("nearest", { kind: "camp", level: 1 }), 30);
  await send(ilya, "scout", lair, 20);
  await send(mate, "reinforce", home, 15);
  await send(foe, "attack", home, 10);
  await ilya.do("dev_advance", { seconds: 3600 });

  await fillStores(ilya);
  const house = { type: "house", x: 2, y: 2 };
  const reply = await ilya.do("build", house, "first house");
  await ilya.do("quest_claim", { quest: "first_house" });
  await ilya.do("build", { type: "barracks", x: 2, y: 6 });
  await ilya.do("set_garrison", { troop: "infantry", count: 5 });
  await send(ilya, "gather", await ilya.view("nearest", { kind: "node" }), 10);
  await advanceToArrival(ilya);
  await send(ilya, "attack", lair, 20);
  await fillStores(mate);
  await send(mate, "transport", home, 20, { wood: 100 });
  await fillStores(ilya);
  await ilya.do("upgrade", reply);
  for (const count of [3, 4]) await ilya.do("train", { troop: "infantry", count });

  const report = (await ilya.view("reports")).reports[0]?.id;
  await ilya.do("chat_send", { channel: "circle", text: "Гляди", report });
  await ilya.do("chat_read", {
    channel: "world",
    ...(await foe.do("chat_send", { channel: "world", text: "Фьють! 🐎" })),
  });
  await mate.do("letter_send", { player: ilya.id, text: "I am on my way." });
  await ilya.do("block", { player: novice.id });
  await realm.server.admin("grant", "Dobrynya");
  await mate.call("moderation_mute", { player: foe.id, seconds: 600 });
  await mate.call("moderation_create_invitation");

  const { marches, orders } = await ilya.view("city");
  expect([marches.map((each) => each.state), orders.length]).toEqual([["gathering", "outbound"], 3]);
  const views: Record<string, unknown> = {};
  for (const view of VIEWS) {
    const { status, body } = await realm.fetch(`views/${view}`, { headers: ilya.headers });
    expect(status, view).toBe(200);
    views[view] = body;
  }
  const known = {
    made: Date.now(),
    name: "Илья",
    password: PASSWORD,
    token: ilya.token,
    receipt: { key: "first house", command: "build", arguments: house, reply },
    views,
  };
  const folder = process.env.KEEP ?? test.info().outputDir;
  mkdirSync(folder, { recursive: true });
  bogatyri(["backup", join(folder, "realm.db"), "--db", realm.server.db]);
  writeFileSync(join(folder, "save.json"), exported(realm.server.db));
  writeFileSync(join(folder, "known.json"), `${JSON.stringify(known)}\n`);
});
