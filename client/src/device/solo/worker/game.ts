/** One solo game in play: its rules, its clock, and what of it has reached the store. */
import type { Exports } from "solo-rules/rules.js";
import { newKey } from "../../../base/api/commands.ts";
import type { City, EventName, GameEvent } from "../../../base/api/types.ts";
import type { Happening, News } from "../messages.ts";
import { clockAt, LONGEST_ABSENCE, wound } from "./clock.ts";
import { type Person, Problem, Rules } from "./rules.ts";
import { type Chunk, type Header, type Store, Superseded } from "./store.ts";

const TIMERS_IN_A_SLICE = 16;
/** Catching up that takes longer shows its progress, this often. */
const PROGRESS_MS = 120;
const RECEIPTS_KEPT = 32;
/** Time that passed and was not stored is played again, to the same end. */
const SAVE_EVERY_MS = 15_000;
const MOST_CHUNKS = 200;
const LONGEST_SKIP = 4 * 3600;

/** A skip does not stop for these. It stops for any other event of the player's, and for a new act. */
const EVERYDAY = new Set<EventName>([
  "stock_changed",
  "population_changed",
  "workers_changed",
  "troops_changed",
  "effects_changed",
  "chat_message",
  "chat_changed",
  "circle_changed",
]);

const isNews = ([name, event]: Happening): boolean =>
  "player" in event && event.player ? !EVERYDAY.has(name) : name === "act_began";

export interface Surroundings {
  readonly module: Exports;
  readonly store: Store;
  tell(news: News): void;
}

function reopened({ module }: Surroundings, chunks: readonly Chunk[]): Rules {
  const rows = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    rows.set(chunk, at);
    at += chunk.length;
  }
  return new Rules(module, "open", rows, rows.length);
}

export class Game {
  private savedAt = performance.now();

  private constructor(
    private readonly around: Surroundings,
    private rules: Rules,
    private header: Header,
    /** With the changes that the rules still hold, these are the whole game. */
    private chunks: Chunk[],
    private chunksStored: number,
  ) {}

  static open(around: Surroundings, header: Header, chunks: Chunk[]): Game {
    return new Game(around, reopened(around, chunks), header, chunks, chunks.length);
  }

  /** Stores that game in place of any other. If it cannot, the other stays. */
  static async replaceWith(around: Surroundings, rules: Rules): Promise<Game> {
    const header = { game: newKey(), clock: clockAt(Date.now(), rules.now, false), receipts: [] };
    const game = new Game(around, rules, header, [], 0);
    try {
      game.compact();
      await game.write(header, game.chunks);
      return game;
    } catch (error) {
      rules.free();
      throw error;
    }
  }

  get id(): string {
    return this.header.game;
  }

  get person(): Person {
    return this.rules.person;
  }

  get paused(): boolean {
    return this.header.clock.paused;
  }

  free(): void {
    this.rules.free();
  }

  /** Brings the game up to the calendar. If the player is `present`, their absence counts from then. */
  catchUp(present: boolean): void {
    const clock = wound(this.header.clock, Date.now(), this.person.speed);
    const from = this.rules.now;
    let shownAt = performance.now();
    let shown = false;
    while (this.rules.now < clock.game || this.rules.nextDue <= clock.game) {
      this.rules.bytes("advance", clock.game, TIMERS_IN_A_SLICE);
      if (performance.now() - shownAt < PROGRESS_MS) continue;
      this.around.tell({ progress: (this.rules.now - from) / Math.max(clock.game - from, 1) });
      shownAt = performance.now();
      shown = true;
    }
    if (shown) this.around.tell({ progress: null });
    const horizon = present ? clock.game + LONGEST_ABSENCE : clock.horizon;
    this.header = { ...this.header, clock: { ...clock, horizon } };
    this.announce(this.takeEvents());
  }

  view<Reply>(name: string, query: object): Reply {
    return this.rules.json("view", name, JSON.stringify(query));
  }

