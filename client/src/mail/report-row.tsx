import type { Report } from "../api/types.ts";
import { Medallion } from "../ui/icon.tsx";
import { ago, iconOf, isLoss, outcomeOf, sceneOf } from "./summary.ts";
import { text } from "./text.ts";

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
