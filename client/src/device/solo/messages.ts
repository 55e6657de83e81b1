/** What the page and the worker of a solo game say to each other. */
import type { Call, Reply } from "../../base/api/transport.ts";
import type { EventName, GameEvent, Rules } from "../../base/api/types.ts";

export type Status =
  | { readonly kind: "opening" | "none" }
  /** `game` differs for each game that is begun or imported. */
  | { readonly kind: "playing"; readonly game: string }
  /** A game is stored, and the rules refuse it with that code. */
  | { readonly kind: "unreadable"; readonly code: string }
  | { readonly kind: Halt };

/** Why nothing more can be done until the page is reloaded. */
export type Halt = "elsewhere" | "no_store" | "no_rules" | "crashed";

export interface Wishes {
  readonly name: string;
  readonly speed: number;
  readonly season_days: number;
  readonly difficulty: Rules["difficulty"];
}

export type Happening = readonly [name: EventName, event: GameEvent];

export interface Question {
  readonly id: number;
  readonly call: Call;
  /** Whether the player can see the page. */
  readonly present: boolean;
}

export interface News {
  /** With no reply, there will be none. */
  readonly answer?: { readonly id: number; readonly reply?: Reply };
  readonly events?: readonly Happening[];
  readonly status?: Status;
  /** From 0 to 1 through a long catching up, and null after it. */
  readonly progress?: number | null;
  /** Whether the latest write to the store failed. */
  readonly unsaved?: boolean;
}
