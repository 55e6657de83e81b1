/** A report in a few words, as its owner sees it. */

import type { MarchReport, Report, Target } from "../../base/api/types.ts";
import type { IconName } from "../../base/art/icons.ts";
import type { ReportLook, ReportSummary } from "../../base/features/feature.ts";
import { lookUp } from "../../base/features/registry.tsx";
import { rulerName } from "../../base/i18n/names.ts";
import { span } from "../../base/i18n/real-time.ts";
import { MINUTE } from "../../base/state/counting.ts";
import { now, speed } from "../../base/state/realm.ts";
import { text } from "./reports.ts";
import { warText } from "./war.ts";

/** The kinds that need no look from a feature. */
export type BasicReport = "battle" | "gathered" | "turned_back" | "scout" | "transport";

export const isBasic = (report: Report): report is MarchReport => !lookUp("reports", report.kind);

/** For a report that is not basic. */
export const lookOf = ({ kind }: Report) => lookUp("reports", kind) as ReportLook;

export type Outcome = keyof ReturnType<typeof text>["outcome"];

const ICONS: Readonly<Record<Outcome, IconName>> = {
  victory: "war",
  defeat: "war",
  held: "shield",
  sacked: "shield",
  mate_held: "shield",
  mate_sacked: "shield",
  post_held: "banner",
  post_lost: "banner",
  scouted: "scout",
  saw_nothing: "scout",
  spied_on: "scout",
  delivered: "cargo",
  received: "cargo",
  gathered: "cargo",
  turned_back: "banner",
};

export const isByHorde = ({ battle, attacker }: Report): boolean =>
  battle !== undefined && attacker === undefined;

/** The player (0 for the Horde) whose army came to the owner's city, or to its guests; undefined if the march was the owner's. */
export function visitorIn(report: Report): number | undefined {
  const { owner, attacker, sender } = report;
  const marcher = isByHorde(report) ? 0 : (attacker ?? sender);
  return marcher === owner || report.rallied ? undefined : marcher;
}

export function outcomeOf(report: MarchReport): Outcome {
  const { kind, owner, target, battle, intel } = report;
  const visited = visitorIn(report) !== undefined;
  if (kind === "scout") return visited ? "spied_on" : intel ? "scouted" : "saw_nothing";
  if (kind === "transport") return visited ? "received" : "delivered";
  if (kind !== "battle") return kind === "gathered" ? kind : "turned_back";
  const held = battle?.winner === "defender";
  if (!visited) return held ? "defeat" : "victory";
  if (target.kind === "outpost") return held ? "post_held" : "post_lost";
  if (target.player === owner) return held ? "held" : "sacked";
  return held ? "mate_held" : "mate_sacked";
}

export const iconOf = (outcome: Outcome, { resource }: Target): IconName => resource ?? ICONS[outcome];

export const isLoss = (outcome: Outcome): boolean =>
  ["defeat", "sacked", "mate_sacked", "post_lost", "spied_on"].includes(outcome);

export function placeName(place: Target, name?: string): string {
  const { kind, level, resource } = place;
  const look = lookUp("landmarks", kind);
  if (look) return look.title(place);
  if (kind === "camp") return text().camp(level);
  return kind === "node" && resource ? text().node[resource] : (name ?? text().city);
}

/** The other side of a report or a march. The server names every city that is still in the realm. */
export const sceneOf = ({ target, name, bot }: Pick<MarchReport, "target" | "name" | "bot">): string =>
  placeName(target, name ? rulerName(name, bot) : text().departed);

export function summaryOf(report: Report): ReportSummary {
  if (!isBasic(report)) return lookOf(report).summary(report);
  const outcome = outcomeOf(report);
  return {
    title: text().outcome[outcome],
    subject: isByHorde(report) ? warText().horde : sceneOf(report),
    icon: iconOf(outcome, report.target),
    isLoss: isLoss(outcome),
  };
}

/** In whole real minutes, so that a list does not flicker. */
export function ago(at: number): string {
  const minutes = Math.floor((now() - at) / speed.value / MINUTE);
  return minutes < 1 ? text().justNow : text().ago(span(minutes * MINUTE * speed.value));
}
