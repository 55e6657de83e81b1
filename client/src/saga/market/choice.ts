/** What a trade's form begins with. */
import { type City, RESOURCES, type Resource } from "../../base/api/types.ts";

export interface Pair {
  readonly give: Resource;
  readonly get: Resource;
}

export const FIRST_AMOUNT = 100;

export const GOODS = RESOURCES.filter((resource) => resource !== "crystals");

/** From the fullest store to the emptiest. */
export function likelyTrade(stocks: City["resources"]): Pair {
  const fullness = (resource: Resource): number => stocks[resource].amount / stocks[resource].cap;
  const [get = "stone", ...rest] = [...GOODS].sort((a, b) => fullness(a) - fullness(b));
  return { give: rest.at(-1) ?? "wood", get };
}

/** Choosing the other side's resource swaps the two. */
export function choose(pair: Pair, side: keyof Pair, resource: Resource): Pair {
  const swaps = pair[side === "give" ? "get" : "give"] === resource;
  return swaps ? { give: pair.get, get: pair.give } : { ...pair, [side]: resource };
}
