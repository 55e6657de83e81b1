/** The city view, as the town's canvas wants it. */

import { JOBS } from "../../base/api/types.ts";
import { climateOf } from "../../base/art/climate.ts";
import { taleArt } from "../../base/scenes/tales.ts";
import type { Town } from "../../base/scenes/town.ts";
import { city, rules } from "../../base/state/realm.ts";

/** Before the first is chosen, all three wait there. */
function crossroads(): Town["crossroads"] {
  const { bogatyrs, bogatyr_choices: choices = [], journey_offers, riders } = city();
  const present = bogatyrs.filter(({ place }) => place === "home" || place === "resting");
  return {
    bogatyrs: bogatyrs.length > 0 ? present.map(({ id }) => id) : choices,
    calls:
      choices.length > 0 ||
      riders.some(({ arrives_at }) => arrives_at === undefined) ||
      present.some(({ place, points }) => points > 0 || (place === "home" && journey_offers > 0)),
  };
}

export function town(): Town {
  const { grid, buildings, orders, jobs, population, army } = city();
  return {
    grid,
    buildings: buildings.map((building) => {
      const job = JOBS.find((each) => rules().jobs[each]?.building === building.type);
      const forges = building.type === "smithy" && orders.some(({ kind }) => kind === "craft");
      return {
        ...building,
        upgrading: orders.some((order) => order.building === building.id && order.running),
        staffed: job && jobs[job].places > 0 ? jobs[job].workers / jobs[job].places : Number(forges),
      };
    }),
    idle: population.idle,
    soldiers: Object.values(army).reduce((sum, { free, garrison }) => sum + free + garrison, 0),
    starving: population.starving,
    crossroads: taleArt() && crossroads(),
    climate: climateOf(city()),
    charters: city().charters,
    vecheMeets: city().charters_offered !== undefined,
    feasting: city().feast_until !== undefined,
    atGate: population.at_gate,
  };
}
