/** What the numbers of armies and battles say of themselves. Every figure is from a view. */

import type { Constant, Goods, Resource, Soldiers, Troops } from "../../base/api/types.ts";
import { type Target, TROOPS } from "../../base/api/types.ts";
import { effectRows, withEffectRows } from "../../base/explain/effects.ts";
import { sentences } from "../../base/explain/realm.ts";
import { text as realmText } from "../../base/explain/realm-text.ts";
import { constant, whyGoods, whyMeals } from "../../base/explain/town.ts";
import { number, percent, signedPercent } from "../../base/i18n/format.ts";
import { rate, span } from "../../base/i18n/real-time.ts";
import { resourcesIn, troopsIn, words } from "../../base/i18n/words.ts";
import { toBuilding } from "../../base/shortcuts/shortcuts.ts";
import { HOUR } from "../../base/state/counting.ts";
import { withEffects } from "../../base/state/effects.ts";
import { city, rules } from "../../base/state/realm.ts";
import type { Why } from "../../base/ui/explained.tsx";
import { text as mailText } from "../words/reports.ts";
import { text as troopsText } from "../words/troops.ts";
import { text } from "./explain-text.ts";

const share = (key: Constant): string => percent(constant(key));
const hours = (key: Constant): string => span(constant(key) * HOUR);
const goodsRows = (goods: Goods) =>
  resourcesIn(goods).map((resource) => [words().resource[resource], number(goods[resource] ?? 0)] as const);

export const whyPlace =
  (place: keyof Soldiers): Why =>
  () => ({
    text:
      place === "wounded"
        ? text().wounded(
            share("wounded_share"),
            span(withEffects(constant("wounded_hours") * HOUR, "healing_time")),
          )
        : text().place[place],
    rows: [
      ...TROOPS.map((troop) => [words().troop[troop], number(city().army[troop][place])] as const),
      ...(place === "wounded" ? effectRows("healing_time") : []),
    ],
  });

/** Those of one battle, who may long since have healed, or be another player's. */
export const whyWounded =
  (troops: Troops): Why =>
  () => ({
    ...whyPlace("wounded")(),
    rows: troopsIn(troops).map((troop) => [words().troop[troop], number(troops[troop] ?? 0)]),
  });

export const whyStrength: Why = () => ({
  text: text().strength(share("counter_bonus")),
  rows: [...effectRows("attack"), ...effectRows("defence")],
});
export const whyCarries: Why = withEffectRows(
  () => ({
    text: text().carries,
    rows: TROOPS.map((troop) => [words().troop[troop], number(rules().troops[troop]?.carries ?? 0)]),
  }),
  ["carrying"],
);

const paces = () =>
  TROOPS.map((troop) => [words().troop[troop], span(rules().troops[troop]?.seconds_per_tile ?? 0)] as const);

export const whyPace: Why = () => ({ text: text().pace, rows: [...paces(), ...effectRows("march_speed")] });
export const whyRoad: Why = () => ({
  text: text().road(span(constant("tired_after_minutes") * 60), percent(1 - constant("fatigue_battle"))),
  rows: effectRows("march_speed"),
});
export const whyWork: Why = () => ({ text: text().work(hours("gather_hours")) });
export const whyHaul =
  (goods: Goods = {}): Why =>
  () => ({ ...whyGoods(goods)(), text: text().haul });
export const whyCargo =
  (goods: Goods): Why =>
  () => ({ text: text().goods, rows: goodsRows(goods) });

export const whyChance =
  (power = 0, enemyPower = 0): Why =>
  () => ({
    text: text().chance(share("luck")),
    rows: [[text().attack, number(power)], [text().defence, number(enemyPower)], ...effectRows("attack")],
  });

export const whyLosses: Why = () => ({ text: text().losses });

export const whyForce =
  (troops: Troops = {}): Why =>
  () => ({
    text: text().force,
    rows: troopsIn(troops).map((troop) => {
      const beats = rules().troops[troop]?.beats;
      return [
        `${words().troop[troop]}. ${beats ? troopsText().beats[beats] : troopsText().breaksWalls}`,
        number(troops[troop] ?? 0),
      ];
    }),
  });

export const whyLeft =
  (resource: Resource): Why =>
  () => ({
    text: text().left(hours("node_refill_hours")),
    rows: [
      [text().perSoldier, rate(Number(rules().resources[resource]?.gather_per_hour))],
      ...effectRows("gathering", resource),
    ],
  });

export const whyWall: Why = () => ({
  text: text().wall(share("wall_bonus"), words().troopCount.siege(constant("siege_per_wall_level"))),
});
export const whyHidden: Why = () => ({ text: text().hidden });
export const whyHall: Why = () => ({ text: text().hall });
export const whyExposed =
  (goods: Goods): Why =>
  () => ({
    text: text().exposed(share("plunder_share"), share("plunder_safe_share")),
    rows: goodsRows(goods),
  });
export const whySlots: Why = () => ({ text: text().slots, way: toBuilding("town_hall") });
export const whyHome: Why = () => ({ text: text().home });
export const whyMuster: Why = () => ({ text: text().muster });
export const whyEffect: Why = () => ({ ...whyMeals(), text: text().effect });

export const whyReckoning: Why = () => {
  const { factor, luck } = mailText();
  return {
    text: text().reckoning,
    rows: [
      [factor.counters, text().upTo(signedPercent(constant("counter_bonus")))],
      [factor.hunger, signedPercent(constant("famine_battle") - 1)],
      [factor.fatigue, signedPercent(constant("fatigue_battle") - 1)],
      [factor.wall, text().perLevel(signedPercent(constant("wall_bonus")))],
      [luck, `±${share("luck")}`],
    ],
  };
};

/** A place's level, its coordinates and how far it is. */
export const whySite =
  (kind?: Target["kind"]): Why =>
  () => ({
    ...whyPace(),
    text: sentences(
      kind === "camp" && realmText().camp,
      kind === "city" && realmText().hall,
      realmText().coordinates,
      realmText().straight,
    ),
  });

export const whyMarch: Why = () => ({ text: sentences(realmText().march, whyRoad().text) });
export const whySides: Why = () => ({ ...whyReckoning(), text: realmText().sides });
