/** What the panels and the town's canvas know of each other. */

import type { BogatyrId, BuildingType, Charter } from "../api/types.ts";
import type { Climate } from "../art/climate.ts";
import type { Size } from "../canvas/geometry.ts";

export type { BuildingType, Size };

export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** Cells covered, from the lowest corner. */
export interface Footprint extends Cell, Size {}

export interface TownBuilding extends Footprint {
  readonly id: number;
  readonly type: BuildingType;
  readonly level: number;
  readonly upgrading: boolean;
  /** Share of its places that are taken, 0 to 1; 0 for a building that has none. */
  readonly staffed: number;
}

export type Hero = BogatyrId | "stone";

export interface Town {
  readonly grid: Size;
  readonly buildings: readonly TownBuilding[];
  readonly idle: number;
  readonly soldiers: number;
  /** People in training. */
  readonly recruits?: number;
  readonly starving: boolean;
  /** Who stands by the stone, and whether it has something for the player. Absent until its art has come. */
  readonly crossroads?: { readonly bogatyrs: readonly BogatyrId[]; readonly calls: boolean };
  readonly climate?: Climate;
  readonly charters?: readonly Charter[];
  /** It offers charters. */
  readonly vecheMeets?: boolean;
  readonly feasting?: boolean;
  /** People who wait for housing. */
  readonly atGate?: number;
}

/** Whether its birches have lost their leaves, and its flowers are gone. */
export const isBare = ({ starving, climate }: Town): boolean => starving || climate === "winter";

/** The translucent building that the player is about to place or move. */
export interface Ghost extends Footprint {
  readonly type: BuildingType;
  readonly level: number;
  /** The building being moved, whose own cells count as free. */
  readonly moving?: number;
}

export interface TownState {
  readonly town: Town;
  readonly buildMode: boolean;
  readonly ghost: Ghost | null;
  readonly selected: number | null;
}

/** CSS pixels of the canvas that panels cover. */
export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

export interface TownListener {
  /** A tap while there is no ghost: on a building, or on the ground (null). */
  tapped(building: number | null): void;
  tappedHero?(hero: Hero): void;
  /** The ghost was dragged, sent by a tap or nudged by an arrow key to this lowest corner. */
  ghostMoved(to: Cell): void;
  /** Enter was pressed while the ghost stood on free cells. */
  ghostConfirmed?(ghost: Ghost): Promise<void>;
}

export interface TownScene {
  show(state: TownState): void;
  setInsets(insets: Insets): void;
  /** The cell in the middle of the uncovered part of the canvas. */
  middleCell(): Cell;
  /** Pans just enough to bring these cells out from under the panels. */
  reveal(place: Footprint): void;
  destroy(): void;
}
