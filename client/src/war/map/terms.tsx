import type { MapObject } from "../../base/api/types.ts";
import { hoursInWords, timeUntil } from "../../base/i18n/real-time.ts";
import { city, rules } from "../../base/state/realm.ts";
import { termsText } from "../words/terms.ts";

/** What attacking a town would bring, beside the battle. */
export function AttackTerms({ landmark }: { landmark: MapObject }) {
  const { kind, bot, answer_until, no_plunder_until, town_hall_level = 1 } = landmark;
  if (kind !== "city") return null;
  const { grudge_hours, size_gap_levels, bot_grudge_days } = rules().constants;
  const text = termsText();
  const isAnswer = answer_until !== undefined;
  const consequence = bot
    ? text.remembers(bot_grudge_days, city().protected_until !== undefined)
    : text.provokes(hoursInWords(grudge_hours));
  const lines = [
    isAnswer ? text.isAnswer : consequence,
    isAnswer && !bot && city().town_hall_level - town_hall_level >= size_gap_levels && text.recovers,
    no_plunder_until !== undefined && text.noPlunder(timeUntil(no_plunder_until)),
  ];
  return <p class="aside attack-terms evident">{lines.filter(Boolean).join(" ")}</p>;
}
