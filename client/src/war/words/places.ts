/** What the map's things are called. */

import type { MapObject } from "../../base/api/types.ts";
import type { IconName } from "../../base/art/icons.ts";
import type { Point } from "../../base/canvas/geometry.ts";
import { lookUp } from "../../base/features/registry.tsx";
import { number } from "../../base/i18n/format.ts";
import { rulerName } from "../../base/i18n/names.ts";
import { mapText } from "./map.ts";
import { placeName } from "./summary.ts";

type Place = Pick<MapObject, "kind" | "level" | "resource" | "name" | "bot">;

export function titleOf(place: Place): string {
  const { kind, level, name, bot } = place;
  if (kind === "camp" && level === undefined) return mapText().beatenCamp;
  return placeName(place, name && rulerName(name, bot));
}

export const iconOf = ({ kind, resource }: Place): IconName =>
  lookUp("landmarks", kind)?.icon ??
  (kind === "city" ? "town" : kind === "camp" ? "camp" : (resource ?? "cargo"));

export const coordinates = ({ x, y }: Point): string => `${x}:${y}`;

export const range = ({ min, max }: { min: number; max: number }): string =>
  min === max ? number(min) : `${number(min)}–${number(max)}`;
