import { expect } from "@playwright/test";
import { scanPrinted } from "../support/scan.ts";
import { expectProblem, PASSWORD, Player, type Realm, test } from "./realm.ts";

const redeem = (realm: Realm, code: string) =>
  realm.fetch<{ token: string; code: never }>("login_by_code", {
    method: "POST",
    body: JSON.stringify({ code }),
  });

const codeOf = async (player: Player) => (await player.call("account_device_code")).code;

test("a code lets one device in, however it is typed, and ends with the next or with its token", async ({
  realm,
  ilya,
}) => {
  const replaced = await codeOf(ilya);
  const code = await codeOf(ilya);
  expect(code).toMatch(/^[0-9A-Z]{4}-[0-9A-Z]{4}$/);
  for (const wrong of [replaced, "", `${code}0`, code.slice(1)])
    expectProblem(await redeem(realm, wrong), 403, "bad_device_code");
  const typed = ` ${code.toLowerCase().replace("-", " ").replaceAll("0", "o").replaceAll("1", "l")} `;
  const tablet = new Player(realm, (await redeem(realm, typed)).body.token);
  expect((await tablet.view("city")).name).toBe("Ilya");
  expectProblem(await redeem(realm, code), 403, "bad_device_code");

  const stolen = await codeOf(tablet);
  await ilya.call("account_password", { password: PASSWORD, new_password: "another one" });
  expectProblem(await redeem(realm, stolen), 403, "bad_device_code");
  const banned = await codeOf(ilya);
  await realm.server.admin("ban", "Ilya");
  expectProblem(await redeem(realm, banned), 403, "bad_device_code");
});

test.describe("with limits and an address", () => {
  const url = "https://game.example.org";
  test.use({ flags: `--rate-limit 30 --url ${url}/` });

  test("guessing at codes is soon stopped", async ({ realm }) => {
    const replies = await Promise.all(Array.from({ length: 20 }, () => redeem(realm, "0000-0000")));
    expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([403, 429]));
  });

  test("serve and an invitation print QR codes that a camera can read", async ({ realm }) => {
    await expect.poll(realm.server.printed).toContain("Ctrl+C");
    expect(scanPrinted(realm.server.printed())).toBe(url);
    const printed = await realm.server.admin("invite", "--url", url);
    expect(scanPrinted(printed)).toBe(url + printed.split("\t")[0]);
  });
});
