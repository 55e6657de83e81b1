// The real binary under libfaketime, while the host's calendar is wrong, steps or leaps.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { BINARY, type Server, startServer } from "../support/server.ts";
import { expectProblem, type Player, Realm } from "./realm.ts";

const HOUR = 3600;
const DAY = 24 * HOUR;
const YEAR = 365 * DAY;
/** More real seconds than any of these tests takes. */
const SLACK = 600;

const FAKETIME = readdirSync("/usr/lib")
  .map((folder) => `/usr/lib/${folder}/faketime/libfaketimeMT.so.1`)
  .find(existsSync);

const unixNow = () => Math.floor(Date.now() / 1000);

function writeOffset(folder: string, seconds: number): void {
  writeFileSync(join(folder, "offset.new"), `${seconds < 0 ? "" : "+"}${seconds}\n`);
  renameSync(join(folder, "offset.new"), join(folder, "offset"));
}

/** Puts the server's calendar so many seconds from the true one. */
const setClock = (server: Server, seconds: number) => writeOffset(dirname(server.db), seconds);

const servers: Server[] = [];
test.afterEach(() => Promise.all(servers.splice(0).map((server) => server.stop())));

/** With `sleeps`, its uptime leaps along with its calendar, as on a machine that was suspended. */
async function start(offset: number, flags: string[] = [], sleeps = false): Promise<Realm> {
  expect(FAKETIME, "libfaketime, which `make setup` installs").toBeDefined();
  const server = await startServer(["--clock", "real", ...flags], (folder) => {
    if (!existsSync(join(folder, "offset"))) writeOffset(folder, offset);
    return [
      "env",
      `LD_PRELOAD=${FAKETIME}`,
      `FAKETIME_TIMESTAMP_FILE=${join(folder, "offset")}`,
      "FAKETIME_NO_CACHE=1",
      `FAKETIME_DONT_FAKE_MONOTONIC=${sleeps ? 0 : 1}`,
    ];
  });
  servers.push(server);
  return new Realm(server);
}

async function step(server: Server, offset: number, logged: string): Promise<void> {
  const before = server.log().length;
  setClock(server, offset);
  await expect.poll(() => server.log().slice(before)).toContain(`The host's clock stepped ${logged}`);
}

/** A command waits for the timers that are due, so this is the present. */
const gameTime = async (player: Player) => (await player.do("dev_advance", { seconds: 0 })).now;

/** A muted player and an invitation, each for an hour. Returns a check that both still hold. */
async function hourLongThings(realm: Realm): Promise<(offset: number) => Promise<void>> {
  const [judge, ilya] = [await realm.player("Dobrynya"), await realm.player("Ilya")];
  await realm.server.admin("grant", "Dobrynya");
  await judge.call("moderation_mute", { player: ilya.id, seconds: HOUR });
  await judge.call("moderation_create_invitation", { seconds: HOUR });
  return async (offset) => {
    expect(await gameTime(ilya)).toBeLessThan(SLACK);
    expectProblem(await ilya.try("chat_send", { channel: "world", text: "Hello" }), 403, "muted");
    const { invitations } = await judge.call("moderation_invitations");
    expect(invitations).toHaveLength(1);
    expect(Math.abs((invitations[0]?.expires ?? 0) - HOUR - offset - unixNow())).toBeLessThan(SLACK);
  };
}

for (const [when, offset] of [
  ["a year early", -YEAR],
  ["in 1970", 1000 - unixNow()],
] as const) {
  test(`a calendar that starts ${when} and is corrected plays nothing, nor does a restart`, async () => {
    const realm = await start(0, ["--bots", "12"]);
    const stillHold = await hourLongThings(realm);
    await realm.server.restart("SIGTERM", () => setClock(realm.server, offset));
    expect(realm.server.log()).toContain("before the realm was last served");
    await stillHold(offset);
    await step(realm.server, 0, "forward");
    await stillHold(0);
    await realm.server.restart("SIGKILL");
    await stillHold(0);
  });
}

test("a realm created in 1970 keeps its players signed in once the calendar is right", async () => {
  const realm = await start(1000 - unixNow(), ["--bots", "12"]);
  const ilya = await realm.player("Ilya");
  await step(realm.server, 0, "forward");
  await realm.server.restart();
  expect(await gameTime(ilya)).toBeLessThan(SLACK);
});

test("a calendar that is a year ahead for a moment ends nothing", async () => {
  const realm = await start(0, ["--bots", "12"]);
  const stillHold = await hourLongThings(realm);
  await step(realm.server, YEAR, "forward by 365d 0h 0m 0s");
  await stillHold(YEAR);
  await step(realm.server, 0, "back by 365d 0h 0m 0s");
  await stillHold(0);
  await realm.server.restart();
  await stillHold(0);
});

for (const [flags, hours, skipped] of [
  [[], 48, /6d (19h 59m|20h \dm)/],
  [["--catch-up", "12"], 12, /6d (22h 59m|23h \dm)/],
] as const) {
  test(`a week switched off at speed 12 counts for ${hours} game hours`, async () => {
    const realm = await start(0, ["--speed", "12", "--bots", "2", ...flags]);
    const ilya = await realm.player("Ilya");
    await realm.server.restart("SIGTERM", () => setClock(realm.server, 7 * DAY));
    const now = await gameTime(ilya);
    expect(now).toBeGreaterThanOrEqual(hours * HOUR);
    expect(now).toBeLessThan(hours * HOUR + 12 * SLACK);
    expect(realm.server.log()).toContain(`Downtime counts for at most ${hours} game hours`);
    expect(realm.server.log()).toMatch(skipped);
  });
}

test("a backup restored a year later has aged by 48 game hours", async () => {
  const realm = await start(0);
  const { server } = realm;
  const ilya = await realm.player("Ilya");
  const copy = join(dirname(server.db), "copy.db");
  execFileSync(BINARY, ["backup", copy, "--db", server.db]);
  await ilya.do("dev_advance", { seconds: 10 * DAY });
  await server.restart("SIGTERM", () => {
    execFileSync(BINARY, ["restore", copy, "--db", server.db]);
    setClock(server, YEAR);
  });
  const now = await gameTime(ilya);
  expect(now).toBeGreaterThanOrEqual(48 * HOUR);
  expect(now).toBeLessThan(48 * HOUR + SLACK);
});

test("a week's suspension counts for 48 game hours", async () => {
  const realm = await start(0, ["--speed", "12"], true);
  const ilya = await realm.player("Ilya");
  setClock(realm.server, 7 * DAY);
  await expect.poll(() => realm.server.log()).toContain("The server was suspended");
  const now = await gameTime(ilya);
  expect(now).toBeGreaterThanOrEqual(48 * HOUR);
  expect(now).toBeLessThan(48 * HOUR + 12 * SLACK);
  expect(realm.server.log()).not.toContain("stepped");
});
