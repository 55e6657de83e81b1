// What one player does within the limits takes nothing from the others.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer, type Socket } from "node:net";
import { expect } from "@playwright/test";
import { startServer } from "../support/server.ts";
import { expectProblem, PASSWORD, type Player, type Realm, test } from "./realm.ts";

const PAGE_BYTES = 512 * 1024;
const LONG_LETTER = "🐎".repeat(2000);

function bytesOf(realm: Realm, measure: "VmData" | "VmRSS"): number {
  const status = readFileSync(`/proc/${realm.server.pid()}/status`, "utf8");
  return 1024 * Number(new RegExp(`${measure}:\\s*(\\d+)`).exec(status)?.[1]);
}

async function fillBox(from: Player, to: Player): Promise<void> {
  const letter = { player: to.id, text: LONG_LETTER };
  await Promise.all(Array.from({ length: 200 }, () => from.do("letter_send", letter)));
}

/** Takes a reply's first line, and then reads nothing. */
async function askAndStall(player: Player, path: string, sockets: Socket[]): Promise<string> {
  const socket = connect(player.realm.server.port, "127.0.0.1");
  sockets.push(socket);
  socket.write(`GET /api/v1/${path} HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer ${player.token}\r\n\r\n`);
  await once(socket, "readable");
  return String(socket.read("HTTP/1.1 200".length)).slice(-3);
}

test("replies that one player never reads stay within a cap on memory", async ({ realm, ilya }) => {
  const hoarder = await realm.player("Koschei");
  await fillBox(ilya, hoarder);
  const before = bytesOf(realm, "VmRSS");
  execFileSync("prlimit", [`--pid=${realm.server.pid()}`, `--data=${bytesOf(realm, "VmData") + 50e6}`]);

  const sockets: Socket[] = [];
  const statuses = await Promise.all(
    Array.from({ length: 388 }, () => askAndStall(hoarder, "views/letters?limit=1000", sockets)),
  );
  expect(new Set(statuses)).toEqual(new Set(["200", "429"]));
  expect(bytesOf(realm, "VmRSS") - before).toBeLessThan(50e6);
  await ilya.do("build", { type: "house", x: 2, y: 2 });
  await ilya.view("letters");

  for (const socket of sockets) socket.destroy();
  await expect.poll(async () => (await hoarder.look("letters")).status).toBe(200);
});

test("long letters come in pages of bounded size, which reach every one", async ({ realm, ilya }) => {
  await fillBox(ilya, await realm.player("Koschei"));
  const ids = new Set<number>();
  for (let query = {}, more = true; more; ) {
    const page = await ilya.view("letters", query);
    expect(Buffer.byteLength(JSON.stringify(page.letters))).toBeLessThanOrEqual(PAGE_BYTES + 1);
    for (const { id } of page.letters) ids.add(id);
    more = page.more === true;
    query = { before: page.letters.at(-1)?.id };
  }
  expect(ids.size).toBe(200);
});

test("so do long messages", async ({ ilya }) => {
  const message = { channel: "world", text: "👩‍👩‍👧‍👧".repeat(300) };
  await Promise.all(Array.from({ length: 100 }, () => ilya.do("chat_send", message)));
  const first = await ilya.view("chat", { channel: "world" });
  expect(first.more).toBe(true);
  expect(Buffer.byteLength(JSON.stringify(first.messages))).toBeLessThanOrEqual(PAGE_BYTES + 1);
  const rest = await ilya.view("chat", { channel: "world", after: first.messages.at(-1)?.id });
  expect(rest.more).toBeUndefined();
  expect(first.messages.length + rest.messages.length).toBe(100);
});

test.describe("when all players seem to have one address", () => {
  test.use({ flags: "--rate-limit 30" });

  test("a stranger's guesses do not lock out a device that has signed in before", async ({ realm }) => {
    const deviceOf = async (name: string) =>
      (await realm.signIn("register", name)).headers.getSetCookie()[1]?.split(";")[0] ?? "";
    const [phone, strangers] = [await deviceOf("Ilya"), await deviceOf("Solovey")];
    const login = (Cookie: string) =>
      realm.fetch("login", {
        method: "POST",
        headers: { Cookie },
        body: JSON.stringify({ name: "Ilya", password: PASSWORD }),
      });
    // Too short to be hashed, these use up the address's logins; the others, its tries at the name.
    const guesses = [...Array(12).fill("not the password"), ...Array(70).fill("short")];
    const stolen = strangers.replace(/_\d+=/, "_1=");
    await Promise.all(guesses.map((guess) => realm.signIn("login", "Ilya", guess)));
    const tries = await Promise.all([...Array(12).fill(stolen), phone].map(login));
    expect(tries.pop()?.status).toBe(200);
    expect(tries.map(({ status }) => status)).toContain(429);
    await expect.poll(realm.server.log).toMatch(/Refused too many .*proxy.*X-Forwarded-For/);
  });
});

test("by default no proxy can reach the metrics", async ({ realm }) => {
  expectProblem(await realm.fetch("/metrics"), 404, "unknown_route");
});

test("the metrics can have a listener of their own", async () => {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const address = `127.0.0.1:${(probe.address() as { port: number }).port}`;
  await once(probe.close(), "close");
  const server = await startServer(["--metrics", address]);
  try {
    expect(await (await fetch(`http://${address}/metrics`)).text()).toContain("\nbogatyri_storing 1\n");
    expect((await fetch(`http://${address}/api/v1/session`)).status).toBe(404);
    expect((await fetch(`${server.url}/metrics`)).status).toBe(404);
  } finally {
    await server.stop();
  }
});
