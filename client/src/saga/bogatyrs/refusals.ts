import type { Feature } from "../../base/features/feature.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { toBuilding } from "../../base/shortcuts/shortcuts.ts";
import { toBogatyrs } from "./ways.ts";

export const REFUSALS = {
  unknown_bogatyr: {
    en: "That bogatyr is not in your town.",
    ru: "Этого богатыря нет в вашем городе.",
    remedy: toBogatyrs,
  },
  bogatyr_away: { en: "That bogatyr is away.", ru: "Этот богатырь в отъезде.", remedy: toBogatyrs },
  bogatyr_resting: {
    en: ({ available_at = 0 }) => `The bogatyr rests for another ${timeUntil(available_at)}.`,
    ru: ({ available_at = 0 }) => `Богатырь отдыхает ещё ${timeUntil(available_at)}.`,
    remedy: "wait",
  },
  not_a_choice: {
    en: "That bogatyr cannot be called now.",
    ru: "Этого богатыря сейчас позвать нельзя.",
    remedy: "told",
  },
  no_room_for_bogatyr: {
    en: "The town has no room for another bogatyr.",
    ru: "В городе нет места ещё для одного богатыря.",
    remedy: () => toBuilding("town_hall"),
  },
  swap_too_soon: {
    en: ({ available_at = 0 }) => `The next change of bogatyrs can be in ${timeUntil(available_at)}.`,
    ru: ({ available_at = 0 }) => `Заменить богатыря можно будет через ${timeUntil(available_at)}.`,
    remedy: "wait",
  },
  no_points: { en: "There is no point to spend.", ru: "Свободных очков нет.", remedy: "told" },
  quality_at_most: {
    en: "That quality can go no higher.",
    ru: "Это качество уже на пределе.",
    remedy: "told",
  },
  unknown_journey: {
    en: "That journey is over, or has changed.",
    ru: "Это странствие окончено или уже не то.",
    remedy: "told",
  },
  unknown_choice: { en: "That scene is answered already.", ru: "Здесь выбор уже сделан.", remedy: "told" },
  still_riding: {
    en: ({ available_at = 0 }) => `The bogatyr is on the road for another ${timeUntil(available_at)}.`,
    ru: ({ available_at = 0 }) => `Богатырю ехать ещё ${timeUntil(available_at)}.`,
    remedy: "wait",
  },
} satisfies Feature["refusals"];
