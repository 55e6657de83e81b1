// The host's two acts on a season, each of which comes after a backup or not at all.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { BINARY } from "../support/server.ts";
import { test } from "./realm.ts";

const DAY = 86_400;

const inBackup = (file: string, ...words: string[]): string =>
  execFileSync(BINARY, [...words, "--db", file], { encoding: "utf8" });

test("a season is started and the next begun only after a backup", async ({ realm, ilya }) => {
  const { server } = realm;
  const folder = `${server.db}.backups`;
  await expect(server.admin("season", "next")).rejects.toThrow("has had no season");
  await expect(server.admin("season")).rejects.toThrow("next, or start DAYS");
  await expect(server.admin("season", "start", "soon")).rejects.toThrow("not a whole number");
  await expect(server.admin("season", "start", "0")).rejects.toThrow("days");

  await server.admin("season", "start", "6");
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/^before-season-/)]);
  await expect(server.admin("season", "start", "6")).rejects.toThrow("under way");
  await expect(server.admin("season", "next")).rejects.toThrow("144 game hours left");
  expect(readdirSync(folder)).toHaveLength(1);

  await ilya.do("dev_advance", { seconds: 6 * DAY });
  await ilya.do("build", { type: "house", x: 2, y: 2 });
  rmSync(folder, { recursive: true });
  writeFileSync(folder, "in the way");
  await expect(server.admin("season", "next")).rejects.toThrow("Nothing was changed");
  expect(await ilya.view("season")).toMatchObject({ number: 1, act: "over" });

  rmSync(folder);
  await server.restart("SIGTERM", () => execFileSync(BINARY, ["admin", "season", "next", "--db", server.db]));
  expect(await ilya.view("season")).toMatchObject({ number: 2, act: "peace", ends_at: 12 * DAY });
  expect((await ilya.view("city")).buildings.map(({ type }) => type)).not.toContain("house");
  const saved = `${server.db}.json`;
  inBackup(`${folder}/${readdirSync(folder)[0]}`, "export", saved);
  expect(readFileSync(saved, "utf8")).toMatch(/"type": ?"house"/);
});
