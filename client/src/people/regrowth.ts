import { span } from "../i18n/real-time.ts";
import { HOUR } from "../state/counting.ts";
import { rules } from "../state/realm.ts";

export const peopleIn = (soldiers: number): number =>
  soldiers * Number(rules().constants.people_per_soldier ?? 1);

/** How long a fed town with housing to spare takes to replace these soldiers; undefined if it never does. */
export function regrowth(soldiers: number): string | undefined {
  const { growth_per_hour } = rules().constants;
  return soldiers > 0 && growth_per_hour > 0
    ? span((peopleIn(soldiers) * HOUR) / growth_per_hour)
    : undefined;
}
