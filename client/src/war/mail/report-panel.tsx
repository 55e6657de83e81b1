import { useEffect } from "preact/hooks";
import type { Report } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { Slot } from "../../base/features/registry.tsx";
import { showOnMap } from "../../base/scenes/map.ts";
import { openOver, openPanel, wayBack } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { Button } from "../../base/ui/button.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Empty, Loading } from "../../base/ui/states.tsx";
import { againstIntel, type Matchup, replayOf } from "../battle/matchup.ts";
import { SimulatorButton } from "../battle/simulator-button.tsx";
import { isWhole } from "../battle/tables.tsx";
import { text } from "../words/reports.ts";
import { isBasic, visitorIn } from "../words/summary.ts";
import { ReportHeading, ReportPicture, ReportStory, reportTitle } from "./story.tsx";
import { useReport } from "./use-report.ts";

function matchupIn(report: Report): Matchup | undefined {
  const { battle, intel } = report;
  if (battle && isWhole(battle)) return replayOf({ ...battle, power_after_luck: report.power_after_luck });
  return intel && visitorIn(report) === undefined ? againstIntel(city(), intel) : undefined;
}

function OwnReport({ report }: { report: Report }) {
  const { id, march, name, read } = report;
  const player = isBasic(report) && name ? (visitorIn(report) ?? report.target.player) : undefined;
  const matchup = matchupIn(report);
  useEffect(() => {
    if (!read) act("read_reports", { report: id });
  }, [id, read]);
  return (
    <>
      <ReportStory report={report} />
      {city().marches.some((each) => each.id === march) && <p class="callout">{text().onTheWay}</p>}
      <div class="sequels">
        {isBasic(report) && report.target.player !== city().player && (
          <Button onPress={() => showOnMap(report.x, report.y)}>{text().onMap}</Button>
        )}
        {player && <Button onPress={() => openOver({ kind: "player", player })}>{text().otherSide}</Button>}
        {matchup && <SimulatorButton matchup={matchup} />}
        <Slot name="report" report={report} />
      </div>
    </>
  );
}

export function ReportPanel({ id }: { id: number }) {
  const report = useReport(id);
  const title = report ? reportTitle(report) : text().title;
  return (
    <Sheet
      title={title}
      icon="mail"
      picture={report && <ReportPicture report={report} />}
      summary={report && <ReportHeading report={report} />}
      onBack={wayBack() ?? (() => openPanel({ kind: "mail" }))}
    >
      {report ? (
        <OwnReport report={report} />
      ) : report === null ? (
        <Empty icon="mail">{text().gone}</Empty>
      ) : (
        <Loading />
      )}
    </Sheet>
  );
}
