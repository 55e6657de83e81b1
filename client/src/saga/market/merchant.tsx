import { useState } from "preact/hooks";
import type { Market } from "../../base/api/types.ts";
import { act } from "../../base/commands/act.ts";
import { number, percent } from "../../base/i18n/format.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { goodsInWords } from "../../base/i18n/words.ts";
import { objectionTo } from "../../base/shortcuts/remedies.ts";
import { notify } from "../../base/state/notices.ts";
import { city } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Action } from "../../base/ui/button.tsx";
import { CountPicker } from "../../base/ui/count-picker.tsx";
import type { Why } from "../../base/ui/explained.tsx";
import { Fact, Tiles } from "../../base/ui/figures.tsx";
import { FIRST_AMOUNT, likelyTrade } from "./choice.ts";
import { whyLimit, whyRate } from "./explain.ts";
import { text } from "./panel-text.ts";
import { GoodsChoice, Swap } from "./parts.tsx";
import { text as common } from "./text.ts";

export function Merchant({ merchant }: Pick<Market, "merchant">) {
  const [pair, setPair] = useState(() => likelyTrade(city().resources));
  const [amount, setAmount] = useState(FIRST_AMOUNT);
  const { reply: quote, latest } = useView("exchange_quote", {
    query: { ...pair, amount: Math.max(amount, 1) },
    refusals: (view) => [view.refusal],
  });
  const refusal = amount === 0 ? { code: "empty_trade" as const, missing: {} } : quote?.refusal;

  async function exchange() {
    const reply = await act("exchange", { ...pair, amount });
    if (reply) notify(text().exchanged(goodsInWords({ [pair.get]: reply.got })));
  }

  const whyLeft: Why = () => {
    const note = whyLimit();
    return { ...note, rows: [...(note.rows ?? []), [text().renews, timeUntil(merchant.renews_at)]] };
  };
  return (
    <>
      <Tiles>
        <Fact name={common().rate} why={whyRate}>
          {percent(merchant.rate)}
        </Fact>
        <Fact name={text().left} why={whyLeft}>
          {number(merchant.left)}
        </Fact>
      </Tiles>
      <GoodsChoice side="give" pair={pair} onChoose={setPair} />
      <GoodsChoice side="get" pair={pair} onChoose={setPair} />
      <CountPicker
        label={text().amountGiven}
        value={amount}
        max={latest?.most ?? amount}
        onInput={setAmount}
      />
      <div class="sheet-foot pinned">
        <Swap
          give={{ [pair.give]: amount }}
          get={{ [pair.get]: amount > 0 ? quote?.got : 0 }}
          missing={refusal?.missing}
        />
        <Action tone="go" guide="exchange" {...objectionTo(refusal)} waiting={!quote} onPress={exchange}>
          {text().exchange}
        </Action>
      </div>
    </>
  );
}
