/** A quest's words are made from its goal and numbers, so a new row of the balance needs nothing here. */

import type { Quest } from "../../base/api/types.ts";
import { number } from "../../base/i18n/format.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { explain } from "../../base/i18n/refusals.ts";
import { text as buildingText } from "../../town/words/buildings.ts";
import type { Task } from "./task.ts";
import { text } from "./text.ts";

export function titleOf({ goal, amount, building = "town_hall", troop }: Quest): string {
  return text().goals[goal]({ amount, building, troop });
}

export const progressOf = ({ progress, amount }: Quest): string => `${number(progress)}/${number(amount)}`;

export function lessonOf({ goal, building = "town_hall" }: Quest): string {
  return goal === "build" || goal === "level" ? buildingText().about[building] : text().lessons[goal];
}

/** What holds the quest up, or must be done before it; undefined if the way is straight. */
export function hindranceOf({ goal, building }: Quest, task: Task): string | undefined {
  switch (task.kind) {
    case "wait":
      return text().waiting[task.on](timeUntil(task.until));
    case "refused":
      return explain(task.refusal);
    case "build":
      if (task.type === building || (goal === "mine" && task.type.endsWith("_mine"))) return undefined;
      return text().buildFirst(task.type);
    case "upgrade":
      return task.building.type === building ? undefined : text().upgradeFirst(task.building.type);
    case "train":
      return goal === "train" ? undefined : text().trainFirst;
    default:
      return undefined;
  }
}
