/** The rows by which a note names each effect on its number. */
import type { Effect, Stat } from "../api/types.ts";
import { signedPercent } from "../i18n/format.ts";
import { words } from "../i18n/words.ts";
import { effectsOn, shareOf, summedScopes } from "../state/effects.ts";
import { rules } from "../state/realm.ts";
import type { Why } from "../ui/explained.tsx";
import { text } from "./effects-text.ts";

type Names = Readonly<Record<string, string | undefined>>;

const sourceNames: (() => Names)[] = [() => ({ town: text().town }), () => words().building];

/** For a feature whose module declares sources of effects. */
export function nameSources(names: () => Names): void {
  sourceNames.push(names);
}

const nameIn = (lists: Names[], id: string): string => lists.map((names) => names[id]).find(Boolean) ?? id;

function sourceOf({ source, level }: Effect): string {
  const name = nameIn(
    sourceNames.map((names) => names()),
    source,
  );
  return level > 1 ? text().level(name, level) : name;
}

function scopeName(scope: string): string {
  const { resource, job, building, troop } = words();
  return nameIn([resource, job, building, troop, text().mission], scope).toLowerCase();
}

/** A stat's name, with the scope that a row narrows it to. */
const effectName = (stat: Stat, scope?: string): string =>
  `${text().stat[stat]}${scope ? ` (${scopeName(scope)})` : ""}`;

/** The server gives shares to millionths. */
const differ = (a: number, b: number): boolean => Math.abs(a - b) > 1e-7;

/** Without `scope`, every scope's rows, each with its scope named. */
export function effectRows(stat: Stat, scope?: string): (readonly [string, string])[] {
  const effects = effectsOn(stat, scope);
  const row = (about: string | undefined, source: string, value: number) =>
    [`${effectName(stat, scope ? undefined : about)}: ${source}`, signedPercent(value)] as const;
  const rows = effects.map((effect) => row(effect.scope, sourceOf(effect), effect.value));
  for (const about of scope ? [scope] : summedScopes(stat)) {
    const sum = effectsOn(stat, about).reduce((total, { value }) => total + value, 0);
    if (differ(sum, shareOf(stat, about))) rows.push(row(about, text().limit, shareOf(stat, about)));
  }
  return rows;
}

/** The same note, followed by the effects on those stats. */
export const withEffectRows =
  (why: Why, stats: readonly Stat[], scope?: string): Why =>
  () => {
    const note = why();
    return { ...note, rows: [...(note.rows ?? []), ...stats.flatMap((stat) => effectRows(stat, scope))] };
  };

const LESS_IS_BETTER = /_price$|_time$|^meals$|^raid_size$/;

export interface Boon {
  readonly name: string;
  /** The share for one level of the source. */
  readonly value: number;
  readonly isGain: boolean;
}

/** What a source does by the realm's rules, whether or not the town has it. Gains come first. */
export function boonsOf(source: string): Boon[] {
  const alone: Names = text().alone;
  return rules()
    .effects.filter((rule) => rule.source === source && rule.value !== 0)
    .map(({ stat, scope, value }) => ({
      name: (alone[stat] ?? text().stat[stat]) + (scope ? ` (${scopeName(scope)})` : ""),
      value,
      isGain: value > 0 !== LESS_IS_BETTER.test(stat),
    }))
    .sort((a, b) => Number(b.isGain) - Number(a.isGain));
}
