import type { City } from "../api/types.ts";

/** What stands between the town and the farmers that the server says it needs. */
export type Remedy = "send" | "reassign" | "expand" | "growing";

export function remedy({ population, jobs: { farmer } }: Pick<City, "population" | "jobs">): Remedy {
  const lacking = population.farmers_needed - farmer.workers;
  if (lacking <= 0) return "growing";
  if (population.farmers_needed > farmer.places) return "expand";
  return lacking <= population.free_workers ? "send" : "reassign";
}

/** The harvest to aim for, as a multiple of what is eaten. */
const PLENTY = 1.5;

/**
 * The farmers to suggest: enough to feed full housing and refill the granary, as far as there are places
 * and idle people. With only those needed today, the next birth would bring the famine back.
 */
export function suggestedFarmers(
  { population, jobs: { farmer } }: Pick<City, "population" | "jobs">,
  foodPerCivilian: number,
): number {
  const unborn = Math.max(0, population.housing_cap - population.total);
  const forGrowth = farmer.per_worker > 0 ? Math.ceil((unborn * foodPerCivilian) / farmer.per_worker) : 0;
  return Math.min(
    Math.ceil((population.farmers_needed + forGrowth) * PLENTY),
    farmer.places,
    farmer.workers + population.free_workers,
  );
}
