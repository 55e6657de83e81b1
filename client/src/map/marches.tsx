/** The armies in the field: a chip with their countdowns, and their panel. */
import type { Incoming, March } from "../api/types.ts";
import type { IconName } from "../art/icons.ts";
import { rulerName } from "../i18n/names.ts";
import { timeUntil } from "../i18n/real-time.ts";
import { resourcesIn, words } from "../i18n/words.ts";
import { text as mailText } from "../mail/text.ts";
import { act } from "../state/act.ts";
import { togglePanel } from "../state/panel.ts";
import { city, now } from "../state/realm.ts";
import { Button } from "../ui/button.tsx";
import { Fact, Facts, Force, Meter, Price } from "../ui/figures.tsx";
import { Icon, Medallion } from "../ui/icon.tsx";
import { notify } from "../ui/notices.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { roadsOf } from "./roads.ts";
import { showOnMap } from "./state.ts";
import { marchText } from "./text.ts";
import { coordinates, iconOf, titleOf } from "./wording.ts";

function stateIcon({ state, mission, target }: March): IconName {
  if (state === "returning") return "house";
  if (state === "stationed") return "shield";
  return mission === "attack" ? "war" : iconOf(target);
}

function stateOf({ state, arrives_at }: March): string {
  const text = marchText();
  return state === "stationed" || arrives_at === undefined
    ? text.stationed
    : text[state](timeUntil(arrives_at));
}

export function MarchesButton() {
  const { marches, incoming } = city();
  if (marches.length + incoming.length === 0) return null;
  const soonest = Math.min(...incoming.map((army) => army.arrives_at));
  return (
    <button type="button" class="marches-chip card" onClick={() => togglePanel({ kind: "marches" })}>
      <span class="unseen">{marchText().marches}</span>
      {incoming.length > 0 && (
        <span class="amount bad">
          <Icon name="shield" />
          {timeUntil(soonest)}
        </span>
      )}
      {marches.map((march) => (
        <span key={march.id} class="amount">
          <Icon name={stateIcon(march)} />
          {march.arrives_at === undefined ? marchText().stationed : timeUntil(march.arrives_at)}
        </span>
      ))}
    </button>
  );
}

async function recall(march: March): Promise<void> {
  if (await act("recall", { march: march.id })) notify(marchText().recalled);
}

function showArmy(march: March): void {
  const at = roadsOf(city(), now()).find((road) => road.march?.id === march.id)?.at ?? march;
  showOnMap(Math.round(at.x), Math.round(at.y));
}

function MarchCard({ march }: { march: March }) {
  const { target, name, mission, state, reason, since, arrives_at = since, cargo } = march;
  const text = marchText();
  // Only neighbours can be attacked.
  const title = titleOf({ ...target, name, bot: mission === "attack" });
  return (
    <article class="march plate" aria-label={title}>
      <Medallion icon={stateIcon(march)} />
      <div>
        <h3>
          {title} <span class="aside">({coordinates(march)})</span>
        </h3>
        <Meter part={now() - since} whole={arrives_at - since} />
        <small>
          {reason && mailText().reason[reason]} {stateOf(march)}
        </small>
      </div>
      <p class="line">
        <Force troops={march.troops} />
        {resourcesIn(cargo).length > 0 && (
          <span>
            <span class="aside">{text.cargo}</span> <Price goods={cargo} />
          </span>
        )}
      </p>
      <div class="buttons">
        <Button onPress={() => showArmy(march)}>{text.show}</Button>
        {state !== "returning" && <Button onPress={() => recall(march)}>{text.recall}</Button>}
      </div>
    </article>
  );
}

function IncomingCard({ army: { from, x, y, since, arrives_at } }: { army: Incoming }) {
  const text = marchText();
  // Only neighbours attack.
  const title = text.incoming(rulerName(from, true));
  return (
    <article class="march plate foe" aria-label={title}>
      <Medallion icon="shield" />
      <div>
        <h3 class="bad">{title}</h3>
        <Meter part={now() - since} whole={arrives_at - since} />
        <small>{text.outbound(timeUntil(arrives_at))}</small>
      </div>
      <div class="buttons">
        <Button onPress={() => showOnMap(x, y)}>{text.show}</Button>
      </div>
    </article>
  );
}

export function MarchesPanel() {
  const { marches, incoming, march_slots, x, y } = city();
  const text = marchText();
  const summary = (
    <Facts>
      <Fact name={text.slots}>{words().outOf(marches.length, march_slots)}</Fact>
    </Facts>
  );
  return (
    <Sheet title={text.marches} icon="banner" summary={summary}>
      {incoming.map((army) => (
        <IncomingCard key={`${army.player}-${army.since}`} army={army} />
      ))}
      {marches.map((march) => (
        <MarchCard key={march.id} march={march} />
      ))}
      {marches.length === 0 && (
        <>
          <p class="nothing">{text.noMarches}</p>
          <Button onPress={() => showOnMap(x, y)}>{text.toMap}</Button>
        </>
      )}
    </Sheet>
  );
}
