import { useEffect } from "preact/hooks";
import type { Battle, Report } from "../api/types.ts";
import { headcount, words } from "../i18n/words.ts";
import { showOnMap } from "../map/index.ts";
import { coordinates } from "../map/wording.ts";
import { regrowth } from "../people/regrowth.ts";
import { act } from "../state/act.ts";
import { closePanel, openPanel } from "../state/panel.ts";
import { city } from "../state/realm.ts";
import { useView } from "../state/use-view.ts";
import { Button } from "../ui/button.tsx";
import { Force } from "../ui/figures.tsx";
import { Medallion } from "../ui/icon.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { Muster, opponent, Reckoning } from "./battle-tables.tsx";
import { Haul, Unloading } from "./haul.tsx";
import { ago, iconOf, isLoss, outcomeOf, sceneOf } from "./summary.ts";
import { text } from "./text.ts";

function Fight({ report: { attacker, loot, wounded = {} }, battle }: { report: Report; battle: Battle }) {
  const reader = attacker === city().player ? "attacker" : "defender";
  const defended = reader === "defender";
  const healing = defended ? headcount(wounded) : 0;
  const dead = headcount(battle[reader].losses) - healing;
  const time = regrowth(dead);
  return (
    <>
      <Haul name={defended ? text().plundered : text().loot} goods={loot} bad={defended} />
      <Muster title={text().ours} side={battle[reader]} />
      {healing > 0 && (
        <p class="line">
          {text().wounded} <Force troops={wounded} />
        </p>
      )}
      {time && <p class="aside">{text().mourning(dead, time)}</p>}
      <Muster title={text().theirs} side={battle[opponent(reader)]} />
      <Reckoning battle={battle} reader={reader} />
    </>
  );
}

function Story({ report }: { report: Report }) {
  const { id, at, x, y, march, target, name, read, battle, reason, cargo, home } = report;
  const outcome = outcomeOf(report, city().player);
  useEffect(() => {
    if (!read) act("read_reports", { report: id });
  }, [id, read]);
  function locate() {
    closePanel();
    showOnMap(x, y);
  }
  return (
    <>
      <div class={isLoss(outcome) ? "entry loss" : "entry"}>
        <Medallion icon={iconOf(outcome, target)} />
        <div class="entry-about">
          <h3>
            <bdi>{sceneOf(target, name)}</bdi>
          </h3>
          <small>{`${coordinates(report)} · ${ago(at)}`}</small>
        </div>
      </div>
      {reason && !battle && <p>{text().reason[reason]}</p>}
      <Haul name={text().cargo} goods={cargo} />
      {battle && <Fight report={report} battle={battle} />}
      {home && <h3 class="heading">{text().home}</h3>}
      {home && <Unloading home={home} />}
      {city().marches.some((each) => each.id === march) && <p class="callout">{text().onTheWay}</p>}
      <Button onPress={locate}>{text().onMap}</Button>
    </>
  );
}

export function ReportPanel({ id }: { id: number }) {
  const reports = useView("reports", { query: { before: id + 1, limit: 1 } })?.reports;
  const report = reports?.find((each) => each.id === id);
  const title = report ? text().outcome[outcomeOf(report, city().player)] : text().title;
  return (
    <Sheet title={title} icon="mail" onBack={() => openPanel({ kind: "mail" })}>
      {report ? <Story report={report} /> : <p class="nothing">{reports ? text().gone : words().loading}</p>}
    </Sheet>
  );
}
