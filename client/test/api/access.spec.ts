// Every route, tried by everyone. tests/server/test_contract.c holds the document, in turn, to the
// binary's routes, commands and views.
import { copyFileSync, rmSync } from "node:fs";
import { expect } from "@playwright/test";
import { Phone } from "../support/push-service.ts";
import { checkArguments, documentedPaths, isPost } from "./contract.ts";
import { PASSWORD, Player, type Realm, test } from "./realm.ts";

const ROLES = ["stranger", "banned", "other", "member", "elder", "leader", "moderator"] as const;
type Role = (typeof ROLES)[number];

/** A refusal's code, or "ok". */
type Outcomes = Record<Role, string>;

function outcomes(usual: string, but: Partial<Outcomes> = {}): Outcomes {
  const players = { other: usual, member: usual, elder: usual, leader: usual, moderator: usual };
  return { stranger: "not_signed_in", banned: "not_signed_in", ...players, ...but };
}

/** A push service that is never called: its one subscription asks for no topic. */
const NOWHERE = "http://127.0.0.1:9";

const ANYONE = outcomes("ok", { stranger: "ok", banned: "ok" });
const PLAYERS = outcomes("ok");
const MODERATORS = outcomes("not_moderator", { moderator: "ok" });
const owner = (code: string) => outcomes(code, { leader: "ok" });
const outsiders = (code: string) => outcomes("ok", { other: code, moderator: code });
const OFFICERS = { ...outsiders("not_in_circle"), member: "not_allowed" };
const LEADER = { ...OFFICERS, elder: "not_allowed" };
const mates = (code: string) => outcomes(code, { other: "ok", moderator: "ok" });

async function settle(realm: Realm, name: string): Promise<Player> {
  const player = await realm.player(name);
  const hall = (await player.view("city")).buildings.find((each) => each.type === "town_hall");
  await player.do("dev_set_level", { building: hall?.id, level: 3 });
  await player.do("build", { type: "barracks", x: 2, y: 6 });
  await player.do("build", { type: "market", x: 18, y: 2 });
  return player;
}

/** A Circle by approval, whose leader owns everything that has an id. */
async function stage(realm: Realm) {
  const cast = { stranger: new Player(realm, "") } as Record<Role, Player>;
  // No player may be called "moderator".
  for (const role of ROLES.slice(1))
    cast[role] = await settle(realm, role === "moderator" ? "Putyata" : role);
  const { leader, moderator } = cast;
  const novice = await settle(realm, "Novice");
  const applicant = await settle(realm, "Applicant");
  await realm.player("leader", "login");
  await leader.do("dev_advance", { seconds: 73 * 3600 });

  const { circle } = await leader.do("circle_found", { name: "Kiev" });
  for (const each of [cast.elder, cast.member, cast.banned, novice]) await each.do("circle_join", { circle });
  await leader.do("circle_set_role", { player: cast.elder.id, role: "elder" });
  await leader.do("circle_set_open", { open: false });
  await applicant.do("circle_join", { circle });
  const rival = await applicant.view("city");
  await leader.do("march", { mission: "scout", x: rival.x, y: rival.y, troops: { infantry: 10 } });
  await leader.do("dev_advance", { seconds: 6 * 3600 });
  for (const role of ROLES.slice(1)) {
    await cast[role].do("dev_set_resources", {
      wood: 1000,
      food: 1000,
      stone: 1000,
      metal: 1000,
      gold: 1000,
      crystals: 500,
    });
  }

  const report = (await leader.view("reports")).reports[0]?.id;
  const node = await leader.view("nearest", { kind: "node" });
  const { building } = await leader.do("build", { type: "house", x: 2, y: 2 });
  await leader.do("build", { type: "smithy", x: 6, y: 2 });
  const upgraded = await leader.do("build", { type: "house", x: 4, y: 2 });
  const { x, y } = await novice.view("city");
  await realm.server.admin("grant", "Putyata");
  await moderator.call("moderation_ban", { player: cast.banned.id });
  return {
    cast,
    circle,
    report,
    building,
    home: { x, y },
    novice: { player: novice.id },
    applicant: { player: applicant.id },
    rival: { x: rival.x, y: rival.y, infantry: 5 },
    order: await leader.do("upgrade", upgraded),
    march: await leader.do("march", { mission: "gather", x: node.x, y: node.y, troops: { infantry: 5 } }),
    offer: await leader.do("offer", { give: { gold: 30 }, get: { metal: 30 } }),
    letter: await leader.do("letter_send", { player: novice.id, text: "Hail" }),
    shared: await leader.do("chat_send", { channel: "circle", text: "Look", report }),
    spoken: await novice.do("chat_send", { channel: "world", text: "Hail" }),
    device: { code: (await novice.call("account_device_code")).code },
    code: (await moderator.call("moderation_create_invitation")).invitation.code,
  };
}

