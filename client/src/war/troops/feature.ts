import type { Feature } from "../../base/features/feature.ts";
import { TroopPanel } from "./troop-panel.tsx";
import { TroopsPanel } from "./troops-panel.tsx";

export const troops = {
  panels: { troop: TroopPanel, troops: TroopsPanel },
} satisfies Feature;
