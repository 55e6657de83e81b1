import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { transliterate } from "../../src/base/i18n/names.ts";
import { BINARY, startServer } from "../support/server.ts";
import { expectProblem, PASSWORD, Player, Realm, test } from "./realm.ts";

test("Cyrillic works, look-alikes are refused, and text stays text", async ({ realm }) => {
  for (const name of ["Добрыня", "BOB", "<b>", "=1+1", 'a"\\b']) {
    expect((await (await realm.player(name)).view("city")).name).toBe(name);
  }
  for (const name of ["добрыня", "Д\u006fбрыня", "bob", "\u0412\u041e\u0412", " BOB "]) {
    expectProblem(await realm.signIn("register", name), 409, "name_taken");
  }
  for (const name of ["BO\u200bB", "\u202eBOB", "Ян", "я".repeat(25), "a\r\nb"]) {
    expectProblem(await realm.signIn("register", name), 400, "bad_name");
  }
  expectProblem(await realm.signIn("register", "Alyosha", "seven!!"), 400, "bad_password");
  expectProblem(await realm.signIn("register", "Alyosha", "x".repeat(201)), 400, "bad_password");
});

test("of those who ask for one name at once, one gets it", async ({ realm }) => {
  const names = ["Ilya", "ILYA", "Ilya"];
  const replies = await Promise.all(names.map((name) => realm.signIn("register", name)));
  expect(replies.map((reply) => reply.status).sort()).toEqual([200, 409, 409]);
});

test.describe("with neighbours", () => {
  test.use({ flags: "--bots 1" });

  test("a neighbour's name is neither free nor an account", async ({ realm, ilya }) => {
    const { x, y } = await ilya.view("city");
    const { objects } = await ilya.view("map", { x, y, radius: 32 });
    const name = objects.find((each) => each.bot)?.name ?? "";
    expectProblem(await realm.signIn("register", name.toUpperCase()), 409, "name_taken");
    expectProblem(await realm.signIn("login", name), 401, "wrong_credentials");
  });
});

test.describe("with every given name and byname among the neighbours", () => {
  test.use({ flags: "--bots 23" });

  test("none can be taken as the English client spells it", async ({ realm, ilya }) => {
    for (let player = ilya.id + 1; player <= ilya.id + 23; player++) {
      const { name = "" } = await ilya.view("player", { player });
      expectProblem(await realm.signIn("register", transliterate(name)), 409, "name_taken");
    }
  });
});

test("no name can pass for the realm's voice", async ({ realm }) => {
  const voices = ["Announcement", "Объявление", "ANN0UNCEMENT", "📢 Объявление:", "[the host]", "Модератор"];
  for (const name of voices) expectProblem(await realm.signIn("register", name), 409, "name_taken");
  await realm.player("Announcer");
});

test("a login gives a token of its own, which a logout revokes for good", async ({ realm, ilya }) => {
  expectProblem(await realm.signIn("login", "Ilya", "not the one"), 401, "wrong_credentials");
  expectProblem(await realm.signIn("login", "Nobody"), 401, "wrong_credentials");
  const phone = await realm.player("ilya ", "login");
  const [kept, revoked] = [await ilya.listen(), await phone.listen()];
  const reply = await realm.fetch("logout", { method: "POST", headers: phone.headers });
  expect(reply.headers.get("Set-Cookie")).toContain("Max-Age=0");
  await revoked.ended;
  await ilya.do("dev_advance", { seconds: 1 });
  await expect.poll(() => kept.names).toContain("time_advanced");

  await realm.server.restart();
  expectProblem(await phone.look("city"), 401, "not_signed_in");
  expect((await realm.fetch("session", { headers: phone.headers })).body).not.toHaveProperty("player");
  await ilya.view("city");
});

test("the cookie works from the game's own page alone", async ({ realm }) => {
  const { body, headers } = await realm.signIn("register", "Ilya");
  expect(headers.get("Set-Cookie")).toMatch(/^bogatyri=.*; HttpOnly; SameSite=Strict$/);
  const fill = (more: Record<string, string>) =>
    realm.fetch("commands/fill_jobs", {
      method: "POST",
      headers: { Cookie: `a=b; bogatyri=stale; bogatyri=${body.token}`, ...more },
    });
  expect((await fill({ Origin: realm.server.url })).status).toBe(200);
  expectProblem(await fill({ Origin: "http://127.0.0.1:1" }), 403, "wrong_origin");
  expectProblem(await fill({ Origin: "null" }), 403, "wrong_origin");
  expectProblem(await fill({ "Sec-Fetch-Site": "same-site" }), 403, "wrong_origin");
  expectProblem(await fill({ Authorization: "Bearer wrong" }), 401, "not_signed_in");

  const login = (more: Record<string, string>) =>
    realm.fetch("login", {
      method: "POST",
      headers: more,
      body: JSON.stringify({ name: "Ilya", password: PASSWORD }),
    });
  expectProblem(await login({ Origin: "http://elsewhere.test" }), 403, "wrong_origin");
  expect((await login({ "X-Forwarded-Proto": "https" })).headers.get("Set-Cookie")).toMatch(/; Secure$/);
});

test("a save.json carries accounts, tokens and keys, but no secret in the clear", async ({ realm, ilya }) => {
  const house = { type: "house", x: 2, y: 2 };
  const built = await ilya.do("build", house, "first");
  const save = execFileSync(BINARY, ["export", "-", "--db", realm.server.db], { encoding: "utf8" });
  expect(save).toContain("$argon2id$");
  expect(save).not.toContain(PASSWORD);
  expect(save).not.toContain(ilya.token);

  const moved = new Realm(await startServer());
  try {
    await moved.server.restart("SIGTERM", () => {
      execFileSync(BINARY, ["import", "-", "--db", moved.server.db], { input: save });
    });
    expect(await new Player(moved, ilya.token).do("build", house, "first")).toEqual(built);
    expect(await (await moved.player("Ilya", "login")).view("city")).toEqual(await ilya.view("city"));
  } finally {
    await moved.server.stop();
  }
});
