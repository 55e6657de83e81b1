import type { Feature } from "../../base/features/feature.ts";
import type { Matchup } from "../battle/matchup.ts";
import { SimulatorPanel } from "./simulator-panel.tsx";

declare module "../../base/state/panel.ts" {
  interface Panels {
    simulator: { matchup: Matchup; back: Panel | null };
  }
}

export const simulator = {
  panels: { simulator: SimulatorPanel },
} satisfies Feature;
