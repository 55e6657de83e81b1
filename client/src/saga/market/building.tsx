import type { Building } from "../../base/api/types.ts";
import { number, percent } from "../../base/i18n/format.ts";
import { withEffects } from "../../base/state/effects.ts";
import { openOver } from "../../base/state/panel.ts";
import { rules } from "../../base/state/realm.ts";
import { Button } from "../../base/ui/button.tsx";
import { Tiles } from "../../base/ui/figures.tsx";
import { Gain } from "../../town/building/next-level.tsx";
import { termsAt, whyLimit, whyOffers, whyRate } from "./explain.ts";
import { text } from "./text.ts";

function figuresAt(level: number) {
  const terms = termsAt(level);
  if (!terms) return undefined;
  const { merchant_best_rate: best } = rules().constants;
  return {
    rate: percent(Math.min(withEffects(terms.merchant_rate, "merchant_rate"), best)),
    limit: number(Math.floor(withEffects(terms.merchant_limit, "merchant_limit"))),
    offers: number(terms.offers),
    held: number(terms.offered_worth),
  };
}

const NOTES = { rate: whyRate, limit: whyLimit, offers: whyOffers, held: whyOffers };

/** The way in, and what the Market gives now beside what its next level would. */
export function MarketBusiness({ building: { level } }: { building: Building }) {
  const [now, next] = [figuresAt(level), figuresAt(level + 1)];
  return (
    <>
      <Button tone="way" guide="trade" onPress={() => openOver({ kind: "market", tab: "merchant" })}>
        {text().trade}
      </Button>
      <Tiles>
        {(Object.keys(NOTES) as (keyof typeof NOTES)[]).map((name) => (
          <Gain key={name} name={text()[name]} why={NOTES[name]} from={now?.[name] ?? ""} to={next?.[name]} />
        ))}
      </Tiles>
    </>
  );
}
