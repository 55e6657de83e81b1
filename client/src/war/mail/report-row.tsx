import type { Report } from "../../base/api/types.ts";
import { Medallion } from "../../base/ui/icon.tsx";
import { text } from "../words/reports.ts";
import { ago, summaryOf } from "../words/summary.ts";

/** A report as an item of a list. */
export function ReportRow({ report, onOpen }: { report: Report; onOpen: () => void }) {
  const { title, subject, icon, isLoss } = summaryOf(report);
  return (
    <li>
      <button type="button" class={isLoss ? "entry plate loss" : "entry plate"} onClick={onOpen}>
        <Medallion icon={icon} />
        <span class="entry-about">
          <b>{title}</b>
          <small>
            <bdi>{subject}</bdi>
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
