import { expect } from "@playwright/test";
import { test as base, expectProblem, PASSWORD, type Player } from "./realm.ts";

const HOUSE = { type: "house", x: 2, y: 2 };
const HELLO = { channel: "world", text: "Hello" };

const test = base.extend<{ judge: Player }>({
  judge: async ({ realm }, use) => {
    const judge = await realm.player("Vladimir");
    await realm.server.admin("grant", "vladimir");
    await use(judge);
  },
});

test("the host grants and revokes the role on a live realm, and nobody else can", async ({
  realm,
  judge,
  ilya,
}) => {
  const stream = await judge.listen();
  expect((await judge.ask("session")).body).toMatchObject({ moderator: true });
  const grant = { method: "POST", headers: judge.headers, body: JSON.stringify({ player: ilya.id }) };
  expectProblem(await realm.fetch("moderation/grant", grant), 403, "not_allowed");
  await realm.server.admin("revoke", "Vladimir");
  expectProblem(await judge.ask("moderation/log"), 403, "not_moderator");
  await expect.poll(() => stream.names).toEqual(["session_changed"]);
  await expect(realm.server.admin("ban", "Nobody")).rejects.toMatchObject({ code: 1 });
});

test("a banned leader gives way and is not ranked, until the ban is lifted", async ({ judge, ilya }) => {
  const { circle } = await ilya.do("circle_found", { name: "Druzhina" });
  await judge.do("circle_join", { circle });
  const ranked = async () => (await judge.view("rankings")).rankings.map(({ player }) => player);
  await judge.call("moderation_ban", { player: ilya.id });
  expect(await judge.view("circle")).toMatchObject({ leader: judge.id });
  expect(await ranked()).not.toContain(ilya.id);
  await judge.call("moderation_unban", { player: ilya.id });
  expect(await ranked()).toContain(ilya.id);
});

test("a ban stops tokens and streams at once, and login says why", async ({ realm, judge, ilya }) => {
  const stream = await ilya.listen();
  const reason = '<b>"Брань"</b>\n\u202e';
  await judge.call("moderation_ban", { player: ilya.id, reason });
  await stream.ended;
  await realm.server.restart("SIGKILL");
  expectProblem(await ilya.look("city"), 401, "not_signed_in");
  const session = (await ilya.ask("session")).body;
  expect(session).toMatchObject({ ban_reason: reason });
  expect(session).not.toHaveProperty("player");
  expect((await realm.fetch("session")).body).not.toHaveProperty("ban_reason");
  expect((await realm.signIn("login", "Ilya")).body).toMatchObject({ status: 403, code: "banned", reason });
  expectProblem(await realm.signIn("login", "Ilya", "not this one"), 401, "wrong_credentials");
  expect((await judge.call("moderation_players", { name: "ILYA" })).players).toEqual([
    { player: ilya.id, name: "Ilya", moderator: false, banned: true, ban_reason: reason },
  ]);
  const [entry] = (await judge.call("moderation_log")).entries;
  expect(entry).toMatchObject({ act: "ban", by: judge.id, by_name: "Vladimir", name: "Ilya", reason });
  expect(Math.abs(Number(entry?.at) - Date.now() / 1000)).toBeLessThan(600);
  expect(await realm.server.admin("log")).toContain('\tVladimir\tban\tIlya\t-\t<b>"Брань"</b>??\n');

  await judge.call("moderation_unban", { player: ilya.id });
  expectProblem(await ilya.look("city"), 401, "not_signed_in");
  const again = await (await realm.player("Ilya", "login")).listen();
  await realm.server.admin("ban", "Ilya");
  await again.ended;
});

test("moderators cannot act on moderators, and a refusal is not logged", async ({ realm, judge, ilya }) => {
  await realm.server.admin("grant", "Ilya");
  for (const { id: player } of [ilya, judge]) {
    for (const act of ["ban", "unban", "unmute", "reset_password"]) {
      expectProblem(await judge.ask(`moderation/${act}`, { player }), 403, "not_allowed");
    }
    expectProblem(await judge.ask("moderation/mute", { player, seconds: 1 }), 403, "not_allowed");
  }
  expectProblem(
    await judge.ask("moderation/remove_message", await ilya.do("chat_send", HELLO)),
    403,
    "not_allowed",
  );
  const led = await ilya.do("circle_found", { name: "Kiev" });
  expectProblem(await judge.ask("moderation/dissolve_circle", led), 403, "not_allowed");
  expectProblem(await judge.ask("moderation/rename_circle", { ...led, name: "Murom" }), 403, "not_allowed");
  expectProblem(await judge.ask("moderation/pause", { reason: "я".repeat(201) }), 400, "too_long");
  expect((await judge.call("moderation_log")).entries.map((each) => each.act)).toEqual(["grant", "grant"]);
});

