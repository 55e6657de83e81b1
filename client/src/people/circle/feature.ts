import type { Feature } from "../../base/features/feature.ts";
import { CirclePanel } from "./circle-panel.tsx";
import { CirclesPanel } from "./circles-panel.tsx";
import { FoundingPanel } from "./founding-panel.tsx";
import { watchCircle } from "./news.ts";

declare module "../../base/state/panel.ts" {
  interface Panels {
    founding: object;
  }
}

export const circle = {
  panels: { circle: CirclePanel, circles: CirclesPanel, founding: FoundingPanel },
  watch: watchCircle,
} satisfies Feature;
