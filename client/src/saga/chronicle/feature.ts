import type { Feature } from "../../base/features/feature.ts";
import { lazySheet } from "../../base/ui/lazy.tsx";
import { ChronicleButton } from "./button.tsx";

export const chronicle = {
  panels: { chronicle: lazySheet(async () => (await import("./chronicle-panel.tsx")).ChroniclePanel) },
  slots: { rankings: ChronicleButton },
} satisfies Feature;