const ILYA = { bogatyr: "ilya" } as const;
const CART = { journey: "stuck_cart" };

/** To the first scene of the first journey. */
async function rideOut(player: Player): Promise<void> {
  await player.do("bogatyr_choose", ILYA);
  await player.do("journey_start", { ...CART, ...ILYA });
  await player.do("dev_advance", { seconds: 600 });
}

async function earnPoint(player: Player): Promise<void> {
  await rideOut(player);
  while (!(await player.view("city")).bogatyrs[0]?.points) {
    const { under_way, offers } = await player.view("journeys");
    const [ride] = under_way;
    const choice = ride?.choices?.find(({ cost }) => !cost)?.choice;
    if (ride) await player.do("journey_choose", { journey: ride.journey, choice });
    else await player.do("journey_start", { journey: offers[0]?.journey, ...ILYA });
    await player.do("dev_advance", { seconds: 600 });
  }
}

type Row = [route: string, given: object, expected: Outcomes, first?: (realm: Realm) => Promise<unknown>];

function rows(its: Awaited<ReturnType<typeof stage>>): Row[] {
  const { building, circle, novice, home } = its;
  const { leader } = its.cast;
  const store = { type: "warehouse", x: 0, y: 0 };
  const soldier = { troop: "infantry", count: 1 };
  const attack = { mission: "attack", ...home, troops: { infantry: 5 } };
  const exchange = { give: "food", get: "wood", amount: 30 };
  const aid = outsiders("not_mates");
  const outpost = { x: 0, y: 0 };
  return [
    ["/healthz", {}, ANYONE],
    ["/metrics", {}, ANYONE],
    ["session", {}, ANYONE],
    ["register", { name: "Sadko", password: PASSWORD }, ANYONE],
    ["login", { name: "Novice", password: PASSWORD }, ANYONE],
    ["login_by_code", its.device, ANYONE],
    ["logout", {}, PLAYERS],
    ["events", {}, PLAYERS],
    ["account/password", { password: PASSWORD, new_password: "another one" }, PLAYERS],
    ["account/delete", { password: PASSWORD }, PLAYERS],
    ["account/tokens", {}, PLAYERS],
    ["account/revoke", { token: 2 }, owner("unknown_token")],
    ["account/revoke_others", {}, PLAYERS],
    ["account/device_code", {}, PLAYERS],
    ["qr", { text: "Hail" }, PLAYERS],
    ["push/key", {}, ANYONE],
    ["push/subscribe", { ...new Phone(NOWHERE).subscription, topics: [] }, PLAYERS],
    ["push/unsubscribe", { endpoint: NOWHERE }, PLAYERS],

    ["moderation/players", { name: "e" }, MODERATORS],
    ["moderation/circles", { name: "k" }, MODERATORS],
    ["moderation/log", {}, MODERATORS],
    ["moderation/invitations", {}, MODERATORS],
    ["moderation/ban", novice, MODERATORS],
    ["moderation/unban", { player: its.cast.banned.id }, MODERATORS],
    ["moderation/mute", { ...novice, seconds: 60 }, MODERATORS],
    ["moderation/unmute", novice, MODERATORS],
    ["moderation/remove_message", its.spoken, MODERATORS],
    ["moderation/remove_message", its.shared, { ...MODERATORS, moderator: "unknown_message" }],
    ["moderation/rename_circle", { circle, name: "Novgorod" }, MODERATORS],
    ["moderation/dissolve_circle", { circle }, MODERATORS],
    ["moderation/rename_player", { ...novice, name: "Sadko" }, MODERATORS],
    ["moderation/remove_player", novice, MODERATORS],
    ["moderation/start_season", { days: 7 }, MODERATORS],
    [
      "moderation/next_season",
      {},
      MODERATORS,
      async (realm) => {
        await realm.server.admin("season", "start", "1");
        await its.cast.leader.do("dev_advance", { seconds: 86_400 });
      },
    ],
    ["moderation/announce", { text: "Hear" }, MODERATORS],
    ["moderation/reset_password", novice, MODERATORS],
    ["moderation/pause", {}, MODERATORS],
    ["moderation/resume", {}, MODERATORS],
    ["moderation/set_sign_up", { sign_up: "closed" }, MODERATORS],
    ["moderation/create_invitation", {}, MODERATORS],
    ["moderation/revoke_invitation", { code: its.code }, MODERATORS],

    ["commands/build", store, PLAYERS],
    ["commands/upgrade", { building }, owner("unknown_building")],
    ["commands/move", { building, x: 0, y: 0 }, owner("unknown_building")],
    ["commands/demolish", { building }, owner("unknown_building")],
    ["commands/cancel", its.order, owner("unknown_order")],
    ["commands/hurry", its.order, owner("unknown_order")],
    ["commands/set_workers", { job: "farmer", count: 1 }, PLAYERS],
    ["commands/set_tribute", { pay: true }, PLAYERS],
    ["commands/fill_jobs", {}, PLAYERS],
    ["commands/restart", {}, outcomes("ok", { leader: "marches_out" })],
    ["commands/train", soldier, PLAYERS],
    ["commands/dismiss", soldier, PLAYERS],
    ["commands/set_garrison", soldier, PLAYERS],
    ["commands/march", attack, mates("circle_mate")],
    ["commands/march", { ...attack, mission: "reinforce" }, aid],
    ["commands/march", { ...attack, mission: "transport", cargo: { wood: 1 } }, aid],
    ["commands/recall", its.march, owner("unknown_march")],
    ["commands/exchange", exchange, outcomes("no_room", { leader: "ok" })],
    ["commands/offer", { give: { food: 30 }, get: { wood: 10 } }, PLAYERS],
    ["commands/offer_take", its.offer, outcomes("ok", { leader: "own_offer" })],
    ["commands/offer_cancel", its.offer, owner("not_allowed")],
    ["commands/read_reports", { report: its.report }, owner("unknown_report")],
    ["commands/circle_found", { name: "Novgorod" }, mates("in_circle")],
    ["commands/circle_join", { circle }, mates("in_circle")],
    ["commands/circle_leave", {}, outsiders("not_in_circle")],
    ["commands/circle_admit", its.applicant, OFFICERS],
    ["commands/circle_decline", its.applicant, OFFICERS],
    ["commands/circle_expel", novice, OFFICERS],
    ["commands/circle_expel", { player: its.cast.elder.id }, LEADER],
    ["commands/circle_set_role", { ...novice, role: "elder" }, LEADER],
    ["commands/circle_set_open", { open: true }, LEADER],
    ["commands/chat_send", { channel: "world", text: "Hi" }, PLAYERS],
    ["commands/chat_send", { channel: "circle", text: "Hi" }, outsiders("not_allowed")],
    ["commands/chat_send", { channel: "world", text: "", report: its.report }, owner("unknown_report")],
    ["commands/chat_read", { channel: "world", ...its.spoken }, PLAYERS],
    ["commands/block", novice, PLAYERS],
    ["commands/unblock", novice, PLAYERS],
    ["commands/letter_send", { ...novice, text: "Hi" }, PLAYERS],
    ["commands/read_letters", its.letter, owner("unknown_letter")],
    ["commands/charter_choose", { charter: "druzhina" }, PLAYERS],
    ["commands/feast", {}, PLAYERS],
    ["commands/craft", { craft: "axes" }, owner("smithy_too_low")],
    ["commands/note_leaving", {}, PLAYERS],
    ["commands/read_absence", {}, PLAYERS],
    ["commands/vacation_start", { days: 2 }, outcomes("ok", { leader: "marches_out" })],
    [
      "commands/vacation_end",
      {},
      outcomes("no_vacation", { other: "ok" }),
      () => its.cast.other.do("vacation_start", { days: 2 }),
    ],
    ["commands/quest_claim", { quest: "first_house" }, owner("quest_not_done")],
    ["commands/bogatyr_choose", { bogatyr: "ilya" }, PLAYERS],
    [
      "commands/bogatyr_train",
      { ...ILYA, quality: "wit" },
      owner("unknown_bogatyr"),
      () => earnPoint(leader),
    ],
    [
      "commands/journey_start",
      { ...CART, ...ILYA },
      owner("unknown_bogatyr"),
      () => leader.do("bogatyr_choose", ILYA),
    ],
    ["commands/journey_choose", { ...CART, choice: "lift" }, owner("unknown_journey"), () => rideOut(leader)],
    ["commands/journey_recall", CART, owner("unknown_journey"), () => rideOut(leader)],
    ["commands/dev_advance", { seconds: 1 }, PLAYERS],
    ["commands/dev_set_resources", { wood: 1 }, PLAYERS],
    ["commands/dev_set_level", { building, level: 2 }, owner("unknown_building")],
    ["commands/dev_add_troops", soldier, PLAYERS],

    ["views/city", {}, PLAYERS],
    ["views/charters", {}, PLAYERS],
    ["views/next_feast", {}, PLAYERS],
    ["views/crafts", {}, PLAYERS],
    ["views/captives", {}, PLAYERS],
    ["views/catalog", {}, PLAYERS],
    ["views/can_build", store, PLAYERS],
    ["views/building", { building }, owner("unknown_building")],
    ["views/rules", {}, PLAYERS],
    ["views/effects", {}, PLAYERS],
    ["views/training", soldier, PLAYERS],
    ["views/map", { ...home, radius: 16 }, PLAYERS],
    ["views/terrain", { ...home, radius: 2 }, PLAYERS],
    ["views/nearest", { kind: "camp" }, PLAYERS],
    ["views/forecast", its.rival, owner("not_scouted")],
    ["views/route", its.rival, PLAYERS],
    ["views/market", {}, PLAYERS],
    ["views/offers", {}, PLAYERS],
    ["views/exchange_quote", exchange, PLAYERS],
    ["views/offer_quote", { ...exchange, asked: 10 }, PLAYERS],
    ["views/reports", {}, PLAYERS],
    ["views/player", novice, PLAYERS],
    ["views/intel", its.applicant, owner("not_scouted")],
    ["views/circles", {}, PLAYERS],
    ["views/circle", { circle }, PLAYERS],
    ["views/season", {}, PLAYERS],
    ["views/horde", {}, PLAYERS],
    ["views/chronicle", {}, PLAYERS],
    ["views/rankings", {}, PLAYERS],
    ["views/rankings", { of: "circles", by: "enemies" }, PLAYERS],
    ["views/chat", { channel: "world" }, PLAYERS],
    ["views/chat", { channel: "circle" }, outsiders("not_allowed")],
    ["views/shared_report", { channel: "circle", ...its.shared }, outsiders("not_allowed")],
    ["views/shared_report", { channel: "world", ...its.shared }, outcomes("unknown_message")],
    ["views/blocked", {}, PLAYERS],
    ["views/letters", {}, PLAYERS],
    ["views/bogatyrs", {}, PLAYERS],
    ["views/journeys", {}, PLAYERS],
    ["views/glory", {}, PLAYERS],
    ["views/quests", {}, PLAYERS],
    ["views/glance", {}, PLAYERS],
    ["views/vacation", {}, PLAYERS],
    ["views/absence", {}, PLAYERS],
    ["views/free_place", { type: "warehouse" }, PLAYERS],
    ["views/battle", { infantry: 20, archer: 1, enemy_cavalry: 10, wall: 1 }, PLAYERS],
    ["views/rallies", {}, PLAYERS],
    ["views/realm_map", {}, PLAYERS],
    ["views/kiev", {}, PLAYERS],
    ["views/outposts", {}, PLAYERS],
    [
      "views/outpost",
      outpost,
      PLAYERS,
      async (realm) => {
        await realm.server.admin("season", "start", "1");
        await its.cast.leader.do("dev_advance", { seconds: 5 * 3600 });
        const [{ x = 0, y = 0 } = {}] = (await its.cast.leader.view("outposts")).outposts;
        Object.assign(outpost, { x, y });
      },
    ],
  ];
}

