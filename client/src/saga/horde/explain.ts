import { number, percent } from "../../base/i18n/format.ts";
import { span } from "../../base/i18n/real-time.ts";
import { HOUR } from "../../base/state/counting.ts";
import { rules } from "../../base/state/realm.ts";
import type { Why } from "../../base/ui/explained.tsx";
import { text } from "./text.ts";

export const whyChance: Why = () => ({ text: text().whyChance });
export const whyWon: Why = () => ({ text: text().whyWon });
export const whyCaptives: Why = () => ({
  text: text().whyCaptives(span(rules().constants.captives_hours * HOUR)),
});
export const whyTribute: Why = () => ({ text: text().whyTribute(percent(rules().constants.tribute_rise)) });
export const whyRaid: Why = () => ({
  text: text().whyNext(span(rules().constants.raid_warning_hours * HOUR)),
});
export const whyReward: Why = () => ({
  text: text().whyReward(number(rules().constants.rescue_glory_per_week)),
});
