/** Chooses soldiers, and a transport's cargo, with the server's forecast beside the sliders. */
import { useState } from "preact/hooks";
import { type Goods, type MapObject, type Mission, TROOPS, type Troop, type Troops } from "../api/types.ts";
import { percent } from "../i18n/format.ts";
import { headcount, words } from "../i18n/words.ts";
import { ago } from "../mail/summary.ts";
import { SimulatorButton } from "../simulator/button.tsx";
import { against } from "../simulator/matchup.ts";
import { openPanel } from "../state/panel.ts";
import { rules } from "../state/realm.ts";
import { Button } from "../ui/button.tsx";
import { Fact, Facts, Meter } from "../ui/figures.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { Losses, Prospects, Verdict, Warnings } from "./forecast.tsx";
import { CargoRows, freeOf, TroopRow, weightOf } from "./levy.tsx";
import { explainFor, isAid, isHuman, useIntel } from "./missions.ts";
import { priceOfStriking, SendOff } from "./send-off.tsx";
import { latest, openTarget } from "./state.ts";
import { Holdings, obstacleAt } from "./target-panel.tsx";
import { marchText } from "./text.ts";
import { useAnswer } from "./use-answer.ts";
import { warText } from "./war-text.ts";
import { coordinates, iconOf, titleOf } from "./wording.ts";

interface Props {
  readonly landmark: MapObject;
  readonly mission: Mission;
  /** What was chosen before a visit to the simulator. */
  readonly troops?: Troops;
}

function Load({ weight, carries }: { weight: number; carries: number }) {
  return (
    <>
      <Facts>
        <Fact name={warText().load}>{words().outOf(weight, carries)}</Fact>
      </Facts>
      <Meter part={weight} whole={carries} />
    </>
  );
}

function Briefing({ mission }: { mission: Mission }) {
  if (mission === "attack" || mission === "gather") return null;
  const { about } = warText();
  const share = percent(Number(rules().constants.scout_share));
  return <p class="aside">{mission === "scout" ? about.scout(share) : about[mission]}</p>;
}

export function MarchPanel({ landmark: opened, mission, troops: preset = {} }: Props) {
  const landmark = latest(opened);
  const { x, y } = landmark;
  const fights = mission === "attack";
  const text = marchText();
  const [chosen, setChosen] = useState(preset);
  const [cargo, setCargo] = useState<Goods>({});
  const intel = useIntel(landmark);
  const enemy = isHuman(landmark) ? intel : landmark;

  // Everyone goes unless told otherwise, but for engines with no wall to break: they only slow the rest.
  const usual = (troop: Troop): number =>
    rules().troops[troop]?.breaks_walls && !(fights && enemy?.wall) ? 0 : freeOf(troop);
  const types = TROOPS.filter((troop) => freeOf(troop) > 0);
  const troops: Troops = Object.fromEntries(
    types.map((troop) => [troop, Math.min(chosen[troop] ?? usual(troop), freeOf(troop))]),
  );
  const isEmpty = headcount(troops) === 0;
  const query = isEmpty ? null : { x, y, mission, ...troops, ...cargo };
  const answer = useAnswer(enemy ? "forecast" : "route", query, JSON.stringify(landmark));
  const { reply: forecast, refusal, current } = answer;
  const cause = isEmpty ? ({ code: "no_troops" } as const) : (refusal ?? forecast?.refusal);
  const reason =
    types.length === 0 ? text.noSoldiers : cause && (obstacleAt(landmark) ?? explainFor(mission, cause));
  const carries = forecast?.carries ?? 0;

  const verdict = enemy ? (
    <Verdict forecast={forecast} caption={text.chance}>
      <Fact name={text.losses}>
        <Losses ranges={forecast?.losses} />
      </Fact>
    </Verdict>
  ) : (
    <p class="callout bad">{warText().blind}</p>
  );
  const footer = (
    <>
      {fights && <Warnings forecast={forecast} />}
      {forecast?.ends_protection && <p class="callout bad">{priceOfStriking()}</p>}
      <SendOff
        plan={{ mission, x, y, troops, cargo }}
        reason={reason}
        endsProtection={isHuman(landmark) && !current ? undefined : Boolean(forecast?.ends_protection)}
      />
    </>
  );
  return (
    <Sheet
      title={text[mission]}
      icon={iconOf(landmark)}
      height="full"
      onBack={() => openTarget(landmark)}
      summary={
        fights ? verdict : mission === "transport" && <Load weight={weightOf(cargo)} carries={carries} />
      }
      footer={footer}
    >
      <div class="march-target" data-kind={landmark.kind}>
        <h3>
          <bdi>{titleOf(landmark)}</bdi> <span class="aside">({coordinates(landmark)})</span>
        </h3>
        {!isAid(mission) && (
          <Facts>
            <Holdings landmark={{ ...landmark, troops: enemy?.troops, wall: enemy?.wall }} />
          </Facts>
        )}
      </div>
      {fights && intel && <p class="aside">{warText().stale(ago(intel.at))}</p>}
      <Briefing mission={mission} />
      <div>
        {mission === "transport" && (
          <>
            <CargoRows cargo={cargo} carries={carries} onInput={setCargo} />
            <h3 class="heading">{warText().carriers}</h3>
          </>
        )}
        {types.map((troop) => (
          <TroopRow
            key={troop}
            troop={troop}
            count={troops[troop] ?? 0}
            fights={fights}
            onInput={(count) => setChosen((before) => ({ ...before, [troop]: count }))}
          />
        ))}
      </div>
      {types.length === 0 && <Button onPress={() => openPanel({ kind: "troops" })}>{text.toTroops}</Button>}
      <div aria-busy={!current}>
        <Prospects forecast={forecast} mission={mission} blind={!enemy} />
      </div>
      {fights && (
        <div class="sequels apart">
          <SimulatorButton
            matchup={against(
              { troops, starving: !!forecast?.starving, tired: !!forecast?.tired },
              enemy ?? {},
            )}
            back={{ kind: "march", landmark, mission, troops: chosen }}
          />
        </div>
      )}
    </Sheet>
  );
}
