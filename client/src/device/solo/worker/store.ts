/**
 * The one solo game of this folder, in IndexedDB: a header, and chunks of packed rows in the order of writing.
 * The tab that opened it last owns it. Each write checks that in its own transaction, so two tabs cannot both play.
 */
import type { Clock } from "./clock.ts";

/** The outcome of a command, for when its key comes again. */
export interface Receipt {
  readonly key: string;
  readonly request: string;
  readonly reply: unknown;
}

export interface Header {
  readonly game: string;
  readonly clock: Clock;
  readonly receipts: readonly Receipt[];
}

export type Chunk = Uint8Array<ArrayBuffer>;

/** Another tab has the game now. */
export class Superseded extends Error {}

export const NAME = `bogatyri ${new URL(".", location.href).pathname}`;

const finished = (transaction: IDBTransaction): Promise<void> =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });

function connect(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME, 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("state");
      opening.result.createObjectStore("chunks");
    };
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}

export class Store {
  private database?: IDBDatabase;

  constructor(private readonly owner: string) {}

  /** Takes the game from any other tab, and reads it. */
  async claim(): Promise<{ header?: Header; chunks: Chunk[] }> {
    const { transaction, state, chunks } = await this.begin();
    state.put(this.owner, "owner");
    const header = state.get("header");
    const all = chunks.getAll();
    await finished(transaction);
    return { header: header.result, chunks: all.result };
  }

  /** Writes the header and the chunks from `first` on, all or none. From 0, they replace those that are there. */
  async write(header: Header, all: readonly Chunk[], first: number): Promise<void> {
    const { transaction, state, chunks } = await this.begin();
    const owner = state.get("owner");
    owner.onsuccess = () => {
      if (this.isAnother(owner.result)) return;
      // With no owner, the browser has emptied the store under the page.
      const from = owner.result === undefined ? 0 : first;
      if (from === 0) chunks.clear();
      for (let index = from; index < all.length; index++) chunks.put(all[index], index);
      state.put(header, "header");
      state.put(this.owner, "owner");
    };
    await finished(transaction);
    if (this.isAnother(owner.result)) throw new Superseded();
  }

  /** Throws `Superseded` if another tab has the game. A store that cannot say is left for the next write. */
  async checkOwner(): Promise<void> {
    const read = async () => {
      const { transaction, state } = await this.begin();
      const owner = state.get("owner");
      await finished(transaction);
      return owner.result;
    };
    if (this.isAnother(await read().catch(() => undefined))) throw new Superseded();
  }

  private isAnother(owner: string | undefined): boolean {
    return owner !== undefined && owner !== this.owner;
  }

  private async begin() {
    const database = this.database ?? (await connect());
    // Safari can lose a connection without a word, so one that fails is not used again.
    this.database = undefined;
    const transaction = database.transaction(["state", "chunks"], "readwrite", { durability: "strict" });
    this.database = database;
    database.onclose = database.onversionchange = () => {
      database.close();
      this.database = undefined;
    };
    return {
      transaction,
      state: transaction.objectStore("state"),
      chunks: transaction.objectStore("chunks"),
    };
  }
}
