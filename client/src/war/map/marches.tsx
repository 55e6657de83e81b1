/** The armies in the field: a chip with the next countdown, and their panel. */

import { useEffect } from "preact/hooks";
import type { Incoming, March } from "../../base/api/types.ts";
import type { IconName } from "../../base/art/icons.ts";
import { act } from "../../base/commands/act.ts";
import { whyIncoming } from "../../base/explain/realm.ts";
import { whyGoods } from "../../base/explain/town.ts";
import { number } from "../../base/i18n/format.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { resourcesIn, words } from "../../base/i18n/words.ts";
import { showOnMap } from "../../base/scenes/map.ts";
import { toPanel } from "../../base/shortcuts/shortcuts.ts";
import { notify } from "../../base/state/notices.ts";
import { togglePanel } from "../../base/state/panel.ts";
import { city, clockRuns, now } from "../../base/state/realm.ts";
import { refresh } from "../../base/state/sync.ts";
import { Button, WayButton } from "../../base/ui/button.tsx";
import { Explained, Remark } from "../../base/ui/explained.tsx";
import { Fact, Facts, Force, Meter, Price } from "../../base/ui/figures.tsx";
import { Medallion } from "../../base/ui/icon.tsx";
import { troopsPicture } from "../../base/ui/pictures.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Empty } from "../../base/ui/states.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { whyCargo, whyForce, whyMarch, whySlots } from "../battle/explain.ts";
import { marchText } from "../words/map.ts";
import { coordinates } from "../words/places.ts";
import { rallyingText } from "../words/rallying.ts";
import { text as mailText } from "../words/reports.ts";
import { sceneOf } from "../words/summary.ts";
import { warText } from "../words/war.ts";
import { isRaid, senderOf } from "./incoming.ts";
import { missionLook } from "./mission-looks.ts";
import { isAid } from "./missions.ts";
import { roadsOf, waits } from "./roads.ts";

export function stateIcon({ state, mission, target, rally }: March): IconName {
  if (rally) return "horn";
  return state === "returning" ? "house" : (target.resource ?? missionLook(mission).icon);
}

export function stateOf(march: March): string {
  const { state, arrives_at = 0 } = march;
  const text = marchText();
  if (waits(march)) return rallyingText().waiting(timeUntil(arrives_at));
  return state === "stationed" ? text.stationed : text[state](timeUntil(arrives_at));
}

/** Counts the armies in the field, and shows the one that arrives first. */
export function MarchesButton() {
  const { marches, incoming } = city();
  // An attack has its banner.
  const aid = incoming.filter(({ mission }) => mission !== "attack");
  const armies = [
    ...marches.map((march) => ({ icon: stateIcon(march), at: march.arrives_at ?? Infinity })),
    ...aid.map((army) => ({ icon: "circle" as const, at: army.arrives_at })),
  ];
  if (armies.length === 0) return null;
  const { icon, at } = armies.reduce((first, next) => (next.at < first.at ? next : first));
  return (
    <button type="button" class="marches-chip card" onClick={() => togglePanel({ kind: "marches" })}>
      <Medallion icon={icon} />
      <span class="order-about">
        <small>
          {marchText().marches}
          {armies.length > 1 && ` · ${number(armies.length)}`}
        </small>
        {aid.length > 0 && <span class="unseen">{warText().aidComing}</span>}
        <b>{at === Infinity ? marchText().stationed : timeUntil(at)}</b>
      </span>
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
  const { mission, state, reason, since, arrives_at = since, cargo } = march;
  const text = marchText();
  const title = sceneOf(march);
  const isForMate = mission === "transport" && state === "outbound";
  return (
    <article class="march plate" aria-label={title}>
      <Medallion icon={stateIcon(march)} />
      <div>
        <h3>
          <bdi>{title}</bdi> <span class="aside">({coordinates(march)})</span>
        </h3>
        {state !== "stationed" && <Meter part={now() - since} whole={arrives_at - since} />}
        <Remark title={title} why={whyMarch}>
          {reason
            ? mailText().reason[reason]
            : march.target.kind === "city" && `${missionLook(mission).words().name}.`}{" "}
          {stateOf(march)}
        </Remark>
      </div>
      <p class="line">
        <Explained title={title} why={whyForce(march.troops)}>
          <Force troops={march.troops} />
        </Explained>
        {resourcesIn(cargo).length > 0 && (
          <Explained title={text.cargo} why={isForMate ? whyCargo(cargo) : whyGoods(cargo)}>
            <span class="aside">{text.cargo}</span> <Price goods={cargo} />
          </Explained>
        )}
      </p>
      <div class="buttons">
        <Button onPress={() => showArmy(march)}>{text.show}</Button>
        {state !== "returning" && <Button onPress={() => recall(march)}>{text.recall}</Button>}
      </div>
    </article>
  );
}

function IncomingCard({ army }: { army: Incoming }) {
  const { mission, x, y, since, arrives_at } = army;
  const text = marchText();
  const { coming } = warText();
  const title = senderOf(army);
  const isFoe = mission === "attack";
  return (
    <article class={`march plate ${isFoe ? "foe" : "friend"}`} aria-label={title}>
      <Medallion icon={isFoe ? "horn" : missionLook(mission).icon} />
      <div>
        <h3 class={isFoe ? "bad" : "good"}>
          <bdi>{title}</bdi> <span class="aside">({coordinates({ x, y })})</span>
        </h3>
        <Meter part={now() - since} whole={arrives_at - since} />
        <Remark title={title} why={whyIncoming}>
          {coming[isAid(mission) ? mission : "attack"]}. {text.outbound(timeUntil(arrives_at))}
        </Remark>
      </div>
      <div class="buttons">
        <Button onPress={() => showOnMap(x, y)}>{text.show}</Button>
        {isFoe && <WayButton way={toPanel(isRaid(army) ? "season" : "troops")} />}
      </div>
    </article>
  );
}

/** Gatherers' cargo grows with no event, and only the server knows how fast. */
const RECOUNT_MS = 3000;

export function MarchesPanel() {
  const { marches, incoming, march_slots, x, y } = city();
  const gathering = clockRuns.value && marches.some(({ state }) => state === "gathering");
  useEffect(() => {
    if (!gathering) return;
    const timer = setInterval(refresh, RECOUNT_MS);
    refresh();
    return () => clearInterval(timer);
  }, [gathering]);
  const text = marchText();
  const attacksFirst = [...incoming].sort((a, b) => Number(isAid(a.mission)) - Number(isAid(b.mission)));
  const summary = (
    <Facts>
      <Fact name={text.slots} icon="banner" why={whySlots}>
        {words().outOf(marches.length, march_slots)}
      </Fact>
    </Facts>
  );
  return (
    <Sheet
      title={text.marches}
      icon="banner"
      picture={
        <Vista
          centre={troopsPicture("infantry", "archer", "cavalry")}
          hour={incoming.some(({ mission }) => !isAid(mission)) ? "dusk" : "day"}
        />
      }
      summary={summary}
    >
      {attacksFirst.map((army, index) => (
        <IncomingCard key={`${army.player}-${army.since}-${index}`} army={army} />
      ))}
      {marches.map((march) => (
        <MarchCard key={march.id} march={march} />
      ))}
      {marches.length + incoming.length === 0 && (
        <Empty icon="map" way={{ label: text.toMap, go: () => showOnMap(x, y) }}>
          {text.noMarches}
        </Empty>
      )}
    </Sheet>
  );
}
