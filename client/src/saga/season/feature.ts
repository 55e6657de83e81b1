import type { Feature } from "../../base/features/feature.ts";
import { lazySheet } from "../../base/ui/lazy.tsx";
import { SeasonChip } from "./chip.tsx";
import { Herald } from "./herald.tsx";
import { text } from "./text.ts";

export const season = {
  panels: { season: lazySheet(async () => (await import("./season-panel.tsx")).SeasonPanel) },
  slots: { head: SeasonChip, popup: Herald },
  sources: () => ({ latecomer: text().latecomer }),
  refusals: {
    wrong_act: {
      en: "This is not the time of the season for that.",
      ru: "Сейчас не та пора сезона.",
      remedy: "told",
    },
  },
} satisfies Feature;
