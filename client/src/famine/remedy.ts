import type { City } from "../api/types.ts";

/** What stands between the town and the farmers that the server says it needs. */
export type Remedy = "send" | "reassign" | "expand" | "growing";

export function remedy({ population, jobs: { farmer } }: Pick<City, "population" | "jobs">): Remedy {
  const lacking = population.farmers_needed - farmer.workers;
  if (lacking <= 0) return "growing";
  if (population.farmers_needed > farmer.places) return "expand";
  return lacking <= population.free_workers ? "send" : "reassign";
}
