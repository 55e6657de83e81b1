import type { City } from "../../base/api/types.ts";
import type { IconName } from "../../base/art/icons.ts";

export type Season = NonNullable<City["season"]>;

export const ACTS = ["peace", "raids", "siege"] as const;
export type Act = (typeof ACTS)[number];

/** An act, or how the last one ended. */
export type Turn = Act | "saved" | "fallen";

export const turnOf = ({ act, result }: Season): Turn =>
  ACTS.find((each) => each === act) ?? result ?? "peace";

export const ICONS: Readonly<Record<Turn, IconName>> = {
  peace: "town",
  raids: "horn",
  siege: "war",
  saved: "crown",
  fallen: "book",
};

export function spanOf(season: Season, act: Act): { from: number; to: number } {
  const { began_at = 0, raids_at = 0, siege_at = 0, ends_at = 0 } = season;
  const [from = 0, to = 0] = [began_at, raids_at, siege_at, ends_at].slice(ACTS.indexOf(act));
  return { from, to };
}

export function actEndsAt(season: Season): number | undefined {
  const act = ACTS.find((each) => each === season.act);
  return act && spanOf(season, act).to;
}
