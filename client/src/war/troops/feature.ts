import type { Feature } from "../../base/features/feature.ts";
import { termsText } from "../words/terms.ts";
import { TroopPanel } from "./troop-panel.tsx";
import { TroopsPanel } from "./troops-panel.tsx";

export const troops = {
  panels: { troop: TroopPanel, troops: TroopsPanel },
  sources: () => ({ garrison: termsText().source }),
} satisfies Feature;
