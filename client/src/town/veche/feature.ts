import type { Feature } from "../../base/features/feature.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { lazySheet } from "../../base/ui/lazy.tsx";
import { chapter } from "./chapter.ts";
import { Doors } from "./doors.tsx";
import { names } from "./names.ts";

declare module "../../base/state/panel.ts" {
  interface Panels {
    veche: object;
    feast: object;
  }
}

export const veche = {
  panels: {
    veche: lazySheet(async () => (await import("./veche-panel.tsx")).VechePanel),
    feast: lazySheet(async () => (await import("./feast-panel.tsx")).FeastPanel),
  },
  buildings: { town_hall: Doors },
  sources: () => ({ ...names().charter, feast: names().feast }),
  commands: {
    charter_choose: { en: "Taking a charter", ru: "Принятие уклада" },
    feast: { en: "Holding a feast", ru: "Пир" },
  },
  refusals: {
    charter_taken: { en: "That veche has already decided.", ru: "Это вече уже решило.", remedy: "told" },
    charter_not_offered: {
      en: "The veche does not offer that charter now.",
      ru: "Сейчас вече не предлагает этот уклад.",
      remedy: "told",
    },
    feast_too_soon: {
      en: ({ available_at = 0 }) => `The next feast can be held in ${timeUntil(available_at)}.`,
      ru: ({ available_at = 0 }) => `Следующий пир — через ${timeUntil(available_at)}.`,
      remedy: "wait",
    },
  },
  guide: { veche: chapter },
} satisfies Feature;
