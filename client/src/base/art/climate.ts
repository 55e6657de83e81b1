/** The time of year, as a change of the land's colours. */
import type { City } from "../api/types.ts";
import { memo } from "../canvas/memo.ts";
import { type Tint, untinted } from "../canvas/surface.ts";
import { channels, mix, palette } from "./palette.ts";

export type Climate = "summer" | "autumn" | "winter";

/** Summer comes back to a realm that has saved Kiev. */
export function climateOf({ season }: Pick<City, "season">): Climate {
  if (season?.act === "raids") return "autumn";
  return season?.act === "siege" || season?.result === "fallen" ? "winter" : "summer";
}

function kindOf(colour: string): { kind: "grass" | "needles" | "water" | "other"; brightness: number } {
  const [red = 0, green = 0, blue = 0] = channels(colour);
  const brightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
  if (green - blue > 35 && green > red - 14) return { kind: "grass", brightness };
  if (green - blue > 14 && green > red + 14) return { kind: "needles", brightness };
  return { kind: blue > red + 25 && brightness > 0.46 ? "water" : "other", brightness };
}

function inAutumn(colour: string): string {
  const { kind, brightness } = kindOf(colour);
  if (kind !== "grass") return colour;
  return mix(colour, mix("#9a5a22", "#f0c565", Math.min(Math.max((brightness - 0.4) * 2.6, 0), 1)), 0.68);
}

function inWinter(colour: string): string {
  const { kind, brightness } = kindOf(colour);
  if (kind === "water") return mix(colour, "#b5d6e4", 0.62);
  if (kind === "needles") return mix(colour, "#6f9aa0", 0.25);
  if (kind === "other") return colour === palette.road ? "#d9cdb8" : colour;
  return mix(colour, mix("#a9bdd2", "#fbfcff", Math.min(Math.max((brightness - 0.36) * 2.9, 0), 1)), 0.94);
}

export const TINTS: Readonly<Record<Climate, Tint>> = {
  summer: untinted,
  autumn: memo(inAutumn),
  winter: memo(inWinter),
};

function frosted(colour: string): string {
  const [red = 0, , blue = 0] = channels(colour);
  return red - blue > 90 && red > 190 ? mix(colour, "#eef4fb", 0.92) : inWinter(colour);
}

/** For what grows wild, whose leaves and flowers are under hoarfrost in winter. */
export const PLANT_TINTS: Readonly<Record<Climate, Tint>> = { ...TINTS, winter: memo(frosted) };
