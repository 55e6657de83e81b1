import { signal } from "@preact/signals";
import type { Chapter } from "../../help/guide/text.ts";
import type { Matchup } from "../../war/battle/matchup.ts";
import type { Absence, Channel, MapObject, Message, Mission, Resource, Troop } from "../api/types.ts";

/** `MapPanels` of map/index.ts draws these. */
export type MapPanel =
  | { readonly kind: "target"; readonly landmark: MapObject }
  | { readonly kind: "march"; readonly landmark: MapObject; readonly mission: Mission }
  | { readonly kind: "marches" | "find" };

/** What players have to do with each other in peace. */
export type SocialPanel =
  | { readonly kind: "player"; readonly player: number; readonly message?: Message }
  | { readonly kind: "conversation"; readonly player: number }
  | { readonly kind: "circle"; readonly circle?: number }
  | { readonly kind: "shared"; readonly channel: Channel; readonly message: number; readonly from: string }
  | { readonly kind: "circles" | "founding" | "chat" | "blocked" | "letters" | "rankings" };

/** Every panel and its subject. shell/open-panel.tsx says what draws each. */
export type Panel =
  | MapPanel
  | SocialPanel
  | { readonly kind: "stock"; readonly resource: Resource }
  | { readonly kind: "building"; readonly id: number }
  | { readonly kind: "troop"; readonly troop: Troop }
  | { readonly kind: "quests" | "account" | "moderation" }
  | { readonly kind: "simulator"; readonly matchup: Matchup; readonly back: Panel | null }
  | { readonly kind: "absence"; readonly absence: Absence }
  | { readonly kind: "guide"; readonly chapter?: Chapter }
  | { readonly kind: "report"; readonly id: number }
  | { readonly kind: "catalog" | "troops" | "mail" | "people" | "workers" | "orders" | "settings" | "dev" };

/** One is open at a time. */
export const panel = signal<Panel | null>(null);

export function openPanel(next: Panel): void {
  panel.value = next;
}

const openers = new WeakMap<Panel, Panel>();

/** Opens a panel that can be reached from several others, and remembers the way back. */
export function openOver(next: Panel): void {
  if (panel.value) openers.set(next, panel.value);
  panel.value = next;
}

/** For a `Sheet`'s `onBack`. Undefined unless the panel was opened over another. */
export function wayBack(): (() => void) | undefined {
  const opener = panel.value && openers.get(panel.value);
  return opener ? () => openPanel(opener) : undefined;
}

export function closePanel(): void {
  panel.value = null;
}

export function isOpen(which: Panel): boolean {
  return JSON.stringify(panel.value) === JSON.stringify(which);
}

export function togglePanel(which: Panel): void {
  panel.value = isOpen(which) ? null : which;
}
