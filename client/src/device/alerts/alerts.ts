/** What is new in a view of the city. The browser's tabs share one record, so that each thing is told once. */

import type { City, Incoming } from "../../base/api/types.ts";
import type { Alert } from "../../base/features/feature.ts";
import { offered } from "../../base/features/registry.tsx";
import { recall, remember } from "../../base/state/memory.ts";
import { keyOf } from "../../war/map/incoming.ts";

interface Known {
  readonly attacks: readonly string[];
  readonly others: readonly string[];
  readonly marches: readonly number[];
  readonly returning: readonly number[];
  /** The realm's. A hidden tab may never have fetched the rules. */
  readonly speed: number;
}

export interface Alerts {
  readonly attacks: readonly Incoming[];
  /** Those that features raise. */
  readonly others: readonly Alert[];
  /** How many armies are back. */
  readonly home: number;
  readonly speed: number;
}

export class AlertLog {
  private known: Known = { attacks: [], others: [], marches: [], returning: [], speed: 1 };
  private readonly returned = new Set<number>();

  constructor(private readonly player: number) {}

  /** For an army that may have turned and come home between two views. */
  noteReturn(march: number): void {
    this.returned.add(march);
  }

  read(city: City, speed?: number): Alerts {
    const before = this.recalled();
    const attacks = city.incoming.filter(({ mission }) => mission === "attack");
    const others = offered("alerts").flatMap((alerts) => alerts.in(city));
    const marches = city.marches.map(({ id }) => id);
    const gone = before.marches.filter((id) => !marches.includes(id));
    this.known = {
      attacks: attacks.map(keyOf),
      others: others.map(({ key }) => key),
      marches,
      returning: city.marches.filter(({ state }) => state === "returning").map(({ id }) => id),
      speed: speed ?? before.speed,
    };
    remember(`known.${this.player}`, JSON.stringify(this.known));
    return {
      attacks: attacks.filter((army) => !before.attacks.includes(keyOf(army))),
      others: others.filter(({ key }) => !before.others.includes(key)),
      // An army that is gone on its way out has fallen.
      home: gone.filter((id) => this.returned.delete(id) || before.returning.includes(id)).length,
      speed: this.known.speed,
    };
  }

  private recalled(): Known {
    try {
      return { ...this.known, ...JSON.parse(recall(`known.${this.player}`) ?? "{}") };
    } catch {
      return this.known;
    }
  }
}
