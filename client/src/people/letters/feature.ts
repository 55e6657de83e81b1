import type { Feature } from "../../base/features/feature.ts";
import { lazySheet } from "../../base/ui/lazy.tsx";

export const letters = {
  panels: {
    conversation: lazySheet(async () => (await import("./conversation-panel.tsx")).ConversationPanel),
    letters: lazySheet(async () => (await import("./letters-panel.tsx")).LettersPanel),
  },
} satisfies Feature;
