/** What the town's numbers say of themselves. Every figure is from the `city` or the `rules` view. */

import type { BuildingType, Constant, Goods, Job, Order, Resource, Stat, Troop } from "../api/types.ts";
import { number, percent, signed } from "../i18n/format.ts";
import { rate, signedRate, span } from "../i18n/real-time.ts";
import { goodsInWords, resourcesIn, words } from "../i18n/words.ts";
import { toBuilding, toGoods, toPanel, toStore } from "../shortcuts/shortcuts.ts";
import { withEffects } from "../state/effects.ts";
import { isOpen } from "../state/panel.ts";
import { amountOf, city, rules } from "../state/realm.ts";
import type { Why } from "../ui/explained.tsx";
import { effectRows, withEffectRows } from "./effects.ts";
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

export const whyBuildingCost = (type: BuildingType, why: Why): Why =>
  withEffectRows(why, ["building_price", "building_time"], type);
export const whyTrainingCost = (troop: Troop, why: Why): Why =>
  withEffectRows(why, ["training_price", "training_time"], troop);

type Eater<Name = Constant> = Name extends `food_per_${infer Who}` ? Who : never;

/** What one head eats in this town. */
export const ration = (eater: Eater): number => withEffects(constant(`food_per_${eater}`), "meals");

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
  () => ({ text: text().cap, rows: effectRows("cap", resource), way: toStore(resource) });
export const whyFullIn =
  (resource: Resource): Why =>
  () => ({ text: text().fullIn, way: toStore(resource) });
export const whyEmptyIn: Why = () => ({ text: text().emptyIn, way: toPanel("workers") });
export const whyDues =
  (resource: Resource): Why =>
  () => ({ text: text().dues, rows: effectRows("dues", resource) });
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
        ...effectRows("yield", job),
        ...effectRows("places", job),
      ],
      way: building && toBuilding(building),
    };
  };

export const whyMeals: Why = () => ({
  text: text().meals,
  rows: [
    ...Object.entries(text().eater).map(([eater, name]) => [name, rate(ration(eater as Eater))] as const),
    ...effectRows("meals"),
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
    ...effectRows("housing"),
    [text().everyone, number(city().population.housing_cap)],
  ],
  way: toBuilding("house"),
});

export const whyGrowth: Why = () => ({
  text: text().growth(rate(withEffects(constant("growth_per_hour"), "growth"))),
  rows: effectRows("growth"),
});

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

const STAT_OF: Partial<Record<Gift, Stat>> = { places: "places", per_worker: "yield", cap: "cap" };

export const whyGift = (gift: Gift, scope?: string): Why =>
  gift === "housing"
    ? whyHousing
    : () => ({ text: text().gives[gift], rows: STAT_OF[gift] && effectRows(STAT_OF[gift], scope) });

export const hurryPrice = (): Goods => ({
  crystals: Math.ceil(withEffects(constant("hurry_crystals"), "hurry_price") - 1e-7),
});

export const whyOrder =
  ({ paid, hurry }: Order): Why =>
  () => ({
    text: text().order(span(constant("hurry_seconds")), goodsInWords(hurry?.price ?? hurryPrice())),
    rows: [
      ...(resourcesIn(paid).length > 0 ? [[text().paid, goodsInWords(paid)] as const] : []),
      ...effectRows("hurry_price"),
    ],
  });
