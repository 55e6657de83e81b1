/** Any battle at all, fought and forecast by the server's own rules. */

import { useState } from "preact/hooks";
import { whyLuck } from "../explain/realm.ts";
import { whyLosses } from "../explain/war.ts";
import { signedPercent } from "../i18n/format.ts";
import { explain } from "../i18n/refusals.ts";
import { Muster, Reckoning } from "../mail/battle-tables.tsx";
import { text as mailText } from "../mail/text.ts";
import { Losses, Verdict } from "../map/forecast.tsx";
import { openPanel, type Panel } from "../state/panel.ts";
import { useView } from "../state/request.ts";
import { Button } from "../ui/button.tsx";
import { Explained } from "../ui/explained.tsx";
import { Fact } from "../ui/figures.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { type Matchup, queryOf } from "./matchup.ts";
import { MOST, ROLES, Sides } from "./sides.tsx";
import { text } from "./text.ts";

export function SimulatorPanel({ matchup: opened, back }: { matchup: Matchup; back: Panel | null }) {
  const [matchup, setMatchup] = useState(opened);
  const [seed, setSeed] = useState(1);
  const { reply: battle, refusal, awaited } = useView("battle", { query: queryOf(matchup, seed) });
  const forecast = battle?.forecast;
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
      <Button tone="go" onPress={() => setSeed(seed + 1)}>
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
      <Sides matchup={matchup} onChange={setMatchup} />
      <Button
        onPress={() => setMatchup({ ...matchup, attacker: matchup.defender, defender: matchup.attacker })}
      >
        {text().swap}
      </Button>
      {battle && (
        <>
          <h3 class="heading">{text().oneBattle}</h3>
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
