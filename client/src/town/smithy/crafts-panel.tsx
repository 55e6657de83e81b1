import type { CraftOffer } from "../../base/api/types.ts";
import { buildingPicture } from "../../base/art/buildings/index.ts";
import { act } from "../../base/commands/act.ts";
import { Boons } from "../../base/explain/boons.tsx";
import { Cost } from "../../base/explain/cost.tsx";
import { withEffectRows } from "../../base/explain/effects.ts";
import { number } from "../../base/i18n/format.ts";
import { objectionTo } from "../../base/shortcuts/remedies.ts";
import { city } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Action } from "../../base/ui/button.tsx";
import { Explained, type Why } from "../../base/ui/explained.tsx";
import { Meter } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { workersPicture } from "../../base/ui/pictures.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Loading } from "../../base/ui/states.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { OrderCard } from "../orders/order-card.tsx";
import { text as peopleText } from "../population/text.ts";
import { Emblem } from "./parts.tsx";
import { text } from "./text.ts";

const whySmiths: Why = () => {
  const { smiths = 0, idle } = city().population;
  return {
    text: text().whySmiths,
    rows: [
      [text().smiths, number(smiths)],
      [peopleText().group.idle, number(idle)],
    ],
  };
};

function Terms({ offer: { craft, next, refusal } }: { offer: CraftOffer }) {
  if (!next) return <p class="aside">{text().mastered}</p>;
  return (
    <>
      <div class="craft-terms">
        <Cost
          price={next.price}
          missing={refusal?.missing}
          seconds={next.seconds}
          extend={(why) => withEffectRows(why, ["craft_time"])}
        />
        <Explained title={text().smiths} why={whySmiths}>
          <span class="amount">
            <Icon name="people" label={text().smiths} />
            {number(next.smiths)}
          </span>
        </Explained>
      </div>
      <Action
        tone="go"
        guide={`craft-${craft}`}
        {...objectionTo(refusal)}
        onPress={() => act("craft", { craft })}
      >
        {text().learn}
      </Action>
    </>
  );
}

function Card({ offer }: { offer: CraftOffer }) {
  const { craft, level, levels, next, refusal } = offer;
  const order = city().orders.find((each) => each.craft === craft);
  const isLocked = level === 0 && refusal?.code === "smithy_too_low";
  return (
    <article class={`boon-card craft plate ${isLocked ? "locked" : ""}`} aria-label={text().craft[craft]}>
      <Emblem craft={craft} />
      <div class="craft-head">
        <h3>{text().craft[craft]}</h3>
        <small class="evident">{text().level(level, levels)}</small>
        <Meter part={level} whole={levels} />
      </div>
      <Boons source={craft} level={level} next={next?.level} />
      {order ? <OrderCard key={order.id} order={order} /> : <Terms offer={offer} />}
    </article>
  );
}

export function CraftsPanel() {
  const { reply } = useView("crafts", { refusals: ({ crafts }) => crafts.map(({ refusal }) => refusal) });
  const level = city().buildings.find(({ type }) => type === "smithy")?.level ?? 1;
  const picture = <Vista left={workersPicture("stonecutter")} centre={buildingPicture("smithy", level)} />;
  return (
    <Sheet title={text().title} icon="anvil" picture={picture} height="full">
      {reply ? reply.crafts.map((offer) => <Card key={offer.craft} offer={offer} />) : <Loading />}
    </Sheet>
  );
}