test("a renamed player plays on under the new name, and the old one is free", async ({
  realm,
  judge,
  ilya,
}) => {
  const rename = (name: string) => judge.ask("moderation/rename_player", { player: ilya.id, name });
  const stream = await ilya.listen();
  await ilya.do("chat_send", HELLO);
  for (const name of ["V1adimir", "Announcement"]) expectProblem(await rename(name), 409, "name_taken");
  expectProblem(await rename("I"), 400, "bad_name");
  expect((await rename("ILYA")).status).toBe(200);
  await judge.call("moderation_rename_player", { player: ilya.id, name: " Муромец " });
  await expect.poll(() => stream.names).toContain("session_changed");
  expect((await ilya.view("city")).name).toBe("Муромец");
  expect((await judge.view("chat", { channel: "world" })).messages).toMatchObject([{ from: "Муромец" }]);
  expect((await judge.call("moderation_log")).entries[0]).toMatchObject({ name: "ILYA", text: "Муромец" });
  expect((await realm.player("муромец", "login")).id).toBe(ilya.id);
  expect((await realm.player("Ilya")).id).not.toBe(ilya.id);

  await realm.server.admin("rename", "Муромец", "Sadko");
  await realm.server.restart();
  expect((await realm.player("Sadko", "login")).id).toBe(ilya.id);
});

test("a removed player is signed out, and their town, words and name go", async ({ realm, judge, ilya }) => {
  const stream = await ilya.listen();
  await ilya.do("chat_send", HELLO);
  await ilya.do("circle_found", { name: "Kiev" });
  await judge.call("moderation_remove_player", { player: ilya.id });
  await stream.ended;
  expectProblem(await ilya.look("city"), 401, "not_signed_in");
  expectProblem(await judge.look("player", { player: ilya.id }), 404, "unknown_player");
  expect((await judge.view("chat", { channel: "world" })).messages).toEqual([]);
  await realm.player("Ilya");
  await realm.server.admin("remove", "Ilya");
  await realm.player("Ilya");
});

test("a moderator removes a blocked player's message, and their own", async ({ judge, ilya }) => {
  const spoken = [await ilya.do("chat_send", HELLO), await judge.do("chat_send", HELLO)];
  await judge.do("block", { player: ilya.id });
  for (const message of spoken) await judge.call("moderation_remove_message", message);
  expect((await ilya.view("chat", { channel: "world" })).messages).toEqual([]);
});

test("the lists of players and Circles can be paged to their ends", async ({ realm, judge, ilya }) => {
  const namesake = await realm.player("Ily");
  const page = (offset: number) => judge.call("moderation_players", { name: "ily", offset, limit: 1 });
  expect(await page(0)).toMatchObject({ more: true, players: [{ player: namesake.id }] });
  expect(await page(1)).toMatchObject({ more: false, players: [{ player: ilya.id }] });
  expect(await page(2)).toEqual({ more: false, players: [] });
  expect((await realm.server.admin("players", "", "1")).split("\n")).toHaveLength(2);
  await ilya.do("circle_found", { name: "Kiev" });
  await judge.do("circle_found", { name: "Murom" });
  expect(await judge.call("moderation_circles", { limit: 1 })).toMatchObject({ more: true });
  expect((await judge.call("moderation_circles", { offset: 1 })).circles).toHaveLength(1);
});

test("a reset password is the only way in", async ({ realm, judge, ilya }) => {
  const { password } = await judge.call("moderation_reset_password", { player: ilya.id });
  expectProblem(await ilya.look("city"), 401, "not_signed_in");
  expect((await realm.signIn("login", "Ilya")).status).toBe(401);
  expect((await realm.signIn("login", "Ilya", password)).status).toBe(200);
  const printed = await realm.server.admin("reset-password", "Ilya");
  expect((await realm.signIn("login", "Ilya", password)).status).toBe(401);
  expect((await realm.signIn("login", "Ilya", printed)).status).toBe(200);
});

