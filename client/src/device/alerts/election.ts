/**
 * Chooses which of a browser's tabs keeps watch: none while one is seen, or else the last to be hidden.
 * Web Locks would need HTTPS, so the tabs call out their ranks, and each gives way to a higher.
 */

/** Time for a higher tab to object, so that a change of watch opens one connection and not one for each tab. */
export const SETTLE_MS = 300;
/** A tab that crashed says no farewell, so the others stand again this often. */
export const RETRY_MS = 60_000;

interface Rank {
  readonly seen: boolean;
  readonly turn: number;
}

export type Call = Rank | "vacant";

const outranks = (one: Rank, other: Rank): boolean =>
  one.seen === other.seen ? one.turn > other.turn : one.seen;

export class Election {
  /** Null while the tab is frozen or gone. */
  private rank: Rank | null = null;
  private lastTurn = 0;
  private standing = false;
  private timer?: ReturnType<typeof setTimeout>;
  private endWatch?: () => void;

  constructor(
    private readonly callOut: (call: Call) => void,
    /** Keeps watch until the function that it returns is called. */
    private readonly startWatch: () => () => void,
  ) {}

  /** Call it at first, and whenever the tab is shown or hidden. */
  enter(seen: boolean): void {
    // The fraction parts two tabs that take the same turn.
    this.lastTurn = Math.floor(this.lastTurn) + 1 + Math.random();
    this.rank = { seen, turn: this.lastTurn };
    this.stand();
  }

  leave(): void {
    this.stop();
    this.rank = null;
    this.callOut("vacant");
  }

  hear(call: Call): void {
    if (!this.rank) return;
    if (call === "vacant") {
      if (!this.standing) this.stand();
      return;
    }
    this.lastTurn = Math.max(this.lastTurn, call.turn);
    if (!this.rank.seen && outranks(call, this.rank)) {
      this.stop();
      this.timer = setTimeout(() => this.stand(), RETRY_MS);
    } else if (this.standing && !call.seen) {
      this.callOut(this.rank);
    }
  }

  private stand(): void {
    if (!this.rank) return;
    this.stop();
    this.standing = true;
    this.callOut(this.rank);
    if (this.rank.seen) return;
    this.timer = setTimeout(() => {
      this.endWatch = this.startWatch();
    }, SETTLE_MS);
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.standing = false;
    this.endWatch?.();
    this.endWatch = undefined;
  }
}
