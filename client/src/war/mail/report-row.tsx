import type { Report } from "../../base/api/types.ts";
import { Medallion } from "../../base/ui/icon.tsx";
import { text } from "../words/reports.ts";
import { ago, iconOf, isLoss, outcomeOf, sceneOf } from "../words/summary.ts";

/** A report as an item of a list. */
export function ReportRow({ report, onOpen }: { report: Report; onOpen: () => void }) {
  const outcome = outcomeOf(report);
  return (
    <li>
      <button type="button" class={isLoss(outcome) ? "entry plate loss" : "entry plate"} onClick={onOpen}>
        <Medallion icon={iconOf(outcome, report.target)} />
        <span class="entry-about">
          <b>{text().outcome[outcome]}</b>
          <small>
            <bdi>{sceneOf(report)}</bdi>
          </small>
        </span>
        <span class="entry-when">
          {!report.read && <span class="badge">{text().unread}</span>}
          <small>{ago(report.at)}</small>
        </span>
      </button>
    </li>
  );
}
