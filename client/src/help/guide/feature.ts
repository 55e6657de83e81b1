import type { Feature } from "../../base/features/feature.ts";
import { lazySheet } from "../../base/ui/lazy.tsx";

declare module "../../base/state/panel.ts" {
  interface Panels {
    guide: { chapter?: string };
  }
}

export const guide = {
  panels: { guide: lazySheet(async () => (await import("./guide-panel.tsx")).GuidePanel) },
} satisfies Feature;
