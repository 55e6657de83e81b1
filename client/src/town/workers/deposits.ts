import type { BuildingType, Resource } from "../../base/api/types.ts";
import { explain } from "../../base/i18n/refusals.ts";
import { words } from "../../base/i18n/words.ts";
import { city, rules } from "../../base/state/realm.ts";
import { text } from "../words/buildings.ts";

/** The deposit that a mine needs and this city lacks, so that it can never be built here. */
export function lackingDeposit(type: BuildingType): Resource | undefined {
  const deposit = rules().buildings[type]?.deposit as Resource | undefined;
  return deposit && !city().deposits.includes(deposit) ? deposit : undefined;
}

/** Undefined for a building that the city's ground allows. */
export function whyNoMine(type: BuildingType): string | undefined {
  const deposit = lackingDeposit(type);
  return deposit && `${explain({ code: "no_deposit", deposit })} ${text().noDeposit(words().building[type])}`;
}
