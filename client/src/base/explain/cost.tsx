import type { Goods } from "../api/types.ts";
import { span } from "../i18n/real-time.ts";
import { words } from "../i18n/words.ts";
import { Explained, type Why } from "../ui/explained.tsx";
import { Price } from "../ui/figures.tsx";
import { Icon } from "../ui/icon.tsx";
import { whyPrice } from "./town.ts";

interface CostProps {
  readonly price?: Goods;
  readonly missing?: Goods;
  readonly seconds?: number;
  /** Adds to the price's note what is particular to the order. */
  extend(why: Why): Why;
}

/** What an order costs in goods and in time. Holds its place, empty, until the price is known. */
export function Cost({ price, missing, seconds = 0, extend }: CostProps) {
  if (!price) return <div class="cost" />;
  return (
    <div class="cost">
      <Explained title={words().price} why={extend(whyPrice(price, missing))}>
        <Price goods={price} missing={missing} />
        <span class="amount">
          <Icon name="hourglass" label={words().takes} />
          {span(seconds)}
        </span>
      </Explained>
    </div>
  );
}
