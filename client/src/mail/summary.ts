/** A report in a few words, as its reader sees it. */
import type { Report, Target } from "../api/types.ts";
import type { IconName } from "../art/icons.ts";
import { span } from "../i18n/real-time.ts";
import { titleOf } from "../map/wording.ts";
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

/** Only neighbours fight, so a city in a report is always one of theirs. */
export const placeName = (target: Target, name?: string): string => titleOf({ ...target, name, bot: true });

/** In whole real minutes, so that a list does not flicker. */
export function ago(at: number): string {
  const minutes = Math.floor((now() - at) / speed.value / MINUTE);
  return minutes < 1 ? text().justNow : text().ago(span(minutes * MINUTE * speed.value));
}
