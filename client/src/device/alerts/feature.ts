import type { Feature } from "../../base/features/feature.ts";
import { watchAlerts } from "./watch.ts";

export const alerts = {
  watch: watchAlerts,
} satisfies Feature;
