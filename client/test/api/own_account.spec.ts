import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { BINARY } from "../support/server.ts";
import { expectProblem, PASSWORD, test } from "./realm.ts";

test("a change of password needs the old one and signs the other devices out", async ({ realm, ilya }) => {
  const phone = await realm.player("Ilya", "login");
  const stream = await phone.listen();
  const change = { password: PASSWORD, new_password: "меч-кладенец" };
  expectProblem(
    await ilya.ask("account/password", { ...change, password: "not this one" }),
    403,
    "wrong_password",
  );
  expectProblem(
    await ilya.ask("account/password", { ...change, new_password: "short" }),
    400,
    "bad_password",
  );
  await phone.view("city");

  await ilya.call("account_password", change);
  await stream.ended;
  await realm.server.restart("SIGKILL");
  expectProblem(await phone.look("city"), 401, "not_signed_in");
  await ilya.view("city");
  expectProblem(await realm.signIn("login", "Ilya"), 401, "wrong_credentials");
  expect((await realm.signIn("login", "Ilya", change.new_password)).status).toBe(200);
});

test("tokens are listed, and revoked singly or all but the one in use", async ({ realm, ilya }) => {
  const phone = await realm.player("Ilya", "login");
  const tablet = await realm.player("Ilya", "login");
  const stream = await phone.listen();
  const { tokens } = await ilya.call("account_tokens");
  expect(tokens.map((each) => each.current)).toEqual([true, false, false]);
  await ilya.call("account_revoke", { token: tokens[1]?.id });
  await stream.ended;
  await tablet.call("account_revoke_others");
  for (const gone of [ilya, phone]) expectProblem(await gone.look("city"), 401, "not_signed_in");
  expect((await tablet.call("account_tokens")).tokens).toHaveLength(1);
});

test("a deleted account leaves nothing, and its name can be taken again", async ({ realm, ilya }) => {
  const stream = await ilya.listen();
  await ilya.do("circle_found", { name: "Ilya's own" });
  await ilya.do("chat_send", { channel: "world", text: "Ilya was here" }, "key");
  expectProblem(await ilya.ask("account/delete", { password: "not this one" }), 403, "wrong_password");
  const reply = await ilya.ask("account/delete", { password: PASSWORD });
  expect(reply.headers.get("Set-Cookie")).toContain("Max-Age=0");
  await stream.ended;
  expectProblem(await ilya.look("city"), 401, "not_signed_in");
  expectProblem(await realm.signIn("login", "Ilya"), 401, "wrong_credentials");
  const save = execFileSync(BINARY, ["export", "-", "--db", realm.server.db], { stdio: "pipe" }).toString();
  expect(save).toContain('"receipts"');
  expect(save).not.toMatch(/Ilya|argon2|\\"message\\"|"owner":1\b/);

  const heir = await realm.player("ILYA");
  expect(heir.id).not.toBe(ilya.id);
  expectProblem(await realm.signIn("register", "Ilya"), 409, "name_taken");
  await realm.server.restart("SIGKILL");
  expect((await realm.player("Ilya", "login")).id).toBe(heir.id);
});

test("an army whose target deletes their account turns back whole, with a report", async ({
  realm,
  ilya,
}) => {
  const target = await realm.player("Solovei");
  await ilya.do("dev_advance", { seconds: 73 * 3600 });
  const { x, y } = await target.view("city");
  const { army } = await ilya.view("city");
  await ilya.do("march", { mission: "attack", x, y, troops: { infantry: 20 } });
  await target.call("account_delete", { password: PASSWORD });
  await realm.player("Solovei");
  await ilya.do("dev_advance", { seconds: 3 * 3600 });
  expect((await ilya.view("reports")).reports).toMatchObject([
    { kind: "turned_back", reason: "target_gone" },
  ]);
  expect(await ilya.view("city")).toMatchObject({ army, marches: [] });
});

test.describe("as it runs by default", () => {
  test.use({ flags: "--no-dev --clock real --rate-limit 30 --bots 12" });

  test("thirty friends behind one address sign up at once", async ({ realm }) => {
    const friends = await Promise.all(Array.from({ length: 30 }, (_, n) => realm.player(`Friend ${n}`)));
    expect(new Set(friends.map((each) => each.id)).size).toBe(30);
  });
});
