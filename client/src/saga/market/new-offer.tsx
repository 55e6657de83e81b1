import { useState } from "preact/hooks";
import { act } from "../../base/commands/act.ts";
import { span } from "../../base/i18n/real-time.ts";
import { objectionTo } from "../../base/shortcuts/remedies.ts";
import { HOUR } from "../../base/state/counting.ts";
import { notify } from "../../base/state/notices.ts";
import { openPanel } from "../../base/state/panel.ts";
import { amountOf, city, rules } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Action } from "../../base/ui/button.tsx";
import { CountPicker } from "../../base/ui/count-picker.tsx";
import { Fact, Facts } from "../../base/ui/figures.tsx";
import { FIRST_AMOUNT, likelyTrade, type Pair } from "./choice.ts";
import { whyWorth, worthOf } from "./explain.ts";
import { text } from "./panel-text.ts";
import { Bargain, GoodsChoice, NoRoom, Swap } from "./parts.tsx";

export function NewOffer() {
  const [pair, setPair] = useState(() => likelyTrade(city().resources));
  const [amount, setAmount] = useState(FIRST_AMOUNT);
  // Until the player names a price, it is the highest that is still even.
  const [named, setNamed] = useState<number>();
  const even = (amount * worthOf(pair.give)) / worthOf(pair.get);
  const asked = named ?? Math.floor(even);
  const { reply: quote } = useView("offer_quote", {
    query: { ...pair, amount: Math.max(amount, 1), asked },
    refusals: (view) => [view.refusal],
  });
  const refusal = amount === 0 ? { code: "empty_trade" as const, missing: {} } : quote?.refusal;
  const [give, get] = [{ [pair.give]: amount }, { [pair.get]: asked }];
  const { offer_ratio, offer_hours } = rules().constants;

  function choosePair(next: Pair) {
    setPair(next);
    setNamed(undefined);
  }

  async function offer() {
    if (!(await act("offer", { give, get }))) return;
    notify(text().offered);
    openPanel({ kind: "market", tab: "own" });
  }

  return (
    <>
      <GoodsChoice side="give" pair={pair} onChoose={choosePair} />
      <CountPicker label={text().amountGiven} value={amount} max={amountOf(pair.give)} onInput={setAmount} />
      <GoodsChoice side="get" pair={pair} onChoose={choosePair} />
      <CountPicker
        label={text().amountAsked}
        value={asked}
        max={Math.floor(even * offer_ratio)}
        onInput={setNamed}
      />
      {quote && !refusal && (
        <>
          <Facts>
            <Fact name={text().forTaker} why={whyWorth(give, get)}>
              <Bargain paid={quote.get_worth} got={quote.give_worth} />
            </Fact>
          </Facts>
          {quote.get_worth > quote.give_worth && <p class="callout">{text().botsRefuse}</p>}
          <NoRoom goods={quote.no_room} />
        </>
      )}
      <p class="aside evident">{text().holds(span(offer_hours * HOUR))}</p>
      <div class="sheet-foot pinned">
        <Swap give={give} get={get} missing={refusal?.missing} />
        <Action tone="go" guide="offer" {...objectionTo(refusal)} waiting={!quote} onPress={offer}>
          {text().offer}
        </Action>
      </div>
    </>
  );
}
