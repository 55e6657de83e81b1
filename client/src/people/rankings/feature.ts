import type { Feature } from "../../base/features/feature.ts";
import { RankingsPanel } from "./rankings-panel.tsx";

declare module "../../base/state/panel.ts" {
  interface Panels {
    rankings: object;
  }
}

export const rankings = {
  panels: { rankings: RankingsPanel },
} satisfies Feature;
