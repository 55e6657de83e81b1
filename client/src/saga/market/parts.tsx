/** What the Market's panels share. */
import type { ComponentChildren } from "preact";
import type { Goods, Resource } from "../../base/api/types.ts";
import { signedPercent } from "../../base/i18n/format.ts";
import { resourcesIn, words } from "../../base/i18n/words.ts";
import { toStore } from "../../base/shortcuts/shortcuts.ts";
import { Choice } from "../../base/ui/choice.tsx";
import { Explained, Remark } from "../../base/ui/explained.tsx";
import { Price } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { choose, GOODS, type Pair } from "./choice.ts";
import { whyWorth, worthOf } from "./explain.ts";
import { text } from "./panel-text.ts";
import { text as common } from "./text.ts";

export const goodsOptions = () =>
  Object.fromEntries(
    GOODS.filter(worthOf).map((each) => [
      each,
      <Icon key={each} name={each} label={words().resource[each]} />,
    ]),
  ) as Record<Resource, ComponentChildren>;

interface SideProps {
  readonly side: keyof Pair;
  readonly pair: Pair;
  readonly onChoose: (pair: Pair) => void;
}

export function GoodsChoice({ side, pair, onChoose }: SideProps) {
  return (
    <div class="market-side">
      <b>{`${text()[side]}: ${words().resource[pair[side]].toLowerCase()}`}</b>
      <Choice
        label={text()[side]}
        options={goodsOptions()}
        chosen={pair[side]}
        onChoose={(resource) => onChoose(choose(pair, side, resource))}
      />
    </div>
  );
}

/** Both sides of a trade, as the player has them. */
export function Swap({ give, get, missing }: { give: Goods; get: Goods; missing?: Goods }) {
  return (
    <div class="market-swap">
      <Explained title={common().worth} why={whyWorth(give, get)}>
        <span>
          <small>{text().give}</small>
          <Price goods={give} missing={missing} />
        </span>
        <Icon name="arrow" />
        <span>
          <small>{text().get}</small>
          <Price goods={get} />
        </span>
      </Explained>
    </div>
  );
}

/** Below this, the difference is only the rounding to whole units. */
const EVEN = 0.005;

/** What the one who pays `paid` for `got` gains in worth. */
export function Bargain({ paid, got }: { paid: number; got: number }) {
  const share = got / paid - 1;
  if (Math.abs(share) < EVEN) return <b>{text().even}</b>;
  return (
    <b class={share > 0 ? "good" : "bad"}>{text().bargain(signedPercent(Math.round(share * 100) / 100))}</b>
  );
}

export function NoRoom({ goods = {} }: { goods?: Goods }) {
  const [first] = resourcesIn(goods);
  if (!first) return null;
  return (
    <Remark
      class="callout bad"
      title={text().noRoom}
      why={() => ({ text: text().whyNoRoom, way: toStore(first) })}
    >
      {text().noRoom} <Price goods={goods} />
    </Remark>
  );
}
