import type { Feature } from "../../base/features/feature.ts";
import { FindPanel } from "./find-panel.tsx";
import { MarchPanel } from "./march-panel.tsx";
import { MarchesPanel } from "./marches.tsx";
import { MISSIONS } from "./mission-looks.ts";
import { TargetPanel } from "./target-panel.tsx";

export const map = {
  panels: { find: FindPanel, march: MarchPanel, marches: MarchesPanel, target: TargetPanel },
  missions: MISSIONS,
} satisfies Feature;
