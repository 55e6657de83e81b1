import type { Feature } from "../../base/features/feature.ts";
import { ConversationPanel } from "./conversation-panel.tsx";
import { LettersPanel } from "./letters-panel.tsx";

export const letters = {
  panels: { conversation: ConversationPanel, letters: LettersPanel },
} satisfies Feature;
