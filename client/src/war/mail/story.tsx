/** A report in full, from its owner's side. The reader is that owner, or somebody it was shared with. */

import type { Battle, MarchReport, Report } from "../../base/api/types.ts";
import { iconUrl } from "../../base/art/icons.ts";
import { landmarkPicture } from "../../base/art/map/index.ts";
import { whyRegrowth } from "../../base/explain/plans.ts";
import { heroWords } from "../../base/i18n/bogatyrs.ts";
import { number, percent } from "../../base/i18n/format.ts";
import { span } from "../../base/i18n/real-time.ts";
import { headcount, troopsIn } from "../../base/i18n/words.ts";
import { city, rules } from "../../base/state/realm.ts";
import { Explained, Remark } from "../../base/ui/explained.tsx";
import { Force } from "../../base/ui/figures.tsx";
import { Medallion } from "../../base/ui/icon.tsx";
import { foesPicture, troopsPicture } from "../../base/ui/pictures.ts";
import { Portrait } from "../../base/ui/portrait.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { text as peopleText } from "../../town/population/text.ts";
import { whyForce, whySite, whyWounded } from "../battle/explain.ts";
import { isWhole, Muster, opponent, Reckoning } from "../battle/tables.tsx";
import { Freed } from "../captives/captives.tsx";
import { WatchButton } from "../reenactment/watch-button.tsx";
import { mapText } from "../words/map.ts";
import { coordinates } from "../words/places.ts";
import { text } from "../words/reports.ts";
import { ago, iconOf, isBasic, isLoss, lookOf, outcomeOf, summaryOf, visitorIn } from "../words/summary.ts";
import { termsText } from "../words/terms.ts";
import { Companies } from "./companies.tsx";
import { Findings } from "./findings.tsx";
import { Haul, Unloading } from "./haul.tsx";

const leastShare = (): string => percent(rules().constants.scout_share);

function Fight({ report, battle }: { report: MarchReport; battle: Battle }) {
  const { owner, bogatyr, loot, own_losses = {}, wounded = {}, dead = 0, regrowth_seconds } = report;
  const defended = visitorIn(report) !== undefined;
  const role = defended ? "defender" : "attacker";
  const reader = owner === city().player ? role : undefined;
  const side = battle[role] ?? battle.attacker;
  // Either side may be several players' soldiers.
  const losses = defended || report.rallied ? own_losses : side.losses;
  const isAllied = defended
    ? report.target.player !== owner || headcount(losses) !== headcount(side.losses)
    : report.rallied;
  const time = reader && regrowth_seconds !== undefined && span(regrowth_seconds);
  return (
    <>
      <WatchButton report={report} battle={battle} />
      <Haul name={defended ? text().plundered : text().loot} goods={loot} bad={defended} />
      <Freed count={report.captives} />
      {bogatyr && (
        <p class="with-portrait">
          <Portrait of={bogatyr} />
          {heroWords()[defended ? "guards" : "leads"](heroWords().name[bogatyr])}
        </p>
      )}
      <Muster title={reader && !isAllied ? text().ours : text().side[role]} side={side} />
      <Companies report={report} side={role} />
      {isAllied && (
        <p class="line">
          {text().ownLosses}{" "}
          {headcount(losses) > 0 ? (
            <Explained title={text().ownLosses} why={whyForce(losses)}>
              <Force troops={losses} />
            </Explained>
          ) : (
            <b>{text().noLosses}</b>
          )}
        </p>
      )}
      {headcount(wounded) > 0 && (
        <p class="line">
          {text().wounded}{" "}
          <Explained title={text().wounded} why={whyWounded(wounded)}>
            <Force troops={wounded} />
          </Explained>
        </p>
      )}
      {time && (
        <Remark title={peopleText().growth} why={whyRegrowth}>
          {text().mourning(dead, time)}
        </Remark>
      )}
      {isWhole(battle) ? (
        <>
          <Muster
            title={reader ? text().theirs : text().side[opponent(role)]}
            side={battle[opponent(role)]}
          />
          <Companies report={report} side={opponent(role)} />
          <Reckoning battle={battle} afterLuck={report.power_after_luck} reader={reader} />
        </>
      ) : (
        <p class="callout evident">{text().learnedNothing(leastShare())}</p>
      )}
    </>
  );
}

