import type { Circle, Role } from "../../base/api/types.ts";
import { words } from "../../base/i18n/words.ts";
import { rules } from "../../base/state/realm.ts";
import { text } from "./text.ts";

/** The order in which members are listed, from the foot up. */
export const RANK: Record<Role, number> = { member: 0, elder: 1, leader: 2 };

/** Such as "3 of 20 · By approval". */
export function sizeAndEntry({ size = 0, open, full }: Pick<Circle, "size" | "open" | "full">): string {
  const entry = full ? text().full : text().admits[open ? "open" : "approval"];
  return `${words().outOf(size, rules().constants.circle_size)} · ${entry}`;
}
