/** Stages a grown town and a war around it, by commands alone, so that it is the same on every run. */
import { execFileSync } from "node:child_process";
import type { BuildingType, MapObject, Troops } from "../../src/base/api/types.ts";
import { distance } from "../../src/base/canvas/geometry.ts";
import { absentee, PROTECTION, REFUSED_VIEW } from "../support/feud.ts";
import type { Game } from "../support/game.ts";
import { BINARY, type Server } from "../support/server.ts";

/** The first town of this map has both deposits, and hills, woods and water in sight. */
export const REALM = ["--seed", "40", "--bots", "40"];

export type Site = readonly [type: BuildingType, x: number, y: number, level: number];

/** Every building that the built-in balance allows, the four that a town starts with first. */
export const FULL_TOWN: readonly Site[] = [
  ["town_hall", 10, 10, 10],
  ["farm", 10, 16, 8],
  ["sawmill", 15, 14, 7],
  ["quarry", 15, 9, 7],
  ["warehouse", 3, 8, 10],
  ["granary", 6, 13, 10],
  ["barracks", 16, 18, 8],
  ["wall", 21, 21, 8],
  ["house", 2, 3, 8],
  ["house", 6, 1, 5],
  ["house", 20, 16, 7],
  ["house", 15, 22, 4],
  ["house", 9, 21, 7],
  ["farm", 4, 18, 5],
  ["farm", 0, 13, 2],
  ["sawmill", 9, 4, 4],
  ["sawmill", 20, 11, 2],
  ["quarry", 14, 1, 4],
  ["quarry", 20, 1, 2],
  ["metal_mine", 20, 6, 7],
  ["metal_mine", 0, 21, 4],
  ["gold_mine", 17, 5, 7],
  ["gold_mine", 0, 8, 4],
];

/** A realm draws the secret behind its battles' luck at random, and its neighbours' fortunes follow from it. */
function fixLuck(server: Server): Promise<void> {
  return server.restart("SIGTERM", () => {
    const save = execFileSync(BINARY, ["export", "--db", server.db, "-"], { encoding: "utf8" });
    const input = save.replace(/("secret":\s*")\w{32}/, `$1${"5".repeat(32)}`);
    if (input === save) throw new Error("The save has no secret");
    execFileSync(BINARY, ["import", "--db", server.db, "-"], { input, stdio: "pipe" });
  });
}

/** The quests' pointer is for newcomers, and would hang over a grown town only because this one skipped them. */
async function dropPointer({ page }: Game): Promise<void> {
  await page.addInitScript(() => localStorage.setItem("bogatyri.pointer", "off"));
}

export async function claimQuests(game: Game): Promise<void> {
  for (;;) {
    const quest = (await game.view("quests")).quests.find(({ done, claimed }) => done && !claimed);
    if (!quest) return;
    await game.command("quest_claim", { quest: quest.id });
  }
}

const fillStores = (game: Game) =>
  game.command("dev_set_resources", { wood: 1e6, food: 1e6, stone: 1e6, metal: 1e6, gold: 1e6 });

async function raiseTown(game: Game, sites: readonly Site[]): Promise<void> {
  const standing = (await game.city()).buildings;
  for (const [type, x, y, level] of sites) {
    await fillStores(game);
    const first = standing.findIndex((building) => building.type === type);
    const [old] = first < 0 ? [] : standing.splice(first, 1);
    if (old && (old.x !== x || old.y !== y)) await game.command("move", { building: old.id, x, y });
    const building = old?.id ?? (await game.command("build", { type, x, y })).building;
    await game.command("dev_set_level", { building, level });
  }
}

async function addTroops(game: Game, troops: Troops): Promise<void> {
  for (const [troop, count] of Object.entries(troops)) {
    await game.command("dev_add_troops", { troop: troop as keyof Troops, count });
  }
}

/** Lets the town fill with people and its neighbours grow, then leaves it at work, building and training. */
export async function prosper(game: Game, name: string, sites: readonly Site[]): Promise<void> {
  game.expectErrors(REFUSED_VIEW);
  await dropPointer(game);
  await fixLuck(game.server);
  await game.register(name);
  await raiseTown(game, sites);
  await game.command("set_workers", { job: "farmer", count: 150 });
  for (let day = 0; day < 12; day++) {
    await game.advance(PROTECTION / 3);
    await game.city();
  }
  const { jobs } = await game.city();
  for (const [job, { places }] of Object.entries(jobs)) {
    const count = Math.min(places, job === "farmer" ? 260 : 130);
    await game.command("set_workers", { job: job as keyof typeof jobs, count });
  }
  await addTroops(game, { infantry: 170, archer: 110, cavalry: 60, siege: 8 });
  await fillStores(game);
  await game.command("train", { troop: "archer", count: 40 });
  await game.command("upgrade", { building: (await game.building("sawmill")).id });
  await claimQuests(game);
  await game.command("dev_set_resources", { wood: 12_400, food: 8930, stone: 5210, metal: 1480, gold: 760 });
}

/** What stands around the town, nearest first. */
export async function surroundings(game: Game): Promise<MapObject[]> {
  const { x, y } = await game.city();
  const { objects } = await game.view("map", { x, y, radius: 16 });
  return objects.sort((a, b) => distance(a, { x, y }) - distance(b, { x, y })).slice(1);
}

/** Another player's army sets out for the town. */
export async function besiege(game: Game, foeName: string): Promise<void> {
  const { x, y } = await game.city();
  const foe = await absentee(game, foeName, { infantry: 140 });
  await foe.command("dev_set_level", { building: (await foe.building("town_hall")).id, level: 9 });
  await foe.command("march", { mission: "attack", x, y, troops: { infantry: 150 } });
}

/** Puts three of the player's armies `headStart` seconds down the road. */
export async function goToWar(game: Game, headStart: number): Promise<void> {
  const home = await game.city();
  const around = (await surroundings(game)).filter((place) => distance(place, home) > 3.5);
  const [node, camp, city] = [
    around.find(({ kind, amount, taken }) => kind === "node" && amount && !taken),
    around.find(({ kind, level, claimed_by }) => kind === "camp" && level && !claimed_by),
    around.find(({ kind }) => kind === "city"),
  ];
  if (!node || !camp || !city) throw new Error("The staged town lacks a node, a camp or a neighbour");
  const send = (mission: "gather" | "attack", { x, y }: MapObject, troops: Troops) =>
    game.command("march", { mission, x, y, troops });
  await send("gather", node, { infantry: 20 });
  await send("attack", camp, { infantry: 30, archer: 20, cavalry: 10 });
  await send("attack", city, { infantry: 40, cavalry: 20, siege: 4 });
  await game.advance(headStart);
}
