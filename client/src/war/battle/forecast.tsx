/** The server's forecast of a march, in the player's words. */

import type { ComponentChildren } from "preact";
import { type Forecast, type Mission, TROOPS } from "../../base/api/types.ts";
import { number, percent } from "../../base/i18n/format.ts";
import { span } from "../../base/i18n/real-time.ts";
import { goodsInWords, resourcesIn, words } from "../../base/i18n/words.ts";
import { rules } from "../../base/state/realm.ts";
import { Explained } from "../../base/ui/explained.tsx";
import { Fact, Facts, Meter, Price } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { forecastText } from "../words/forecast.ts";
import { marchText } from "../words/map.ts";
import { range } from "../words/places.ts";
import { rallyingText } from "../words/rallying.ts";
import { whyCarries, whyChance, whyHaul, whyHome, whyRoad, whyWork } from "./explain.ts";

/** Without a forecast each part keeps its room, so that no slider moves under a finger. */
interface Props {
  readonly forecast: Forecast | undefined;
}

const BLANK = "—";

/** Doubts that go with every such march. They scroll with the rest, and leave the foot to true warnings. */
const USUAL_DOUBTS: ReadonlySet<string> = new Set(["defenders", "stores", "mates", "regiment"]);

const doubtsOf = (forecast: Forecast | undefined, usual: boolean): string[] =>
  (forecast?.may_change ?? [])
    .filter((doubt) => USUAL_DOUBTS.has(doubt) === usual)
    .map((doubt) => forecastText().doubt[doubt]);

interface VerdictProps {
  readonly forecast: Pick<Forecast, "risk" | "power" | "enemy_power" | "win_chance"> | undefined;
  readonly caption: string;
  /** Rows of `Facts`. */
  readonly children: ComponentChildren;
}

export function Verdict({ forecast, caption, children }: VerdictProps) {
  const text = marchText();
  const { risk, power = 0, enemy_power = 0, win_chance = 0 } = forecast ?? {};
  return (
    <div class={`verdict ${risk ?? ""}`} role="status">
      <p>
        <small>{caption}</small>
        <Explained title={caption} why={whyChance(power, enemy_power)}>
          <strong>{risk ? percent(win_chance) : BLANK}</strong>
        </Explained>
      </p>
      <div>
        <b>{risk ? text.risk[risk] : BLANK}</b>
        <Meter part={win_chance} whole={1} />
        <small>{risk && text.powers(number(Math.round(power)), number(Math.round(enemy_power)))}</small>
      </div>
      <Facts>{children}</Facts>
    </div>
  );
}

export function Losses({ ranges }: { ranges: Forecast["losses"] }) {
  if (!ranges) return <>{BLANK}</>;
  const losses = TROOPS.flatMap((troop) => {
    const loss = ranges[troop];
    return loss && loss.max > 0 ? [{ troop, loss }] : [];
  });
  return (
    <span class="price">
      {losses.map(({ troop, loss }) => (
        <span key={troop} class="amount bad">
          <Icon name={troop} label={words().troop[troop]} />
          {range(loss)}
        </span>
      ))}
      {losses.length === 0 && marchText().noLosses}
    </span>
  );
}

export function Prospects({
  forecast,
  mission,
  blind,
  staying,
}: Props & { mission: Mission; blind: boolean; staying: number }) {
  const text = marchText();
  const fights = mission === "attack";
  const gathers = mission === "gather";
  const haul = forecast && resourcesIn(forecast.haul).length > 0 ? <Price goods={forecast.haul} /> : BLANK;
  const doubts = doubtsOf(forecast, true);
  return (
    <div class="prospects">
      <dl class="tiles">
        <Fact name={text.road} why={whyRoad}>
          {forecast ? span(forecast.seconds) : BLANK}
        </Fact>
        {forecast?.wait_seconds && (
          <Fact name={rallyingText().blowIn} why={() => ({ text: rallyingText().whyWait })}>
            {span(forecast.seconds + forecast.wait_seconds)}
          </Fact>
        )}
        {gathers && (
          <Fact name={text.work} why={whyWork}>
            {forecast ? span(forecast.gather_seconds ?? 0) : BLANK}
          </Fact>
        )}
        {(fights || gathers) && (
          <Fact name={text.carries} why={whyCarries}>
            {forecast ? number(forecast.carries) : BLANK}
          </Fact>
        )}
        <Fact name={text.stay} why={whyHome}>
          {number(staying)}
        </Fact>
      </dl>
      {(fights || gathers) && !blind && (
        <Facts>
          <Fact name={fights ? text.loot : text.haul} why={whyHaul(forecast?.haul)}>
            {haul}
          </Fact>
        </Facts>
      )}
      {doubts.length > 0 && <p class="aside">{doubts.join(" ")}</p>}
      {forecast?.gain_limited && <p class="aside">{forecastText().gainLimited}</p>}
    </div>
  );
}

export function Warnings({ forecast }: Props) {
  const { famine_battle, fatigue_battle } = rules().constants;
  const text = marchText();
  return (
    <>
      {forecast?.starving && (
        <p class="callout bad evident">{text.starving(percent(1 - Number(famine_battle)))}</p>
      )}
      {forecast?.tired && (
        <p class="callout bad evident">{text.tired(percent(1 - Number(fatigue_battle)))}</p>
      )}
    </>
  );
}

/** What will go to waste, and which other army may upset the forecast. */
export function Caveats({ forecast }: Props) {
  const { turns_back, no_room } = forecast ?? {};
  const text = forecastText();
  const lines = [
    ...(turns_back ? [text.hindrance[turns_back], text.turnsBack] : []),
    no_room && text.noRoom(goodsInWords(no_room)),
    ...doubtsOf(forecast, false),
  ].filter(Boolean);
  return lines.length > 0 ? <p class="callout evident">{lines.join(" ")}</p> : null;
}