const pathOf = (route: string) => (route.startsWith("/") ? route : `/api/v1/${route}`);

async function outcomeOf(player: Player, route: string, given: object): Promise<string> {
  if (route === "events") {
    const response = await fetch(player.realm.server.url + pathOf(route), { headers: player.headers });
    if (!response.ok) return (await response.json()).code;
    await response.body?.cancel();
    return "ok";
  }
  const { status, body } = await player.ask(route, given);
  if (status === 200) checkArguments(pathOf(route), given);
  return status === 200 ? "ok" : String(body.code);
}

test.use({ flags: `--metrics local --push-service ${NOWHERE}` });

test("every route lets in whom it should, and answers as the contract says", async ({ realm }) => {
  test.slow();
  const staged = await stage(realm);
  const table = rows(staged);
  const served = table.filter(([, , expected]) => Object.values(expected).includes("ok"));
  expect.soft(new Set(served.map(([route]) => pathOf(route)))).toEqual(new Set(documentedPaths));

  const { db } = realm.server;
  await realm.server.restart("SIGTERM", () => copyFileSync(db, `${db}.staged`));
  const putBack = () => {
    for (const ending of ["-wal", "-shm"]) rmSync(db + ending, { force: true });
    copyFileSync(`${db}.staged`, db);
  };
  for (const [route, given, expected, first] of table) {
    await first?.(realm);
    const found: Partial<Outcomes> = {};
    for (const role of ROLES) {
      found[role] = await outcomeOf(staged.cast[role], route, given);
      if (found[role] === "ok" && isPost(pathOf(route))) await realm.server.restart("SIGKILL", putBack);
    }
    expect.soft(found, `${route} ${JSON.stringify(given)}`).toEqual(expected);
  }
});
