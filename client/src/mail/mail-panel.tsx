import { useState } from "preact/hooks";
import { fetchReports } from "../api/pages.ts";
import { MailPicture, MailTabs } from "../letters/mail-tabs.tsx";
import { act } from "../state/act.ts";
import { openPanel } from "../state/panel.ts";
import { city } from "../state/realm.ts";
import { useRequest } from "../state/request.ts";
import { Button } from "../ui/button.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { Empty, Loading } from "../ui/states.tsx";
import { toCamp } from "../ways/ways.ts";
import { ReportRow } from "./report-row.tsx";
import { text } from "./text.ts";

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
