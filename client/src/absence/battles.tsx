import type { Absence } from "../api/types.ts";
import { ReportRow } from "../mail/report-row.tsx";
import { useReport } from "../mail/use-report.ts";
import { openOver } from "../state/panel.ts";
import { Button } from "../ui/button.tsx";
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
