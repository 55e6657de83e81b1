import type { Absence } from "../../base/api/types.ts";
import { openOver } from "../../base/state/panel.ts";
import { Button } from "../../base/ui/button.tsx";
import { ReportRow } from "../../war/mail/report-row.tsx";
import { useReport } from "../../war/mail/use-report.ts";
import { text } from "./text.ts";

const MOST_SHOWN = 4;

function Battle({ id }: { id: number }) {
  const report = useReport(id);
  return report ? <ReportRow report={report} onOpen={() => openOver({ kind: "report", id })} /> : null;
}

/** The latest battles, each a way to its report. */
export function Battles({ battles }: Pick<Absence, "battles">) {
  if (battles.length === 0) return null;
  const won = battles.filter((battle) => battle.won).length;
  const unshown = battles.length - MOST_SHOWN;
  return (
    <>
      <h3 class="heading">{text().battles}</h3>
      {unshown > 0 && <p class="evident">{text().score(won, battles.length - won)}</p>}
      <ul class="entries">
        {battles.slice(0, MOST_SHOWN).map(({ report }) => (
          <Battle key={report} id={report} />
        ))}
      </ul>
      {unshown > 0 && <Button onPress={() => openOver({ kind: "mail" })}>{text().more(unshown)}</Button>}
    </>
  );
}
