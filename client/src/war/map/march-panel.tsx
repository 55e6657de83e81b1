/** Chooses soldiers, and a transport's cargo, with the server's forecast beside the sliders. */

import { signal } from "@preact/signals";
import { type Goods, type MapObject, type Mission, TROOPS, type Troops } from "../../base/api/types.ts";
import { landmarkPicture } from "../../base/art/map/index.ts";
import { whyIntel } from "../../base/explain/realm.ts";
import { lookUp } from "../../base/features/registry.tsx";
import { headcount, words } from "../../base/i18n/words.ts";
import { latest, openTarget } from "../../base/scenes/map.ts";
import type { Cause } from "../../base/shortcuts/remedies.ts";
import { toAnotherTarget, toPanel, toScouting } from "../../base/shortcuts/shortcuts.ts";
import { city, rules } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import type { Objection } from "../../base/ui/button.tsx";
import { WayButton } from "../../base/ui/button.tsx";
import { Explained } from "../../base/ui/explained.tsx";
import { Fact, Facts, Meter } from "../../base/ui/figures.tsx";
import { troopsPicture } from "../../base/ui/pictures.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { whyCarries, whyLosses } from "../battle/explain.ts";
import { Caveats, Losses, Prospects, Verdict, Warnings } from "../battle/forecast.tsx";
import { against } from "../battle/matchup.ts";
import { SimulatorButton } from "../battle/simulator-button.tsx";
import { marchText } from "../words/map.ts";
import { coordinates, iconOf, titleOf } from "../words/places.ts";
import { rallyingText } from "../words/rallying.ts";
import { ago } from "../words/summary.ts";
import { termsText } from "../words/terms.ts";
import { warText } from "../words/war.ts";
import { Bonus, type Leader, LeaderChoice, leaderFor, meanBonus } from "./leader.tsx";
import { missionLook } from "./mission-looks.ts";
import { isAid, isHuman, obstacleOf, useIntel } from "./missions.ts";
import { RallyChoice } from "./rallying.tsx";
import { priceOfStriking, SendOff } from "./send-off.tsx";
import { Holdings, obstacleAt } from "./target-panel.tsx";
import { AttackTerms } from "./terms.tsx";
import type { Share } from "./troop-picker.tsx";
import { CargoRows, freeOf, pickTroops, Shares, TroopRow, weightOf } from "./troop-picker.tsx";

interface Props {
  readonly landmark: MapObject;
  readonly mission: Mission;
  /** The rally that the army is to join. */
  readonly join?: number;
}

interface Draft {
  /** The sender, the tile and the mission. */
  readonly subject: string;
  readonly chosen: Troops;
  readonly cargo: Goods;
  /** The seconds until the blow of a rally that it opens; or 0. */
  readonly rally: number;
  readonly leader?: Leader;
}

/** The march that is being prepared. It outlives the panel, so that the player can look elsewhere and return. */
const draft = signal<Draft | null>(null);

function dropDraft(): void {
  draft.value = null;
}

function draftFor(subject: string): Draft {
  return draft.value?.subject === subject ? draft.value : { subject, chosen: {}, cargo: {}, rally: 0 };
}

function Load({ weight, carries }: { weight: number; carries: number | undefined }) {
  return (
    <>
      <Facts>
        <Fact name={warText().load} why={whyCarries}>
          {carries === undefined ? "—" : words().outOf(weight, carries)}
        </Fact>
      </Facts>
      <Meter part={weight} whole={carries ?? 0} />
    </>
  );
}

function Briefing({ landmark, mission }: Props) {
  const about = lookUp("landmarks", landmark.kind)?.briefing?.(mission) ?? missionLook(mission).words().about;
  return about ? <p class="aside evident">{about}</p> : null;
}

function noSoldiers(): Objection {
  const away = Object.values(city().army).some(({ marching }) => marching > 0);
  return { reason: marchText().noSoldiers, way: toPanel(away ? "marches" : "troops") };
}

function objectionAt(landmark: MapObject, mission: Mission, cause: Cause | undefined): Objection {
  if (!cause) return {};
  const reason = obstacleAt(landmark);
  return reason ? { reason, way: toAnotherTarget() } : obstacleOf(landmark, mission, cause);
}

