/** A battle played out in a few beats, each with its line of the story. */
import "./reenactment.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Battle, MarchReport } from "../../base/api/types.ts";
import { heroWords } from "../../base/i18n/bogatyrs.ts";
import { number } from "../../base/i18n/format.ts";
import { rulerName } from "../../base/i18n/names.ts";
import { headcount, words } from "../../base/i18n/words.ts";
import { motionIsOn } from "../../base/state/preferences.ts";
import { city } from "../../base/state/realm.ts";
import { Button } from "../../base/ui/button.tsx";
import { Popup } from "../../base/ui/popup.tsx";
import { text as reportText } from "../words/reports.ts";
import { summaryOf } from "../words/summary.ts";
import { warText } from "../words/war.ts";
import { type Cast, type Company, castOf, type Host, ownRole } from "./cast.ts";
import { colourOf, Field } from "./field.tsx";
import { text } from "./text.ts";

type Beat = readonly [name: string, milliseconds: number, line?: string];

function beatsOf(battle: Battle, { attacker, defender }: Cast): Beat[] {
  const { muster, unopposed, uncounted, bogatyrs, fallen, ownFallen, won } = text();
  const [attackers = 0, defenders] = [attacker.count, defender.count];
  const { wall = 0, wall_cancelled = 0 } = battle.defender ?? {};
  const heroes = [attacker, defender].flatMap(({ companies }) =>
    companies.flatMap(({ bogatyr }) => bogatyr ?? []),
  );
  const names = [...new Set(heroes)].map((hero) => heroWords().name[hero]);
  const hosts = defenders
    ? muster(attackers, defenders)
    : (defenders === 0 ? unopposed : uncounted)(attackers);
  const shoots = [...attacker.figures, ...defender.figures].some(({ troop }) => troop === "archer");
  const losses =
    defenders === undefined ? ownFallen(attacker.fallen) : fallen(attacker.fallen, defender.fallen);
  const beats: (Beat | false)[] = [
    ["muster", 2000, names.length > 0 ? `${hosts} ${bogatyrs(names)}` : hosts],
    wall > 0 && [
      "wall",
      1400,
      wall_cancelled > 0 ? reportText().siege(wall_cancelled, wall) : text().wall(wall),
    ],
    defenders !== 0 && shoots && ["volley", 1300],
    defenders !== 0 && ["clash", 1900],
    defenders !== 0 && ["fallen", 1500, losses],
    ["end", 0, won[battle.winner]],
  ];
  return beats.filter((beat) => beat !== false);
}

function nameOf({ folk, role }: Host, { player, name, bot }: Company): string {
  if (name) return rulerName(name, bot);
  if (folk !== "rus") return folk === "horde" ? warText().horde : text().bandits;
  return player === city().player ? reportText().ours : reportText().side[role];
}

function Roll({ host, isOwn, after }: { host: Host; isOwn: boolean; after: boolean }) {
  return (
    <ul aria-label={reportText().side[host.role]}>
      {host.companies.map((company, index) => (
        <li key={index} style={{ "--colour": colourOf(host, index, isOwn) }}>
          <bdi>{nameOf(host, company)}</bdi> <b>{number(headcount(company.troops))}</b>{" "}
          {headcount(company.losses) > 0 && (
            <b class="bad" data-untold={!after}>
              −{number(headcount(company.losses))}
            </b>
          )}
        </li>
      ))}
    </ul>
  );
}

export interface Props {
  readonly report: MarchReport;
  readonly battle: Battle;
  readonly onClose: () => void;
}

export function Reenactment({ report, battle, onClose }: Props) {
  const cast = useMemo(() => castOf(report, battle), [report.id]);
  const beats = beatsOf(battle, cast);
  const last = beats.length - 1;
  const [{ showing, reached }, setPlay] = useState({ showing: 0, reached: 0 });
  const at = motionIsOn.value ? Math.min(reached, last) : last;
  useEffect(() => {
    if (at === last) return;
    const timer = setTimeout(() => setPlay({ showing, reached: at + 1 }), beats[at]?.[1]);
    return () => clearTimeout(timer);
  }, [at, showing]);

  const past = beats.slice(0, at + 1).map(([name]) => name);
  const own = ownRole(report);
  // A new showing is a new field, which has nothing in motion.
  const jump = () => setPlay({ showing: showing + 1, reached: at === last ? 0 : last });
  const buttons = (close: () => void) => (
    <>
      {motionIsOn.value && <Button onPress={jump}>{at === last ? text().again : text().skip}</Button>}
      <Button tone="go" onPress={close}>
        {words().close}
      </Button>
    </>
  );
  return (
    <Popup title={summaryOf(report).title} buttons={buttons} onClose={onClose}>
      <div class="reenactment evident">
        <Field key={showing} report={report} battle={battle} cast={cast} own={own} beats={past} />
        <div class="stack">
          <div class="hosts">
            {[cast.attacker, cast.defender].map((host) => (
              <Roll
                key={host.role}
                host={host}
                isOwn={host.role === own}
                after={at === last || past.includes("fallen")}
              />
            ))}
          </div>
          <div class="telling" aria-live="polite">
            {beats.map(
              ([name, , line], index) =>
                line && (
                  <p key={name} data-untold={index > at}>
                    {line}
                  </p>
                ),
            )}
          </div>
          {cast.scale > 1 && <p class="aside">{text().scale(cast.scale)}</p>}
        </div>
      </div>
    </Popup>
  );
}
