import type { Feature } from "../../base/features/feature.ts";
import { DevPanel } from "./dev-panel.tsx";

declare module "../../base/state/panel.ts" {
  interface Panels {
    dev: object;
  }
}

export const dev = {
  panels: { dev: DevPanel },
} satisfies Feature;
