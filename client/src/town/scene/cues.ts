/** What has just happened to the buildings, and the motion that shows it. */
import { dust, sparks } from "../../base/art/bursts.ts";
import { place } from "../../base/art/pen.ts";
import { enclose, type Point } from "../../base/canvas/geometry.ts";
import { type Playing, spring } from "../../base/canvas/motions.ts";
import type { Drawing } from "../../base/canvas/shapes.ts";
import type { TownBuilding, TownState } from "../../base/scenes/town.ts";
import { buildingModel } from "./models.ts";
import { centreOf, cornersOf, gridToPicture } from "./projection.ts";

/** In milliseconds. */
export const CUE_LENGTHS = {
  tapped: 380,
  placed: 650,
  vacated: 500,
  begun: 600,
  finished: 1100,
  demolished: 750,
} as const;

export interface Cue {
  readonly kind: keyof typeof CUE_LENGTHS;
  readonly building: TownBuilding;
}

export function cuesBetween(before: TownState, after: TownState): Cue[] {
  const find = ({ town }: TownState, id: number) => town.buildings.find((building) => building.id === id);
  const cues = after.town.buildings.flatMap((building): Cue[] => {
    const old = find(before, building.id);
    if (!old) return [{ kind: "placed", building }];
    if (old.x !== building.x || old.y !== building.y) {
      return [
        { kind: "vacated", building: old },
        { kind: "placed", building },
      ];
    }
    if (building.level > old.level) return [{ kind: "finished", building }];
    if (building.upgrading && !old.upgrading) return [{ kind: "begun", building }];
    return building.id === after.selected && building.id !== before.selected
      ? [{ kind: "tapped", building }]
      : [];
  });
  const gone = before.town.buildings.filter(({ id }) => !find(after, id));
  return [...cues, ...gone.map((building): Cue => ({ kind: "demolished", building }))];
}

export const footOf = (building: TownBuilding): Point => gridToPicture(centreOf(building));

/** The share of its own height at which the building is drawn. */
export function heightIn({ cue: { kind }, share }: Playing<Cue>): number {
  if (kind === "demolished") return Math.max(0.01, 1 - (share * 1.3) ** 2);
  if (kind === "vacated") return 1;
  return spring(share, kind === "placed" ? 0.45 : kind === "finished" ? -0.2 : 0.13);
}

export function burstOf({ cue: { kind, building }, share }: Playing<Cue>): Drawing {
  const { left, right } = enclose(cornersOf(building));
  const [foot, reach] = [footOf(building), (right - left) / 2];
  if (kind === "tapped") return [];
  if (kind !== "finished") return place(foot, dust(share, reach));
  const rise = buildingModel(building, building.id).mass.h * 1.25;
  return place({ x: foot.x, y: foot.y - rise }, sparks(share, reach + 14));
}
