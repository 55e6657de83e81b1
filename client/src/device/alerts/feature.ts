import type { Feature } from "../../base/features/feature.ts";
import { lazySheet } from "../../base/ui/lazy.tsx";
import { watchAlerts } from "./watch.ts";

declare module "../../base/state/panel.ts" {
  interface Panels {
    alerts: object;
  }
}

export const alerts = {
  panels: { alerts: lazySheet(async () => (await import("./alerts-panel.tsx")).AlertsPanel) },
  watch: watchAlerts,
} satisfies Feature;
