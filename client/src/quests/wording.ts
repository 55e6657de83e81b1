/** A quest's words are made from its goal and numbers, so a new row of the balance needs nothing here. */
import type { Quest } from "../api/types.ts";
import { text as buildingText } from "../building/text.ts";
import { number } from "../i18n/format.ts";
import { timeUntil } from "../i18n/real-time.ts";
import { explain } from "../i18n/refusals.ts";
import type { Errand } from "./errand.ts";
import { text } from "./text.ts";

export function titleOf({ goal, amount, building = "town_hall", troop }: Quest): string {
  return text().goals[goal]({ amount, building, troop });
}

export const progressOf = ({ progress, amount }: Quest): string => `${number(progress)}/${number(amount)}`;

export function lessonOf({ goal, building = "town_hall" }: Quest): string {
  return goal === "build" || goal === "level" ? buildingText().about[building] : text().lessons[goal];
}

/** What holds the quest up, or must be done before it; undefined if the way is straight. */
export function hindranceOf({ goal, building }: Quest, errand: Errand): string | undefined {
  switch (errand.kind) {
    case "wait":
      return text().waiting[errand.on](timeUntil(errand.until));
    case "refused":
      return explain(errand.refusal);
    case "build":
      if (errand.type === building || (goal === "mine" && errand.type.endsWith("_mine"))) return undefined;
      return text().buildFirst(errand.type);
    case "upgrade":
      return errand.building.type === building ? undefined : text().upgradeFirst(errand.building.type);
    case "train":
      return goal === "train" ? undefined : text().trainFirst;
    default:
      return undefined;
  }
}
