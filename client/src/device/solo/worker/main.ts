/** The worker that stands in for a server. It does one thing at a time, in the order of asking. */
import instantiate from "solo-rules/rules.js";
import wasmAddress from "solo-rules/rules.wasm";
import { newKey } from "../../../base/api/commands.ts";
import type { Call, Reply } from "../../../base/api/transport.ts";
import type { Session } from "../../../base/api/types.ts";
import type { Halt, News, Question } from "../messages.ts";
import { Game, type Surroundings } from "./game.ts";
import { Problem, Rules } from "./rules.ts";
import { NAME, Store, Superseded } from "./store.ts";

const TICK_MS = 500;

const tell = (news: News): void => postMessage(news);
const store = new Store(newKey());
/** The store keeps two tabs apart. This only lets the earlier one know at once. */
const tabs = new BroadcastChannel(NAME);

let around: Surroundings | undefined;
let game: Game | undefined;
let halted = false;
let queue: Promise<unknown> = Promise.resolve();

function halt(kind: Halt): undefined {
  if (!halted) tell({ status: { kind } });
  halted = true;
}

/** A refusal is a reply. Anything else that is thrown ends the worker's work, and gives none. */
function inTurn(work: () => Promise<unknown>): Promise<Reply | undefined> {
  const reply = queue.then(async () => {
    try {
      return halted ? undefined : { status: 200, body: await work() };
    } catch (error) {
      if (error instanceof Problem) return { status: error.body.status, body: error.body };
      if (!(error instanceof Superseded)) console.error(error);
      return halt(error instanceof Superseded ? "elsewhere" : "crashed");
    }
  });
  queue = reply;
  return reply;
}

function play(next: Game): void {
  game?.free();
  game = next;
  next.catchUp(false);
  tell({ status: { kind: "playing", game: next.id } });
}

async function loadRules(): Promise<Surroundings> {
  const wasmBinary = await (await fetch(wasmAddress)).arrayBuffer();
  return { module: await instantiate({ wasmBinary }), store, tell };
}

async function open(): Promise<void> {
  around = await loadRules().catch(() => halt("no_rules"));
  const stored = around && (await store.claim().catch(() => halt("no_store")));
  if (!around || !stored) return;
  tabs.postMessage("claimed");
  if (!stored.header) return tell({ status: { kind: "none" } });
  try {
    play(Game.open(around, stored.header, stored.chunks));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    tell({ status: { kind: "unreadable", code: error.body.code } });
  }
}

function session(): Session {
  const person = game && { player: game.person.player, name: game.person.name, moderator: false };
  return { dev: false, clock: "real", sign_up: "closed", paused: game?.paused ?? false, ...person };
}

async function replace(given: Surroundings, way: "begin" | "import", body: object): Promise<object> {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const secret = crypto.getRandomValues(new Uint8Array(16));
  const { save } = body as { save: Uint8Array };
  const rules =
    way === "begin"
      ? new Rules(given.module, way, JSON.stringify({ seed: seed >>> 1, ...body }), secret)
      : new Rules(given.module, way, save, save.length);
  play(await Game.replaceWith(given, rules));
  return {};
}

/** The routes of docs/openapi.yaml that make sense with no account, and those under `solo/`. */
async function route({ path, body = {}, key }: Call): Promise<unknown> {
  const [address = "", query] = path.split("?");
  const [group, name = ""] = address.split("/");
  if (address === "session") return session();
  if (around && group === "solo" && (name === "begin" || name === "import"))
    return replace(around, name, body);
  if (!game) throw new Problem({ status: 401, code: "not_signed_in", detail: "No game has begun." });
  if (group === "views") return game.view(name, Object.fromEntries(new URLSearchParams(query)));
  if (group === "commands") return game.command(name, body, key);
  if (address === "moderation/next_season") return game.nextSeason();
  if (address === "solo/pause") return game.pause((body as { paused: boolean }).paused);
  if (address === "solo/skip") return { seconds: await game.skip() };
  if (address === "solo/export") return { save: game.export() };
  throw new Problem({ status: 404, code: "unknown_route", detail: `There is nothing at ${address}.` });
}

async function tick(): Promise<void> {
  await inTurn(async () => {
    game?.catchUp(false);
    await game?.keepUp();
  });
  if (!halted) setTimeout(tick, TICK_MS);
}

addEventListener("message", async ({ data: { id, call, present } }: MessageEvent<Question>) => {
  const reply = await inTurn(() => {
    game?.catchUp(present);
    return route(call);
  });
  tell({ answer: { id, reply } });
});

tabs.onmessage = () => inTurn(() => store.checkOwner());
inTurn(open).then(tick);