function Scouting({ report }: { report: Report }) {
  const visited = visitorIn(report) !== undefined;
  if (!report.intel)
    return <p class="evident">{visited ? text().spiesFailed : text().tooFewScouts(leastShare())}</p>;
  return (
    <>
      <p>{visited ? text().spiesSaw : text().scoutsSaw}</p>
      <Findings intel={report.intel} />
    </>
  );
}

export function ReportHeading({ report }: { report: Report }) {
  const { at, owner, host_name } = report;
  const summary = summaryOf(report);
  const visited = visitorIn(report) !== undefined;
  const wasGuest =
    isBasic(report) && visited && report.target.kind === "city" && report.target.player !== owner;
  return (
    <>
      <div class={summary.isLoss ? "entry loss" : "entry"}>
        <Medallion icon={summary.icon} />
        <div class="entry-about">
          <h3>
            <bdi>{summary.subject}</bdi>
          </h3>
          {visited || !isBasic(report) ? (
            <small class="evident">{ago(at)}</small>
          ) : (
            <Remark
              title={mapText().coordinates}
              why={whySite(report.target.kind === "camp" ? "camp" : undefined)}
            >{`${coordinates(report)} · ${ago(at)}`}</Remark>
          )}
        </div>
      </div>
      {wasGuest && (
        <p class="line">
          {text().host}{" "}
          <b>
            <bdi>{host_name ?? text().departed}</bdi>
          </b>
        </p>
      )}
    </>
  );
}

export function ReportStory({ report }: { report: Report }) {
  if (!isBasic(report)) {
    const { Story } = lookOf(report);
    return <Story report={report} />;
  }
  const { kind, battle, reason, cargo, lost, home } = report;
  const carried =
    kind === "transport" ? text().stored : kind === "gathered" ? text().cargo : text().broughtBack;
  return (
    <>
      {reason && !battle && <p>{text().reason[reason]}</p>}
      <Haul name={carried} goods={cargo} />
      <Haul name={text().lost} goods={lost} bad />
      {kind === "scout" && <Scouting report={report} />}
      {report.earlier_visits && (
        <p class="aside">{termsText().earlierVisits(number(report.earlier_visits))}</p>
      )}
      {battle && <Fight report={report} battle={battle} />}
      {home && <h3 class="heading">{text().home}</h3>}
      {home && <Unloading home={home} target={report.target} />}
    </>
  );
}

/** The two armies face to face, or the place that the report is from. */
export function ReportPicture({ report }: { report: Report }) {
  if (!isBasic(report)) {
    const { Picture, summary } = lookOf(report);
    return Picture ? <Picture report={report} /> : <Vista centre={iconUrl(summary(report).icon)} />;
  }
  const { battle, target, x, y } = report;
  const outcome = outcomeOf(report);
  const hour = isLoss(outcome) ? "dusk" : "day";
  if (!battle)
    return (
      <Vista
        hour={hour}
        centre={landmarkPicture({ ...target, x, y, amount: 1 }, city())}
        right={iconUrl(iconOf(outcome, target))}
      />
    );
  const sides = [battle.attacker, battle.defender].map((side) => troopsIn(side?.troops ?? {}).slice(0, 2));
  const [own = [], foes = []] = visitorIn(report) === undefined ? sides : sides.reverse();
  return (
    <Vista
      hour={hour}
      left={own.length > 0 ? troopsPicture(...own) : undefined}
      centre={iconUrl(isLoss(outcome) ? "wounded" : "goblet")}
      right={target.kind === "camp" ? foesPicture() : foes.length > 0 ? foesPicture(...foes) : undefined}
    />
  );
}

export const reportTitle = (report: Report): string => summaryOf(report).title;
