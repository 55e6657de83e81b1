// Steps of play that several tests share.
import { execFileSync } from "node:child_process";
import { BINARY } from "../support/server.ts";
import type { Player, Realm } from "./realm.ts";

/** Of a new city, with an hour to spare. */
export const PROTECTION = 73 * 3600;

/** Founds a city that is big enough to give and take aid. */
export async function settle(realm: Realm, name: string, infantry = 0): Promise<Player> {
  const player = await realm.player(name);
  const hall = (await player.view("city")).buildings.find((each) => each.type === "town_hall");
  await player.do("dev_set_level", { building: hall?.id, level: 3 });
  if (infantry > 0) await player.do("dev_add_troops", { troop: "infantry", count: infantry });
  return player;
}

export function fillStores(player: Player) {
  return player.do("dev_set_resources", { wood: 1000, food: 1000, stone: 1000, metal: 1000, gold: 1000 });
}

export function send(
  player: Player,
  mission: string,
  { x, y }: { x: number; y: number },
  infantry: number,
  cargo?: object,
) {
  return player.do("march", { mission, x, y, troops: { infantry }, cargo });
}

/** Moves the clock to the end of the present leg of the player's first march. */
export async function advanceToArrival(player: Player): Promise<void> {
  const { now, marches } = await player.view("city");
  await player.do("dev_advance", { seconds: (marches[0]?.arrives_at ?? now) - now });
}

/** Runs the binary to its end, and gives what it printed. */
export function bogatyri(words: string[], input?: string): string {
  return execFileSync(BINARY, words, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
}

export const exported = (db: string): string => bogatyri(["export", "-", "--db", db]);
