import type { Feature } from "../../base/features/feature.ts";
import { BuildingPanel } from "./building-panel.tsx";

export const building = {
  panels: { building: BuildingPanel },
} satisfies Feature;
