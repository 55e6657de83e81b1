import { signal } from "@preact/signals";
import type { BogatyrId, MapObject, Message, Mission, Resource, Troop } from "../api/types.ts";

/**
 * Each kind of panel, and its subject. Here are those that the base or several features open;
 * a feature declares its own by adding to this interface.
 */
export interface Panels {
  stock: { resource: Resource };
  building: { id: number };
  catalog: object;
  orders: object;
  people: object;
  workers: object;
  troops: object;
  troop: { troop: Troop };
  target: { landmark: MapObject };
  march: { landmark: MapObject; mission: Mission; join?: number };
  marches: object;
  find: object;
  market: { tab: "merchant" | "offers" | "own" };
  offer: object;
  mail: object;
  report: { id: number };
  letters: object;
  conversation: { player: number };
  player: { player: number; message?: Message };
  circle: { circle?: number };
  circles: object;
  blocked: object;
  stone: object;
  bogatyr: { id?: BogatyrId };
  journey: { journey: string };
  season: object;
  chronicle: object;
}

export type Panel = { [Kind in keyof Panels]: Readonly<{ kind: Kind } & Panels[Kind]> }[keyof Panels];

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
