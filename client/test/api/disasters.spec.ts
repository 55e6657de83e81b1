// The real binary under load, while it is killed, its disk fills or it is backed up.
import { execFile, execFileSync, spawnSync } from "node:child_process";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { BINARY, startServer } from "../support/server.ts";
import { drive, type Lane, lanesOf, populate, reconcile } from "./lane.ts";
import { bogatyri, exported } from "./moves.ts";
import { expectProblem, Realm, test } from "./realm.ts";

const LANES = 8;
const KILLS = 100;

const acknowledged = (lanes: Lane[]) => lanes.reduce((sum, lane) => sum + lane.done, 0);

/** Says yes so many times, so that no load runs for ever. */
function atMost(times: number): () => boolean {
  let left = times;
  return () => left-- > 0;
}

test.describe("with daily backups on", () => {
  test.use({ flags: "--keep-backups 1" });

  test("kill -9 under load, 100 times, loses and doubles no acknowledged command", async ({ realm }) => {
    test.slow();
    const { server } = realm;
    const lanes = await populate(server, LANES);
    let unanswered = 0;
    let stored = 0;
    for (let kill = 0; kill < KILLS; kill++) {
      const goal = acknowledged(lanes) + 1 + ((kill * 7) % 24);
      let killed: Promise<void> | undefined;
      const statuses = await drive(server, lanes, () => {
        if (killed || acknowledged(lanes) < goal) return !killed;
        // Up to half a millisecond later, to meet the commands in flight at every stage.
        killed = new Promise((resolve) => {
          setImmediate(() => {
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, (kill % 10) / 20);
            resolve(server.restart("SIGKILL"));
          });
        });
        return true;
      });
      await killed;
      expect(statuses.filter((status) => status !== 200 && status !== 0)).toEqual([]);
      unanswered += statuses.filter((status) => status === 0).length;
      stored += await reconcile(server, lanes);
    }
    console.log(`${acknowledged(lanes)} acknowledged; ${unanswered} cut off, ${stored} of them stored`);
    expect(unanswered).toBeGreaterThan(0);
    expect(bogatyri(["check", "--db", server.db])).toContain("is sound");
    expect(server.log()).toBe("");
  });

  test("a backup of a realm under load is one moment of it, and plays on", async ({ realm }) => {
    const { server } = realm;
    const lanes = await populate(server, LANES);
    const copy = `${server.db}.copy`;
    const backUp = () => promisify(execFile)(BINARY, ["backup", copy, "--db", server.db]);
    const restored = await startServer();
    try {
      const restore = () =>
        restored.restart("SIGTERM", () => bogatyri(["restore", copy, "--db", restored.db]));
      for (let round = 0; round < 3; round++) {
        await drive(server, lanes, atMost(50));
        const before = lanes.map((lane) => lane.done);
        let copying = true;
        const more = atMost(20_000);
        const load = drive(server, lanes, () => copying && more());
        await backUp();
        copying = false;
        expect(new Set(await load)).toEqual(new Set([200]));
        await restore();
        for (const [index, lane] of lanes.entries()) {
          lane.hangUp();
          const applied = await lane.applied(restored);
          expect(applied).toBeGreaterThanOrEqual(before[index] ?? Number.NaN);
          expect(applied).toBeLessThanOrEqual(lane.done);
        }
      }
      await backUp();
      await restore();
      expect(exported(restored.db)).toBe(exported(server.db));
      expect(await reconcile(restored, lanes)).toBe(0);
    } finally {
      await restored.stop();
    }
  });
});

async function outlast(realm: Realm, lanes: Lane[], fill: () => void, clear: () => void): Promise<void> {
  const { server } = realm;
  const pid = server.pid();
  for (let round = 0; round < 2; round++) {
    fill();
    expect(new Set(await drive(server, lanes, atMost(20_000)))).toEqual(new Set([503]));
    expectProblem(await realm.fetch("/healthz"), 503, "cannot_store");
    clear();
    await expect.poll(async () => (await realm.fetch("/healthz")).status).toBe(200);
    await reconcile(server, lanes);
  }
  expect(server.pid()).toBe(pid);
  expect(server.log()).toContain("can be written again");
}

test("at a limit on the size of files it answers 503, and recovers with no restart", async ({ realm }) => {
  const { server } = realm;
  const lanes = await populate(server, LANES);
  const limit = (size: number | string) =>
    execFileSync("prlimit", [`--pid=${server.pid()}`, `--fsize=${size}:`]);
  await outlast(
    realm,
    lanes,
    () => limit(Math.min(statSync(`${server.db}-wal`).size, 50_001)),
    () => limit("unlimited"),
  );
  await server.restart("SIGKILL");
  expect(await reconcile(server, lanes)).toBe(0);
});

/** Runs the rest of the words with a disk of 8 MiB on that folder, which nobody else sees. */
const onSmallDisk = (folder: string, first = "true") => [
  ...["unshare", "--map-root-user", "--mount", "sh", "-c"],
  `mount -t tmpfs -o size=8m none "$0" && ${first} && exec "$@"`,
  folder,
];

test("so it does on a disk that is really full, where the daily backup takes no room", async () => {
  const [unshare = "", ...trial] = [...onSmallDisk(tmpdir()), "true"];
  test.skip(spawnSync(unshare, trial).status !== 0, "This system does not let a user mount a tmpfs.");
  const server = await startServer(["--keep-backups", "1"], (folder) =>
    onSmallDisk(folder, `"$1" populate --cities ${LANES} --bots 0 --db "$0/realm.db" >"$0/realm.db.tokens"`),
  );
  try {
    const db = `/proc/${server.pid()}/root${server.db}`;
    const lanes = await lanesOf(server, readFileSync(`${db}.tokens`, "utf8"));
    await expect.poll(server.log).toMatch(/daily backup failed.*MiB free/);
    await outlast(
      new Realm(server),
      lanes,
      () => expect(() => writeFileSync(`${db}.filler`, Buffer.alloc(8 << 20))).toThrow(/ENOSPC/),
      () => rmSync(`${db}.filler`),
    );
    expect(server.log()).toContain("disk is full");
  } finally {
    await server.stop();
  }
});
