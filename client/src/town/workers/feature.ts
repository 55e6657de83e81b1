import type { Feature } from "../../base/features/feature.ts";
import { WorkersPanel } from "./workers-panel.tsx";

export const workers = {
  panels: { workers: WorkersPanel },
} satisfies Feature;
