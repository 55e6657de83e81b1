import type { Feature } from "../../base/features/feature.ts";
import { QuestPlaque } from "./plaque.tsx";
import { QuestsPanel } from "./quests-panel.tsx";
import { advisedCount, watchQuests } from "./state.ts";

declare module "../../base/state/panel.ts" {
  interface Panels {
    quests: object;
  }
}

export const quests = {
  panels: { quests: QuestsPanel },
  slots: { overlay: QuestPlaque },
  advise: advisedCount,
  watch: watchQuests,
} satisfies Feature;
