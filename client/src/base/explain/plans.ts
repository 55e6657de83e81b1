/** Notes that serve a whole card or sentence of the town's panels. */
import type { Offer, Quest } from "../api/types.ts";
import { number, percent } from "../i18n/format.ts";
import { rate } from "../i18n/real-time.ts";
import { toPanel } from "../shortcuts/shortcuts.ts";
import { city } from "../state/realm.ts";
import type { Why } from "../ui/explained.tsx";
import { text } from "./plans-text.ts";
import { constant, whyBuildingCost, whyGoods, whyGrowth, whyJob, whyPrice, whyRecruitable } from "./town.ts";

/** The same note, with a sentence before its own. */
const prefaced =
  (preface: () => string, why: Why): Why =>
  () => {
    const note = why();
    return { ...note, text: `${preface()} ${note.text}` };
  };

export const whyOffer = ({ type, price, refusal }: Offer): Why =>
  prefaced(() => text().offer, whyBuildingCost(type, whyPrice(price, refusal?.missing)));
export const whyQuest = ({ reward }: Quest): Why => prefaced(() => text().quest, whyGoods(reward));
export const whyRegrowth: Why = prefaced(() => text().regrowth, whyGrowth);
export const whyLimits: Why = () => ({ ...whyRecruitable(), text: text().limits });

export const whyFarmers: Why = () => {
  const note = whyJob("farmer")();
  const { farmers_needed, food_per_hour } = city().population;
  return {
    ...note,
    text: `${note.text} ${text().farmers}`,
    rows: [
      ...(note.rows ?? []),
      [text().eaten, rate(food_per_hour)],
      [text().needed, number(farmers_needed)],
    ],
  };
};

export const whyFamine: Why = () => ({
  text: text().famine(percent(constant("famine_production")), percent(constant("famine_battle"))),
  way: toPanel("workers"),
});

export const whyYields: Why = () => ({ text: text().yields(percent(constant("yield_per_level"))) });
