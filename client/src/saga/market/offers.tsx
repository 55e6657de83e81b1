/** Other towns' offers. */
import { useState } from "preact/hooks";
import type { MarketOffer, Resource } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { effectRows } from "../../base/explain/effects.ts";
import { span, timeUntil } from "../../base/i18n/real-time.ts";
import { objectionTo } from "../../base/shortcuts/remedies.ts";
import { notify } from "../../base/state/notices.ts";
import { openOver } from "../../base/state/panel.ts";
import { rules } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Action } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { Explained, type Why } from "../../base/ui/explained.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { Empty, Loading } from "../../base/ui/states.tsx";
import { Person } from "../../people/person/person.tsx";
import { whyWorth } from "./explain.ts";
import { text } from "./panel-text.ts";
import { Bargain, goodsOptions, NoRoom, Swap } from "./parts.tsx";
import { text as common } from "./text.ts";

export const whyRoad: Why = () => ({
  text: text().whyRoad,
  rows: [[text().pace, span(rules().constants.caravan_seconds_per_tile)], ...effectRows("caravan_speed")],
});

function OfferCard({ offer }: { offer: MarketOffer }) {
  const { give, get, refusal, seconds = 0 } = offer;

  async function take() {
    const reply = await act("offer_take", { offer: offer.offer });
    if (reply) notify(text().sent(timeUntil(reply.arrives_at)));
  }

  return (
    <li class="plate market-card">
      <Person player={offer.player} name={offer.name} bot={offer.bot} />
      <Explained title={text().road} why={whyRoad}>
        <Icon name="hourglass" label={text().road} />
        {span(seconds)}
      </Explained>
      <Swap give={get} get={give} missing={refusal?.missing} />
      <NoRoom goods={offer.no_room} />
      <Explained title={common().worth} why={whyWorth(get, give)}>
        <Bargain paid={offer.get_worth} got={offer.give_worth} />
      </Explained>
      <Action tone="go" {...objectionTo(refusal)} onPress={take}>
        {text().take}
      </Action>
    </li>
  );
}

export function Offers() {
  const [wanted, setWanted] = useState<Resource | "any">("any");
  const { reply } = useView("offers", {
    query: wanted === "any" ? {} : { give: wanted },
    refusals: (view) => view.offers.map(({ refusal }) => refusal),
  });
  const others = reply?.offers.filter(({ own }) => !own);
  return (
    <>
      <Choice
        label={text().wanted}
        options={{ any: text().any, ...goodsOptions() }}
        chosen={wanted}
        onChoose={setWanted}
      />
      {!others ? (
        <Loading />
      ) : others.length === 0 ? (
        <Empty icon="scales" way={{ label: text().newOffer, go: () => openOver({ kind: "offer" }) }}>
          {text().noOffers}
        </Empty>
      ) : (
        <ul class="entries">
          {others.map((offer) => (
            <OfferCard key={offer.offer} offer={offer} />
          ))}
        </ul>
      )}
      {reply?.more && wanted === "any" && <p class="aside">{text().more}</p>}
    </>
  );
}
