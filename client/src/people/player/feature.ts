import type { Feature } from "../../base/features/feature.ts";
import { PlayerPanel } from "./player-panel.tsx";

export const player = {
  panels: { player: PlayerPanel },
} satisfies Feature;
