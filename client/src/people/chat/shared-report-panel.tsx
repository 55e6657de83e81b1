import type { Channel } from "../../base/api/types.ts";
import { explain } from "../../base/i18n/refusals.ts";
import { wayBack } from "../../base/state/panel.ts";
import { useView } from "../../base/state/request.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Empty, Loading } from "../../base/ui/states.tsx";
import { Verbatim } from "../../base/ui/verbatim.tsx";
import { ReportStory, reportTitle } from "../../war/mail/index.ts";
import { ReportHeading, ReportPicture } from "../../war/mail/story.tsx";
import { text } from "./text.ts";

interface Props {
  readonly channel: Channel;
  readonly message: number;
  readonly from: string;
}

export function SharedReportPanel({ channel, message, from }: Props) {
  const { reply: report, refusal } = useView("shared_report", { query: { channel, message } });
  const complaint = refusal && explain(refusal);
  const summary = (
    <p class="byline">
      <span class="aside">{text().reportOf}</span> <Verbatim oneLine>{from}</Verbatim>
    </p>
  );
  return (
    <Sheet
      title={report ? reportTitle(report) : text().report}
      icon="mail"
      picture={report && <ReportPicture report={report} />}
      summary={summary}
      onBack={wayBack()}
    >
      {report ? (
        <>
          <ReportHeading report={report} />
          <ReportStory report={report} />
        </>
      ) : complaint ? (
        <Empty icon="mail">{complaint}</Empty>
      ) : (
        <Loading />
      )}
    </Sheet>
  );
}
