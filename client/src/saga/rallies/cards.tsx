import "./rallies.css";
import type { MapObject, Rally } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { percent } from "../../base/i18n/format.ts";
import { isolated, rulerName } from "../../base/i18n/names.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { showOnMap } from "../../base/scenes/map.ts";
import { withLandmark } from "../../base/shortcuts/shortcuts.ts";
import { openOver, togglePanel } from "../../base/state/panel.ts";
import { city, now } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Button } from "../../base/ui/button.tsx";
import { Remark } from "../../base/ui/explained.tsx";
import { Fact, Facts, Force, Meter } from "../../base/ui/figures.tsx";
import { Medallion } from "../../base/ui/icon.tsx";
import { whyForce } from "../../war/battle/explain.ts";
import { openRallies, ralliesAt } from "../../war/map/rallying.tsx";
import { coordinates } from "../../war/words/places.ts";
import { rallyingText } from "../../war/words/rallying.ts";
import { sceneOf } from "../../war/words/summary.ts";
import { text } from "./text.ts";

export const openerOf = ({ armies: [first] }: Rally): string =>
  isolated(rulerName(first?.name ?? "", first?.bot));

const join = (rally: Rally) =>
  withLandmark(rally, (landmark) =>
    openOver({ kind: "march", landmark, mission: "attack", join: rally.march }),
  );

function RallyCard({ rally }: { rally: Rally }) {
  const { x, y, since, arrives_at, armies, room, odds } = rally;
  const title = sceneOf(rally);
  const own = armies.find(({ player }) => player === city().player);
  return (
    <article class="march rally plate" aria-label={`${rallyingText().rally}: ${title}`}>
      <Medallion icon="horn" />
      <div>
        <h3>
          <bdi>{title}</bdi> <span class="aside">({coordinates(rally)})</span>
        </h3>
        <Meter part={now() - since} whole={arrives_at - since} />
        <Remark title={title} why={() => ({ text: rallyingText().whyWait })}>
          {rallyingText().waiting(timeUntil(arrives_at))}. {own ? text().yours : text().places(room)}
        </Remark>
      </div>
      <Facts>
        <Fact name={text().chance} why={() => ({ text: text().whyChance })}>
          {odds ? (
            <span class={odds.win_chance < 0.5 ? "bad" : "good"}>{percent(odds.win_chance)}</span>
          ) : (
            text().unknown
          )}
        </Fact>
      </Facts>
      <div class="buttons">
        <Button onPress={() => showOnMap(x, y)}>{text().show}</Button>
        {own && (
          <Button onPress={() => act("recall", { march: own.march })}>
            {own.march === rally.march ? text().callOff : text().recall}
          </Button>
        )}
        {!own && room > 0 && (
          <Button tone="go" guide="rally-join" onPress={() => join(rally)}>
            {text().join}
          </Button>
        )}
      </div>
      <Facts>
        {armies.map(({ march, name, bot, troops }) => (
          <Fact key={march} name={isolated(rulerName(name, bot))} why={whyForce(troops)}>
            <Force troops={troops} />
          </Fact>
        ))}
      </Facts>
    </article>
  );
}

/** Odds change with no event, so an open card asks afresh. */
function Cards({ of }: { of: readonly Rally[] }) {
  const fresh = useView("rallies", { query: of.length > 0 ? undefined : null }).reply?.rallies;
  if (of.length === 0) return null;
  return (
    <>
      <h3 class="heading">{text().rallies}</h3>
      {of.map((rally) => (
        <RallyCard key={rally.march} rally={fresh?.find(({ march }) => march === rally.march) ?? rally} />
      ))}
    </>
  );
}

export const OpenRallies = () => <Cards of={openRallies.value} />;

export const RalliesHere = ({ landmark }: { landmark: MapObject }) => <Cards of={ralliesAt(landmark)} />;

export const CircleRallies = () =>
  openRallies.value.length > 0 ? <OpenRallies /> : <p class="aside evident">{text().none}</p>;

/** The next rally that the player could still join. */
export function RallyChip() {
  const rally = openRallies.value.find(({ joined, room }) => !joined && room > 0);
  if (!rally) return null;
  return (
    <button type="button" class="marches-chip card" onClick={() => togglePanel({ kind: "circle" })}>
      <Medallion icon="horn" />
      <span class="order-about">
        <small>{rallyingText().rally}</small>
        <b>{timeUntil(rally.arrives_at)}</b>
      </span>
    </button>
  );
}
