/** What has changed in a player's place among the Circles between two looks. */
import type { Circle, CircleCard, Role } from "../../base/api/types.ts";
import { circleName, isolated } from "../../base/i18n/names.ts";
import { text } from "./text.ts";

type Named = Pick<CircleCard, "id" | "name">;

export interface Membership {
  readonly circle?: number;
  readonly role?: Role;
  readonly appliedTo?: Named;
  readonly declinedBy?: Named;
}

const named = (card: CircleCard | undefined): Named | undefined => card && { id: card.id, name: card.name };

export const membershipIn = ({ id, role, applied_to, declined_by }: Circle): Membership => ({
  circle: id,
  role,
  appliedTo: named(applied_to),
  declinedBy: named(declined_by),
});

export const titleOf = ({ name }: Named): string => isolated(circleName(name));

export interface Change {
  readonly words: string;
  readonly tone: "good" | "bad";
}

export function changeBetween(before: Membership, now: Membership): Change | undefined {
  if (now.declinedBy && now.declinedBy.id !== before.declinedBy?.id) {
    return { words: text().declined(titleOf(now.declinedBy)), tone: "bad" };
  }
  const chosen = now.circle ?? now.appliedTo?.id;
  const dropped = chosen !== undefined && before.appliedTo?.id !== chosen && before.appliedTo;
  const words = [
    now.circle !== before.circle && (now.circle === undefined ? text().left : text().joined),
    now.circle === before.circle && now.role && now.role !== before.role && text().appointed[now.role],
    dropped && text().withdrawn(titleOf(dropped)),
  ].filter(Boolean);
  return words.length > 0 ? { words: words.join(" "), tone: "good" } : undefined;
}
