/** What the town's numbers say of themselves. Every figure is from the `city` or the `rules` view. */

import type { Constant, Goods, Job, Order, Resource } from "../api/types.ts";
import { number, percent, signed } from "../i18n/format.ts";
import { rate, signedRate, span } from "../i18n/real-time.ts";
import { goodsInWords, resourcesIn, words } from "../i18n/words.ts";
import { isOpen } from "../state/panel.ts";
import { amountOf, city, rules } from "../state/realm.ts";
import type { Why } from "../ui/explained.tsx";
import { toBuilding, toGoods, toPanel, toStore } from "../ways/ways.ts";
import { text } from "./town-text.ts";

export const constant = (key: Constant): number => Number(rules().constants[key]);

export const whyPrice =
  (price: Goods, missing?: Goods): Why =>
  () => ({
    text: text().price,
    rows: resourcesIn(price).map((resource) => [
      words().resource[resource],
      text().need(number(price[resource] ?? 0), number(amountOf(resource))),
    ]),
    way: toGoods(missing),
  });

/** Goods that are yet to come. */
export const whyGoods =
  (goods: Goods): Why =>
  () => ({
    text: text().goods,
    rows: resourcesIn(goods).map((resource) => {
      const room = Math.max(0, city().resources[resource].cap - amountOf(resource));
      return [words().resource[resource], text().room(number(goods[resource] ?? 0), number(room))];
    }),
  });

export const whyStock =
  (resource: Resource): Why =>
  () => ({
    text: resource === "crystals" ? text().crystals : text().stock(percent(constant("plunder_safe_share"))),
  });

/** What was made and lost over an absence, beside each store's limit. */
export const whyStores =
  (resources: readonly Resource[]): Why =>
  () => ({
    text: text().stores,
    rows: resources.map((resource) => [words().resource[resource], number(city().resources[resource].cap)]),
  });

export const whyCap =
  (resource: Resource): Why =>
  () => ({ text: text().cap, way: toStore(resource) });
export const whyFullIn =
  (resource: Resource): Why =>
  () => ({ text: text().fullIn, way: toStore(resource) });
export const whyEmptyIn: Why = () => ({ text: text().emptyIn, way: toPanel("workers") });
export const whyDues: Why = () => ({ text: text().dues });
export const whyRate: Why = () => ({ text: text().rate });

export const whyJob =
  (job: Job): Why =>
  () => {
    const { workers, places, per_worker, per_hour } = city().jobs[job];
    const building = rules().jobs[job]?.building;
    const hunger = city().population.starving
      ? ` ${text().hunger(percent(constant("famine_production")))}`
      : "";
    return {
      text: text().job + hunger,
      rows: [
        [text().workers, number(workers)],
        [text().places, number(places)],
        [text().each, rate(per_worker)],
        [text().output, rate(per_hour)],
      ],
      way: building && toBuilding(building),
    };
  };

export const whyMeals: Why = () => ({
  text: text().meals,
  rows: [
    ...Object.entries(text().eater).map(
      ([eater, name]) => [name, rate(constant(`food_per_${eater}` as Constant))] as const,
    ),
    [text().everyone, rate(city().population.food_per_hour)],
  ],
});

export const whyFoodBalance: Why = () => ({
  text: text().rate,
  rows: [
    [words().job.farmer, signedRate(city().jobs.farmer.per_hour)],
    [text().everyone, signedRate(-city().population.food_per_hour)],
  ],
});

export const whyTotal: Why = () => ({ text: text().total });

export const whyGroup =
  (group: "workers" | "idle" | "in_training" | "soldiers"): Why =>
  () => {
    const place = group === "workers" || group === "idle" ? "workers" : "troops";
    return { text: text().group[group], way: isOpen({ kind: place }) ? undefined : toPanel(place) };
  };

export const whyHousing: Why = () => ({
  text: text().housing,
  rows: [
    [text().housingOf.base, number(constant("housing_base"))],
    [text().housingOf.hall, signed(constant("housing_per_town_hall_level"))],
    [text().housingOf.house, signed(constant("housing_per_house_level"))],
    [text().everyone, number(city().population.housing_cap)],
  ],
  way: toBuilding("house"),
});

export const whyGrowth: Why = () => ({ text: text().growth(rate(constant("growth_per_hour"))) });

export const whyRecruitable: Why = () => ({
  text: text().recruitable,
  rows: [
    [text().idle, number(city().population.idle)],
    [text().reserve, number(city().population.reserve)],
  ],
  way: toPanel("workers"),
});

export const whyLevel: Why = () => ({ text: text().level });

export type Gift = "housing" | keyof ReturnType<typeof text>["gives"];

export const whyGift = (gift: Gift): Why =>
  gift === "housing" ? whyHousing : () => ({ text: text().gives[gift] });

export const whyOrder =
  ({ paid }: Order): Why =>
  () => ({
    text: text().order(
      span(constant("hurry_seconds")),
      goodsInWords({ crystals: constant("hurry_crystals") }),
    ),
    rows: resourcesIn(paid).length > 0 ? [[text().paid, goodsInWords(paid)]] : [],
  });