  async command(name: string, args: object, key: string | undefined): Promise<unknown> {
    const request = JSON.stringify([name, args]);
    const receipt = this.header.receipts.find((each) => each.key === key);
    if (receipt?.request === request) return receipt.reply;
    if (receipt)
      throw new Problem({ status: 400, code: "key_reused", detail: "The key was used otherwise." });
    this.gatherChanges();
    const reply = this.rules.json("command", name, JSON.stringify(args));
    const receipts = [...this.header.receipts, ...(key ? [{ key, request, reply }] : [])];
    await this.commit({ receipts: receipts.slice(-RECEIPTS_KEPT) }, this.takeEvents());
    return reply;
  }

  async nextSeason(): Promise<void> {
    this.gatherChanges();
    this.rules.bytes("next_season");
    await this.commit({ receipts: [] }, this.takeEvents());
  }

  async pause(paused: boolean): Promise<void> {
    this.gatherChanges();
    await this.commit({ clock: { ...this.header.clock, paused } }, [this.sessionChanged()]);
  }

  /** Moves on to the next thing that happens, or to a famine. Gives the game seconds that passed. */
  async skip(): Promise<number> {
    this.gatherChanges();
    const from = this.rules.now;
    const famine = this.view<City>("glance", {}).population.famine_at ?? from;
    let to = Math.min(from + LONGEST_SKIP, famine > from ? famine : Number.POSITIVE_INFINITY);
    const events: Happening[] = [];
    while (this.rules.now < to || this.rules.nextDue <= to) {
      this.rules.bytes("advance", to, 1);
      const fresh = this.takeEvents();
      if (fresh.some(isNews)) to = this.rules.now;
      events.push(...fresh);
    }
    await this.commit({ clock: clockAt(Date.now(), to, this.paused) }, [...events, this.sessionChanged()]);
    return to - from;
  }

  export(): Chunk {
    return this.rules.bytes("export");
  }

  /** Stores, now and then, the time that has passed. After a failure the game plays on, and this tries again. */
  async keepUp(): Promise<void> {
    if (performance.now() - this.savedAt < SAVE_EVERY_MS) return;
    if (this.chunks.length > MOST_CHUNKS) this.compact();
    this.gatherChanges();
    if (this.chunks.length > this.chunksStored) await this.write(this.header, this.chunks);
  }

  private compact(): void {
    this.chunks = [this.rules.bytes("rows")];
    this.chunksStored = 0;
    this.rules.bytes("changes");
  }

  private gatherChanges(): void {
    const changes = this.rules.bytes("changes");
    if (changes.length > 0) this.chunks.push(changes);
  }

  /** Stores what was done since `gatherChanges`, and only then tells of it. If it cannot, that is undone. */
  private async commit(change: Partial<Header>, events: readonly Happening[]): Promise<void> {
    try {
      await this.write({ ...this.header, ...change }, [...this.chunks, this.rules.bytes("changes")]);
    } catch (error) {
      this.rules.free();
      this.rules = reopened(this.around, this.chunks);
      throw error;
    }
    this.announce(events);
  }

  private async write(header: Header, chunks: Chunk[]): Promise<void> {
    this.savedAt = performance.now();
    try {
      await this.around.store.write(header, chunks, this.chunksStored);
    } catch (error) {
      if (error instanceof Superseded) throw error;
      this.around.tell({ unsaved: true });
      // Not 503, which the page would take for a reason to wait.
      throw new Problem({ status: 507, code: "cannot_store", detail: String(error) });
    }
    this.header = header;
    this.chunks = chunks;
    this.chunksStored = chunks.length;
    this.around.tell({ unsaved: false });
  }

  private takeEvents(): Happening[] {
    return this.rules.json<[string, GameEvent][]>("events").flatMap(([name, event]): Happening[] => {
      if (name === "rule_failed") console.error("A rule failed and was undone:", JSON.stringify(event));
      if (name === "rule_failed" || name === "time_advanced") return [];
      return [name === "events_dropped" ? this.sessionChanged() : [name as EventName, event]];
    });
  }

  /** After this one the page fetches everything again. */
  private sessionChanged(): Happening {
    return ["session_changed", { at: this.rules.now }];
  }

  private announce(events: readonly Happening[]): void {
    if (events.length > 0) this.around.tell({ events });
  }
}
