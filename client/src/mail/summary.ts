/** A report in a few words, as its reader sees it. */
import type { Report, Target } from "../api/types.ts";
import type { IconName } from "../art/icons.ts";
import { rulerName } from "../i18n/names.ts";
import { span } from "../i18n/real-time.ts";
import { now, speed } from "../state/realm.ts";
import { text } from "./text.ts";

export type Outcome = keyof ReturnType<typeof text>["outcome"];

const MINUTE = 60;

export function outcomeOf({ kind, battle, attacker }: Report, reader: number): Outcome {
  if (!battle) return kind === "gathered" ? "gathered" : "turned_back";
  if (attacker === reader) return battle.winner === "attacker" ? "victory" : "defeat";
  return battle.winner === "defender" ? "held" : "sacked";
}

export function iconOf(outcome: Outcome, { resource }: Target): IconName {
  if (outcome === "gathered") return resource ?? "cargo";
  if (outcome === "turned_back") return "banner";
  return outcome === "held" || outcome === "sacked" ? "shield" : "war";
}

export const isLoss = (outcome: Outcome): boolean => outcome === "defeat" || outcome === "sacked";

export function placeName({ kind, level, resource }: Target, name?: string): string {
  if (kind === "camp") return text().camp(level);
  return kind === "node" && resource ? text().node[resource] : (name ?? text().city);
}

/** Only neighbours fight, so a city in a report is always one of theirs. */
export const sceneOf = (target: Target, name?: string): string =>
  placeName(target, name && rulerName(name, true));

/** In whole real minutes, so that a list does not flicker. */
export function ago(at: number): string {
  const minutes = Math.floor((now() - at) / speed.value / MINUTE);
  return minutes < 1 ? text().justNow : text().ago(span(minutes * MINUTE * speed.value));
}
