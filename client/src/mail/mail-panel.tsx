import { useState } from "preact/hooks";
import type { Report } from "../api/types.ts";
import { MailPicture, MailTabs } from "../letters/mail-tabs.tsx";
import { act } from "../state/act.ts";
import { openPanel } from "../state/panel.ts";
import { city } from "../state/realm.ts";
import { useView } from "../state/use-view.ts";
import { Button } from "../ui/button.tsx";
import { Medallion } from "../ui/icon.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { Empty, Loading } from "../ui/states.tsx";
import { toCamp } from "../ways/ways.ts";
import { ago, iconOf, isLoss, outcomeOf, sceneOf } from "./summary.ts";
import { text } from "./text.ts";

const PAGE = 20;
/** The most that the view gives at once. */
const MOST = 1000;

function Letter({ report }: { report: Report }) {
  const { id, at, target, read } = report;
  const outcome = outcomeOf(report);
  return (
    <li>
      <button
        type="button"
        class={isLoss(outcome) ? "entry plate loss" : "entry plate"}
        onClick={() => openPanel({ kind: "report", id })}
      >
        <Medallion icon={iconOf(outcome, target)} />
        <span class="entry-about">
          <b>{text().outcome[outcome]}</b>
          <small>
            <bdi>{sceneOf(report)}</bdi>
          </small>
        </span>
        <span class="entry-when">
          {!read && <span class="badge">{text().unread}</span>}
          <small>{ago(at)}</small>
        </span>
      </button>
    </li>
  );
}

export function MailPanel() {
  const [limit, setLimit] = useState(PAGE);
  const reports = useView("reports", { query: { limit: Math.min(limit + 1, MOST) } })?.reports;
  const footer = city().unread_reports > 0 && (
    <Button onPress={() => act("read_reports", {})}>{text().readAll}</Button>
  );
  return (
    <Sheet
      title={text().title}
      icon="mail"
      height="full"
      picture={<MailPicture />}
      summary={<MailTabs chosen="mail" />}
      footer={footer}
    >
      {reports?.length ? (
        <ul class="entries">
          {reports.slice(0, limit).map((report) => (
            <Letter key={report.id} report={report} />
          ))}
        </ul>
      ) : reports ? (
        <Empty icon="mail" way={toCamp()}>
          {text().empty}
        </Empty>
      ) : (
        <Loading />
      )}
      {reports && reports.length > limit && (
        <Button onPress={() => setLimit(limit + PAGE)}>{text().older}</Button>
      )}
    </Sheet>
  );
}
