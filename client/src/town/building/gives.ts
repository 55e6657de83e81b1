import type { BuildingDetail, Gives } from "../../base/api/types.ts";
import type { Gift } from "../../base/explain/town.ts";
import { number, percent } from "../../base/i18n/format.ts";
import { rate } from "../../base/i18n/real-time.ts";
import { resourcesIn, words } from "../../base/i18n/words.ts";
import { city } from "../../base/state/realm.ts";
import { text } from "../words/buildings.ts";

/** Housing and places add up, so they are shown for the whole city, with what its other buildings give. */
export function cityWide({ gives, job, next }: BuildingDetail): [now: Gives, later: Gives] {
  const { population, jobs } = city();
  return [
    { ...gives, housing: gives.housing && population.housing_cap, places: job && jobs[job].places },
    { ...next?.gives, housing: next?.housing_cap, places: next?.places },
  ];
}

export interface Line {
  readonly gift: Gift;
  readonly value: string;
}

/** What a building gives, in words, by the name of each line. */
export function describeGives({ caps = {}, ...gives }: Gives): Map<string, Line> {
  const formats = {
    housing: number,
    places: number,
    per_worker: rate,
    reserve: number,
    march_slots: number,
    training_cut: percent,
    wall_bonus: percent,
  };
  const names = text().gives;
  const lines = new Map<string, Line>();
  for (const gift of Object.keys(formats) as (keyof typeof formats)[]) {
    const given = gives[gift];
    if (given !== undefined) lines.set(names[gift], { gift, value: formats[gift](given) });
  }
  const stored = resourcesIn(caps);
  const alike = new Set(stored.map((resource) => caps[resource])).size === 1;
  for (const resource of stored) {
    lines.set(alike ? names.cap : `${names.cap}: ${words().resource[resource]}`, {
      gift: "cap",
      value: number(caps[resource] ?? 0),
    });
  }
  return lines;
}
