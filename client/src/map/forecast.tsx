/** The server's forecast of a march, in the player's words. */
import { type Forecast, TROOPS } from "../api/types.ts";
import { number, percent } from "../i18n/format.ts";
import { span } from "../i18n/real-time.ts";
import { resourcesIn, words } from "../i18n/words.ts";
import { rules } from "../state/realm.ts";
import { Fact, Facts, Meter, Price } from "../ui/figures.tsx";
import { Icon } from "../ui/icon.tsx";
import { marchText } from "./text.ts";
import { range } from "./wording.ts";

/** Without a forecast each part keeps its room, so that no slider moves under a finger. */
interface Props {
  readonly forecast: Forecast | undefined;
}

const BLANK = "—";

export function Verdict({ forecast }: Props) {
  const text = marchText();
  const { risk, power = 0, enemy_power = 0, win_chance = 0 } = forecast ?? {};
  return (
    <div class={`verdict ${risk ?? ""}`} role="status">
      <p>
        <small>{text.chance}</small>
        <strong>{forecast ? percent(win_chance) : BLANK}</strong>
      </p>
      <div>
        <b>{risk ? text.risk[risk] : BLANK}</b>
        <Meter part={win_chance} whole={1} />
        <small>{forecast && text.powers(number(Math.round(power)), number(Math.round(enemy_power)))}</small>
      </div>
      <Facts>
        <Fact name={text.losses}>
          <Losses forecast={forecast} />
        </Fact>
      </Facts>
    </div>
  );
}

function Losses({ forecast }: Props) {
  if (!forecast) return <>{BLANK}</>;
  const losses = TROOPS.flatMap((troop) => {
    const loss = forecast.losses?.[troop];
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

export function Prospects({ forecast, fights }: Props & { fights: boolean }) {
  const text = marchText();
  const haul = forecast && resourcesIn(forecast.haul).length > 0 ? <Price goods={forecast.haul} /> : BLANK;
  return (
    <div class="prospects">
      <dl class="tiles">
        <Fact name={text.road}>{forecast ? span(forecast.seconds) : BLANK}</Fact>
        {!fights && <Fact name={text.work}>{forecast ? span(forecast.gather_seconds ?? 0) : BLANK}</Fact>}
        <Fact name={text.carries}>{forecast ? number(forecast.carries) : BLANK}</Fact>
      </dl>
      <Facts>
        <Fact name={fights ? text.loot : text.haul}>{haul}</Fact>
      </Facts>
    </div>
  );
}

export function Warnings({ forecast }: Props) {
  const { famine_battle, fatigue_battle } = rules().constants;
  const text = marchText();
  return (
    <>
      {forecast?.starving && <p class="callout bad">{text.starving(percent(1 - Number(famine_battle)))}</p>}
      {forecast?.tired && <p class="callout bad">{text.tired(percent(1 - Number(fatigue_battle)))}</p>}
    </>
  );
}