test("sign-up can be closed, or left to invitations", async ({ realm, judge }) => {
  const join = (name: string, invite?: string) => realm.signIn("register", name, PASSWORD, invite);
  const { code } = (await judge.call("moderation_create_invitation", { uses: 2 })).invitation;
  await judge.call("moderation_set_sign_up", { sign_up: "closed" });
  expectProblem(await join("Sadko", code), 403, "sign_up_closed");
  await judge.call("moderation_set_sign_up", { sign_up: "invitation" });
  expect((await realm.fetch("session")).body).toMatchObject({ sign_up: "invitation" });
  expectProblem(await join("Sadko"), 403, "invitation_needed");
  expectProblem(await join("Sadko", `${code}0`), 403, "bad_invitation");
  expectProblem(await join("Vladimir", code), 409, "name_taken");
  const replies = await Promise.all(["Sadko", "Mikula", "Volga"].map((name) => join(name, code)));
  expect(replies.map((each) => each.status).sort()).toEqual([200, 200, 403]);

  const printed = /^\/\?invite=(\w+)\t/.exec(await realm.server.admin("invite"))?.[1];
  expect((await judge.call("moderation_invitations")).invitations).toMatchObject([
    { code: printed, uses_left: 1 },
  ]);
  await judge.call("moderation_revoke_invitation", { code: printed });
  expectProblem(await join("Dunai", printed), 403, "bad_invitation");
});

test.describe("with limits, at speed 12", () => {
  test.use({ flags: "--rate-limit 30 --speed 12" });

  test("a mute lasts its real seconds, and messages can be removed and announced", async ({
    judge,
    ilya,
  }) => {
    const { message } = await ilya.do("chat_send", HELLO);
    await judge.call("moderation_remove_message", { message });
    await judge.call("moderation_announce", { text: "Be civil" });
    expect((await ilya.view("chat", { channel: "world" })).messages).toMatchObject([
      { from: "", text: "Be civil" },
    ]);
    await judge.call("moderation_mute", { player: ilya.id, seconds: 60 });
    expect((await judge.call("moderation_players", { name: "ly" })).players).toMatchObject([
      { muted_until: 720 },
    ]);
    expectProblem(await ilya.try("chat_send", HELLO), 403, "muted");
    const leaving = await ilya.ask("account/delete", { password: PASSWORD });
    expectProblem(leaving, 403, "mute_stands");
    expect(leaving.body).toMatchObject({ available_at: 720 });
    await judge.call("moderation_unmute", { player: ilya.id });
    await ilya.do("chat_send", HELLO);
    expect((await judge.call("moderation_log", { before: 3 })).entries[0]).toMatchObject({
      name: "Ilya",
      text: "Hello",
    });
  });

  test("a sixth message is told how many real seconds to wait", async ({ ilya }) => {
    for (let n = 0; n < 5; n++) await ilya.do("chat_send", HELLO);
    await ilya.do("dev_advance", { seconds: 30 });
    const reply = await ilya.try("chat_send", HELLO);
    expectProblem(reply, 429, "too_often");
    expect(reply.headers.get("Retry-After")).toBe("8");
  });

  test("in a pause players look and talk, and nothing else", async ({ realm, judge, ilya }) => {
    const stream = await ilya.listen();
    const built = await ilya.do("build", HOUSE, "house");
    for (let n = 0; n < 5; n++) await ilya.do("chat_send", HELLO);
    await judge.call("moderation_pause");
    await expect.poll(() => stream.names).toContain("session_changed");
    await realm.server.restart();
    expect((await ilya.ask("session")).body).toMatchObject({ paused: true });
    expectProblem(await ilya.try("fill_jobs"), 409, "paused");
    expect(await ilya.do("build", HOUSE, "house")).toEqual(built);
    await ilya.view("city");
    const replies = await Promise.all(Array.from({ length: 20 }, () => ilya.try("chat_send", HELLO)));
    expect(new Set(replies.map((each) => each.status))).toEqual(new Set([200, 429]));
    await judge.call("moderation_resume");
    await ilya.do("fill_jobs");
  });
});
