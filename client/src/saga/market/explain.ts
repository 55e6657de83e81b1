/** The notes that both the building's sheet and the Market's panels use. */
import type { Goods, Resource } from "../../base/api/types.ts";
import { effectRows } from "../../base/explain/effects.ts";
import { number, percent } from "../../base/i18n/format.ts";
import { resourcesIn, words } from "../../base/i18n/words.ts";
import { city, rules } from "../../base/state/realm.ts";
import type { Why } from "../../base/ui/explained.tsx";
import { text } from "./text.ts";

export const worthOf = (resource: Resource): number => rules().resources[resource]?.worth ?? 0;

export const termsAt = (level: number) => Object.values(rules().market)[level - 1];

function baseRow(show: (terms: NonNullable<ReturnType<typeof termsAt>>) => string) {
  const level = city().buildings.find(({ type }) => type === "market")?.level ?? 1;
  const terms = termsAt(level);
  return terms ? [[text().levelGives(level), show(terms)] as const] : [];
}

export const whyRate: Why = () => ({
  text: text().whyRate(percent(rules().constants.merchant_best_rate)),
  rows: [...baseRow((terms) => percent(terms.merchant_rate)), ...effectRows("merchant_rate")],
});

export const whyLimit: Why = () => ({
  text: text().whyLimit,
  rows: [...baseRow((terms) => number(terms.merchant_limit)), ...effectRows("merchant_limit")],
});

export const whyOffers: Why = () => ({ text: text().whyOffers });

export const whyWorth =
  (...sides: Goods[]): Why =>
  () => ({
    text: text().whyWorth,
    rows: sides.flatMap((goods) =>
      resourcesIn(goods).map((resource) => {
        const [amount, each] = [goods[resource] ?? 0, worthOf(resource)];
        return [
          words().resource[resource],
          `${number(amount)} × ${number(each)} = ${number(amount * each)}`,
        ] as const;
      }),
    ),
  });
