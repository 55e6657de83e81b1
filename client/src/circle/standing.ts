import type { Role } from "../api/types.ts";
import { words } from "../i18n/words.ts";
import { rules } from "../state/realm.ts";
import { text } from "./text.ts";

export const RANK: Record<Role, number> = { member: 0, elder: 1, leader: 2 };

const seats = (): number => Number(rules().constants.circle_size);

export const isFull = (size = 0): boolean => size >= seats();

/** Such as "3 of 20 · By approval". */
export function sizeAndEntry({ size = 0, open }: { size?: number; open?: boolean }): string {
  const entry = isFull(size) ? text().full : text().admits[open ? "open" : "approval"];
  return `${words().outOf(size, seats())} · ${entry}`;
}
