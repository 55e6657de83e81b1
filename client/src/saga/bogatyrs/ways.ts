import { openOver } from "../../base/state/panel.ts";
import type { Way } from "../../base/ui/button.tsx";
import { text } from "./text.ts";

export const toStone = (): Way => ({ label: text().toStone, go: () => openOver({ kind: "stone" }) });
export const toBogatyrs = (): Way => ({ label: text().bogatyrs, go: () => openOver({ kind: "bogatyr" }) });
