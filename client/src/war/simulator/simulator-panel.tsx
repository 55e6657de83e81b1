/** Any battle at all, fought and forecast by the server's own rules. */

import { useState } from "preact/hooks";
import { whyLuck } from "../../base/explain/realm.ts";
import { signedPercent } from "../../base/i18n/format.ts";
import { explain } from "../../base/i18n/refusals.ts";
import { openPanel, type Panel } from "../../base/state/panel.ts";
import { useView } from "../../base/state/request.ts";
import { Button } from "../../base/ui/button.tsx";
import { Explained } from "../../base/ui/explained.tsx";
import { Fact } from "../../base/ui/figures.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { whyLosses } from "../battle/explain.ts";
import { Losses, Verdict } from "../battle/forecast.tsx";
import { type Dice, type Matchup, queryOf } from "../battle/matchup.ts";
import { Muster, Reckoning } from "../battle/tables.tsx";
import { text as mailText } from "../words/reports.ts";
import { text } from "../words/simulator.ts";
import { MOST, ROLES, Sides } from "./sides.tsx";

export function SimulatorPanel({ matchup: opened, back }: { matchup: Matchup; back: Panel | null }) {
  const [matchup, setMatchup] = useState(opened);
  const [dice, setDice] = useState<Dice>({ luck: opened.fought?.luck ?? 0 });
  const { reply, refusal, awaited } = useView("battle", { query: queryOf(matchup, dice) });
  const { fought } = matchup;
  const battle = fought ?? reply;
  const forecast = reply?.forecast;
  // Allies may have fought in different conditions, and the balance may have changed since.
  const differs = fought && reply && ROLES.some((role) => fought[role].power !== reply[role].power);
  const change = (next: Matchup) => setMatchup({ ...next, fought: undefined });
  function roll() {
    change(matchup);
    setDice({ seed: "seed" in dice ? dice.seed + 1 : 1 });
  }
  // Each field keeps to its range, so only a side's sum can pass one.
  const cause =
    refusal?.code === "out_of_range"
      ? ({ code: "too_many_soldiers", limit: MOST.soldiers } as const)
      : refusal;

  const summary = (
    <Verdict forecast={forecast} caption={text().chance}>
      <Fact name={text().losses.attacker} why={whyLosses}>
        <Losses ranges={forecast?.losses} />
      </Fact>
      <Fact name={text().losses.defender} why={whyLosses}>
        <Losses ranges={forecast?.enemy_losses} />
      </Fact>
    </Verdict>
  );
  const footer = (
    <div class="throw">
      <p class="entry-about" aria-live="polite" aria-busy={awaited}>
        {battle && (
          <Explained title={mailText().luck} why={whyLuck}>
            <span class="entry-about">
              <b>{text().winner[battle.winner]}</b>
              <small>{text().luck(signedPercent(battle.luck))}</small>
            </span>
          </Explained>
        )}
        {cause && <span class="reason">{explain(cause)}</span>}
      </p>
      <Button tone="go" onPress={roll}>
        {text().roll}
      </Button>
    </div>
  );
  return (
    <Sheet
      title={text().title}
      icon="scales"
      height="full"
      onBack={back ? () => openPanel(back) : undefined}
      summary={summary}
      footer={footer}
    >
      {differs && <p class="callout">{text().differs}</p>}
      <Sides matchup={matchup} onChange={change} />
      <Button onPress={() => change({ ...matchup, attacker: matchup.defender, defender: matchup.attacker })}>
        {text().swap}
      </Button>
      {battle && (
        <>
          <h3 class="heading">{fought ? text().asFought : text().oneBattle}</h3>
          {ROLES.map((role) => (
            <Muster key={role} title={mailText().side[role]} side={battle[role]} />
          ))}
          <Reckoning battle={battle} afterLuck={battle.power_after_luck} />
        </>
      )}
      <p class="aside">{text().harmless}</p>
    </Sheet>
  );
}
