import { useState } from "preact/hooks";
import { fetchReports } from "../../base/api/pages.ts";
import { act } from "../../base/commands/act.ts";
import { toCamp } from "../../base/shortcuts/shortcuts.ts";
import { openPanel } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { useRequest } from "../../base/state/request.ts";
import { Button } from "../../base/ui/button.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Empty, Loading } from "../../base/ui/states.tsx";
import { text } from "../words/reports.ts";
import { MailPicture, MailTabs } from "./mail-tabs.tsx";
import { ReportRow } from "./report-row.tsx";

const PAGE = 20;

export function MailPanel() {
  const [limit, setLimit] = useState(PAGE);
  // A longer list begins with the shorter one, which stays meanwhile.
  const reports = useRequest(limit, () => fetchReports(limit + 1)).latest;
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
            <ReportRow
              key={report.id}
              report={report}
              onOpen={() => openPanel({ kind: "report", id: report.id })}
            />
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
