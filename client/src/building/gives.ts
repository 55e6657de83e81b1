import type { BuildingDetail, Gives } from "../api/types.ts";
import { number, percent } from "../i18n/format.ts";
import { rate } from "../i18n/real-time.ts";
import { resourcesIn, words } from "../i18n/words.ts";
import { city } from "../state/realm.ts";
import { text } from "./text.ts";

/** Housing and places add up, so they are shown for the whole city, with what its other buildings give. */
export function withOthers(gives: Gives, { gives: own, job }: BuildingDetail): Gives {
  const { population, jobs } = city();
  const total = { ...gives };
  if (total.housing !== undefined) total.housing += population.housing_cap - (own.housing ?? 0);
  if (total.places !== undefined && job) total.places += jobs[job].places - (own.places ?? 0);
  return total;
}

/** What a building gives, as names and values in words. */
export function describeGives(gives: Gives): Map<string, string> {
  const { housing, places, per_worker, reserve, march_slots, training_cut, wall_bonus, caps = {} } = gives;
  const names = text().gives;
  const lines = new Map<string, string>();
  if (housing !== undefined) lines.set(names.housing, number(housing));
  if (places !== undefined) lines.set(names.places, number(places));
  if (per_worker !== undefined) lines.set(names.per_worker, rate(per_worker));
  if (reserve !== undefined) lines.set(names.reserve, number(reserve));
  if (march_slots !== undefined) lines.set(names.march_slots, number(march_slots));
  if (training_cut !== undefined) lines.set(names.training_cut, percent(training_cut));
  if (wall_bonus !== undefined) lines.set(names.wall_bonus, percent(wall_bonus));
  const stored = resourcesIn(caps);
  const alike = new Set(stored.map((resource) => caps[resource])).size === 1;
  for (const resource of stored) {
    lines.set(alike ? names.cap : `${names.cap}: ${words().resource[resource]}`, number(caps[resource] ?? 0));
  }
  return lines;
}
