/** The town's effects, as the server has summed them. */
import type { Effect, Stat } from "../api/types.ts";
import { snapshot } from "./realm.ts";

/** The rows of a stat, but for those of one march. Without `scope`, the rows of every scope. */
export function effectsOn(stat: Stat, scope?: string): Effect[] {
  return (snapshot.value?.effects?.effects ?? []).filter(
    (effect) => effect.stat === stat && !effect.march && (!scope || !effect.scope || effect.scope === scope),
  );
}

/** Their sum, within the stat's bounds. */
export function shareOf(stat: Stat, scope?: string): number {
  return (
    snapshot.value?.effects?.totals.find((total) => total.stat === stat && total.scope === scope)?.value ?? 0
  );
}

/** The scopes for which the stat has a sum; one undefined for a stat that has no scopes. */
export const summedScopes = (stat: Stat): (string | undefined)[] =>
  (snapshot.value?.effects?.totals ?? []).filter((total) => total.stat === stat).map(({ scope }) => scope);

/** A figure of the rules, as it stands for this town. Only for showing. */
export const withEffects = (base: number, stat: Stat, scope?: string): number =>
  base * (1 + shareOf(stat, scope));
