import type { Absence, Report } from "../api/types.ts";
import { ago, iconOf, isLoss, outcomeOf, sceneOf } from "../mail/summary.ts";
import { text as mailText } from "../mail/text.ts";
import { openOver } from "../state/panel.ts";
import { useView } from "../state/use-view.ts";
import { Button } from "../ui/button.tsx";
import { Medallion } from "../ui/icon.tsx";
import { text } from "./text.ts";

const MOST_SHOWN = 4;

function Battle({ id }: { id: number }) {
  const found: Report | undefined = useView("reports", { query: { before: id + 1, limit: 1 } })?.reports[0];
  if (found?.id !== id) return null;
  const outcome = outcomeOf(found);
  return (
    <li>
      <button
        type="button"
        class={isLoss(outcome) ? "entry plate loss" : "entry plate"}
        onClick={() => openOver({ kind: "report", id })}
      >
        <Medallion icon={iconOf(outcome, found.target)} />
        <span class="entry-about">
          <b>{mailText().outcome[outcome]}</b>
          <small>
            <bdi>{sceneOf(found)}</bdi>
          </small>
        </span>
        <small class="entry-when">{ago(found.at)}</small>
      </button>
    </li>
  );
}

/** The latest battles, each a way to its report. */
export function Battles({ battles }: Pick<Absence, "battles">) {
  if (battles.length === 0) return null;
  const won = battles.filter((battle) => battle.won).length;
  const unshown = battles.length - MOST_SHOWN;
  return (
    <>
      <h3 class="heading">{text().battles}</h3>
      {unshown > 0 && <p>{text().score(won, battles.length - won)}</p>}
      <ul class="entries">
        {battles.slice(0, MOST_SHOWN).map(({ report }) => (
          <Battle key={report} id={report} />
        ))}
      </ul>
      {unshown > 0 && <Button onPress={() => openOver({ kind: "mail" })}>{text().more(unshown)}</Button>}
    </>
  );
}
