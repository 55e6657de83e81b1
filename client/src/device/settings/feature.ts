import type { Feature } from "../../base/features/feature.ts";
import { SettingsPanel } from "./settings-panel.tsx";

declare module "../../base/state/panel.ts" {
  interface Panels {
    settings: object;
  }
}

export const settings = {
  panels: { settings: SettingsPanel },
} satisfies Feature;