export function MarchPanel({ landmark: opened, mission, join }: Props) {
  const landmark = latest(opened);
  const { x, y } = landmark;
  const fights = mission === "attack";
  const text = marchText();
  const subject = [city().player, x, y, mission, join].join();
  const { chosen, cargo, rally, leader } = draftFor(subject);
  const led = leaderFor(mission, leader);
  const company = join ? { join } : rally > 0 ? { rally } : {};
  function amend(part: Partial<Draft>) {
    draft.value = { ...draftFor(subject), ...part };
  }
  const choose = (some: Troops) => amend({ chosen: { ...draftFor(subject).chosen, ...some } });
  const intel = useIntel(landmark);
  const enemy = isHuman(landmark) ? intel : landmark;

  const types = TROOPS.filter((troop) => freeOf(troop) > 0);
  // Engines with no wall to break only slow the rest.
  const useful = types.filter((troop) => !rules().troops[troop]?.breaks_walls || (fights && enemy?.wall));
  const pick = (share: Share): Troops => ({ ...pickTroops("none", types), ...pickTroops(share, useful) });
  // Gatherers are away for hours, so half stay to guard the town.
  const usual = pick(mission === "gather" ? "half" : "all");
  const troops: Troops = Object.fromEntries(
    types.map((troop) => [troop, Math.min(chosen[troop] ?? usual[troop] ?? 0, freeOf(troop))]),
  );
  const isEmpty = headcount(troops) === 0;
  const query = isEmpty ? null : { x, y, mission, ...troops, ...cargo, ...company, ...led };
  const answer = useView(enemy ? "forecast" : "route", { query, about: landmark });
  const { reply: forecast, refusal, awaited } = answer;
  const cause = isEmpty ? ({ code: "no_troops" } as const) : (refusal ?? forecast?.refusal);
  const objection = types.length === 0 ? noSoldiers() : objectionAt(landmark, mission, cause);
  const atHome = Object.values(city().army).reduce((sum, { free, garrison }) => sum + free + garrison, 0);
  // The cargo's sliders keep their range until the next answer, or they would jump under the finger.
  const range = (awaited ? answer.latest : forecast)?.carries ?? 0;

  const verdict = enemy ? (
    <Verdict forecast={forecast} caption={text.chance}>
      <Fact name={text.losses} why={whyLosses}>
        <Losses ranges={forecast?.losses} />
      </Fact>
    </Verdict>
  ) : (
    <div class="callout bad hindrance">
      <p>{warText().blind}</p>
      <WayButton way={toScouting(landmark)} />
    </div>
  );
  const footer = (
    <>
      {fights && <Warnings forecast={forecast} />}
      <Caveats forecast={forecast} />
      {forecast?.ends_protection && <p class="callout bad">{priceOfStriking()}</p>}
      {city().vacation?.begun === false && <p class="callout bad">{termsText().cancelsNotice}</p>}
      <SendOff
        plan={{ mission, x, y, troops, cargo, ...company, ...led }}
        objection={objection}
        awaited={awaited}
        onSent={dropDraft}
        endsProtection={Boolean(forecast?.ends_protection)}
      />
    </>
  );
  return (
    <Sheet
      title={join ? rallyingText().rally : missionLook(mission).words().name}
      icon={iconOf(landmark)}
      height="full"
      picture={
        <Vista
          left={useful.length > 0 ? troopsPicture(...useful.slice(0, 2)) : undefined}
          centre={landmarkPicture(landmark, city())}
          hour={fights ? "dusk" : "day"}
        />
      }
      onBack={() => openTarget(landmark)}
      summary={
        fights
          ? verdict
          : mission === "transport" && <Load weight={weightOf(cargo)} carries={forecast?.carries} />
      }
      footer={footer}
    >
      <div class="march-target" data-kind={landmark.kind}>
        <h3 class="evident">
          <bdi>{titleOf(landmark)}</bdi> <span class="aside">({coordinates(landmark)})</span>
        </h3>
        {!isAid(mission) && (
          <Facts>
            <Holdings
              landmark={{ ...landmark, troops: enemy?.troops, wall: enemy?.wall, bonus: enemy?.bonus }}
            />
          </Facts>
        )}
      </div>
      {fights && intel && (
        <p class="aside">
          <Explained title={text.scout} why={whyIntel}>
            {warText().stale(ago(intel.at))}
          </Explained>
        </p>
      )}
      <Briefing landmark={landmark} mission={mission} />
      {fights && <AttackTerms landmark={landmark} />}
      {mission === "transport" && (
        <div>
          <CargoRows cargo={cargo} carries={range} onInput={(next) => amend({ cargo: next })} />
          <h3 class="heading">{warText().carriers}</h3>
        </div>
      )}
      {types.length > 0 && !fights && <Shares onChoose={(share) => choose(pick(share))} />}
      <div>
        {types.map((troop) => (
          <TroopRow
            key={troop}
            troop={troop}
            count={troops[troop] ?? 0}
            fights={fights}
            onInput={(count) => choose({ [troop]: count })}
          />
        ))}
      </div>

      <LeaderChoice leader={led.bogatyr} onChoose={(next) => amend({ leader: next })} />
      {fights && <Bonus bonus={(awaited ? answer.latest : forecast)?.bonus} />}
      {fights && !join && city().circle !== undefined && (
        <RallyChoice seconds={rally} onChoose={(seconds) => amend({ rally: seconds })} />
      )}
      <div aria-busy={awaited}>
        <Prospects
          forecast={forecast}
          mission={mission}
          blind={!enemy}
          staying={atHome - headcount(troops)}
        />
      </div>
      {fights && (
        <div class="sequels">
          <SimulatorButton
            matchup={against(
              {
                troops,
                bonus: meanBonus(troops, forecast?.bonus),
                starving: !!forecast?.starving,
                tired: !!forecast?.tired,
              },
              enemy ?? {},
            )}
          />
        </div>
      )}
    </Sheet>
  );
}
