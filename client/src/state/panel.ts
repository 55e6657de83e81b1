import { signal } from "@preact/signals";
import type { MapObject, Resource, Troop } from "../api/types.ts";

/** `MapPanels` of map/index.ts draws these. */
export type MapPanel =
  { readonly kind: "target" | "march"; readonly landmark: MapObject } | { readonly kind: "marches" | "find" };

/** Every panel and its subject. shell/open-panel.tsx says what draws each. */
export type Panel =
  | MapPanel
  | { readonly kind: "stock"; readonly resource: Resource }
  | { readonly kind: "building"; readonly id: number }
  | { readonly kind: "troop"; readonly troop: Troop }
  | { readonly kind: "report"; readonly id: number }
  | { readonly kind: "player"; readonly player: number }
  | { readonly kind: "catalog" | "troops" | "mail" | "people" | "workers" | "orders" | "settings" | "dev" };

/** One is open at a time. */
export const panel = signal<Panel | null>(null);

export function openPanel(next: Panel): void {
  panel.value = next;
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
