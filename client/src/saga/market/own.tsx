/** The town's caravans, its open offers and its limits. */
import { useState } from "preact/hooks";
import type { Caravan, Market, MarketOffer } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { number } from "../../base/i18n/format.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { objectionTo } from "../../base/shortcuts/remedies.ts";
import { openOver } from "../../base/state/panel.ts";
import { city, now, rules } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Action, Button } from "../../base/ui/button.tsx";
import { Confirm } from "../../base/ui/confirm.tsx";
import { Explained, type Why } from "../../base/ui/explained.tsx";
import { Fact, Facts, Meter, Price } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { Loading } from "../../base/ui/states.tsx";
import { Person } from "../../people/person/person.tsx";
import { whyOffers } from "./explain.ts";
import { days } from "./guide.ts";
import { whyRoad } from "./offers.tsx";
import { text } from "./panel-text.ts";
import { Swap } from "./parts.tsx";
import { text as common } from "./text.ts";

function CaravanCard({ caravan }: { caravan: Caravan }) {
  const { partner, name, bot, give, get, since, arrives_at: at } = caravan;
  return (
    <li class="plate market-card">
      {name ? <Person player={partner} name={name} bot={bot} /> : <b>{common().departed}</b>}
      <Explained title={text().arrivesIn} why={whyRoad}>
        <Icon name="hourglass" label={text().arrivesIn} />
        {timeUntil(at)}
      </Explained>
      <Swap give={give} get={get} />
      <Meter part={now() - since} whole={at - since} />
    </li>
  );
}

function OwnOffer({ offer: { offer, give, get, expires_at, no_room } }: { offer: MarketOffer }) {
  const [asking, setAsking] = useState(false);
  const withdraw = () => act("offer_cancel", { offer });
  return (
    <li class="plate market-card">
      <Swap give={give} get={get} />
      <Explained title={text().expiresIn} why={() => ({ text: text().whyExpiry })}>
        <Icon name="hourglass" label={text().expiresIn} />
        {timeUntil(expires_at)}
      </Explained>
      <Button onPress={() => (no_room ? setAsking(true) : withdraw())}>{text().withdraw}</Button>
      {asking && (
        <Confirm
          title={text().withdrawTitle}
          yes={text().withdraw}
          no={text().keep}
          onConfirm={withdraw}
          onClose={() => setAsking(false)}
        >
          <p class="line callout bad evident">
            {text().noRoom} <Price goods={no_room ?? {}} />
          </p>
          <p>{text().withdrawLoses}</p>
        </Confirm>
      )}
    </li>
  );
}

function Limits({ market }: { market: Market }) {
  const { gained, limit, eases_at } = market.gains;
  const { gain_days, gain_output_days } = rules().constants;
  const share = (part: number, whole: number) =>
    text().of(number(Math.ceil(part)), number(Math.floor(whole)));
  const whyGains: Why = () => ({
    text: text().whyGains(days(gain_days), days(gain_output_days)),
    rows: eases_at ? [[text().eases, timeUntil(eases_at)]] : [],
  });
  return (
    <Facts>
      <Fact name={common().offers} why={whyOffers}>
        {share(market.offers, market.most_offers)}
      </Fact>
      <Fact name={common().held} why={whyOffers}>
        {share(market.offered_worth, market.most_offered_worth)}
      </Fact>
      <Fact name={text().gains} why={whyGains}>
        {share(gained, limit)}
      </Fact>
    </Facts>
  );
}

/** A town that has pulled its Market down still has these. */
export function OwnTrade({ market }: { market?: Market }) {
  const { caravans = [] } = city();
  const offers = useView("offers").reply?.offers.filter(({ own }) => own);
  const isFull = market && market.offers >= market.most_offers;
  return (
    <>
      {caravans.length > 0 && (
        <>
          <h3 class="heading">{text().caravans}</h3>
          <ul class="entries">
            {caravans.map((caravan) => (
              <CaravanCard key={caravan.offer} caravan={caravan} />
            ))}
          </ul>
        </>
      )}
      <h3 class="heading">{text().offers}</h3>
      {!offers && <Loading />}
      {offers?.length === 0 && <p class="epigraph">{text().nothing}</p>}
      <ul class="entries">
        {offers?.map((offer) => (
          <OwnOffer key={offer.offer} offer={offer} />
        ))}
      </ul>
      {market && <Limits market={market} />}
      <div class="sheet-foot pinned">
        <Action
          tone="go"
          guide="new-offer"
          {...objectionTo(isFull ? { code: "too_many_offers" } : undefined)}
          onPress={() => openOver({ kind: "offer" })}
        >
          {text().newOffer}
        </Action>
      </div>
    </>
  );
}
