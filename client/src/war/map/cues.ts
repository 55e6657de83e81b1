/** What has just happened on the map, and the motion that shows it. Points are tiles. */
import type { City } from "../../base/api/types.ts";
import { clash, dust, sparks, wave } from "../../base/art/bursts.ts";
import { tileToPicture } from "../../base/art/map/grid.ts";
import { FOOTING } from "../../base/art/map/index.ts";
import { place, shift } from "../../base/art/pen.ts";
import type { Point } from "../../base/canvas/geometry.ts";
import type { Playing } from "../../base/canvas/motions.ts";
import type { Drawing } from "../../base/canvas/shapes.ts";

/** In milliseconds. */
export const CUE_LENGTHS = { tapped: 380, departure: 900, arrival: 900, battle: 1700 } as const;

export interface Cue extends Point {
  readonly kind: keyof typeof CUE_LENGTHS;
}

export type Armies = Pick<City, "now" | "x" | "y" | "marches" | "incoming">;

/** An attacker that is no longer listed has fallen to a man; one that found its target gone has not fought. */
export function cuesBetween(before: Armies, after: Armies): Cue[] {
  const cue = (kind: Cue["kind"], { x, y }: Point): Cue => ({ kind, x, y });
  const isDue = ({ arrives_at = Infinity }: { arrives_at?: number }): boolean => arrives_at <= after.now;
  const left = after.marches.filter(({ id }) => !before.marches.some((march) => march.id === id));
  const arrived = before.marches.filter(isDue).flatMap((march) => {
    const next = after.marches.find(({ id }) => id === march.id);
    if (march.state === "returning") return [cue("arrival", after)];
    if (march.state !== "outbound" || next?.reason === "recalled") return [];
    const fought = march.mission === "attack" && (!next || next.reason === "fought");
    return [cue(fought ? "battle" : "arrival", march)];
  });
  const visits = before.incoming.filter(isDue);
  return [
    ...left.map(() => cue("departure", after)),
    ...arrived,
    ...visits.map(({ mission }) => cue(mission === "attack" ? "battle" : "arrival", after)),
  ];
}

const BURSTS: Readonly<Record<Cue["kind"], (share: number) => Drawing>> = {
  tapped: (share) => wave(share, FOOTING.camp.across * 1.5),
  departure: (share) => [wave(share, FOOTING.city.across * 1.3), dust(share, FOOTING.city.across)],
  arrival: (share) => shift(0, -20, sparks(share, 56)),
  battle: clash,
};

export const burstOf = ({ cue, share }: Playing<Cue>): Drawing =>
  place(tileToPicture(cue), BURSTS[cue.kind](share));
