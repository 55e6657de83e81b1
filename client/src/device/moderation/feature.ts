import type { Feature } from "../../base/features/feature.ts";
import { lazySheet } from "../../base/ui/lazy.tsx";
import { ModerateMessage } from "./sanctions.tsx";

declare module "../../base/state/panel.ts" {
  interface Panels {
    moderation: object;
  }
}

export const moderation = {
  panels: { moderation: lazySheet(async () => (await import("./moderation-panel.tsx")).ModerationPanel) },
  slots: { message: ModerateMessage },
} satisfies Feature;
