/** Finds a step on the screen. */
import { toCanvas } from "../../base/canvas/camera.ts";
import type { Point } from "../../base/canvas/geometry.ts";
import type { Step } from "./route.ts";

/** CSS pixels across the ring that marks a place in the scene. */
const SPOT = 56;

export interface Aim {
  readonly box: DOMRect;
  /** Absent for a place in the scene. */
  readonly control?: Element;
}

function isUncovered(element: Element, { x, y, width, height }: DOMRect): boolean {
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

export function controlOf(step: Step): Element | null {
  if (typeof step !== "string") return null;
  return document.querySelector(`[data-guide="${step}"]:not([aria-disabled=true], [aria-pressed=true])`);
}

function aimAtScene(place: Point): Aim | undefined {
  const canvas = document.querySelector<HTMLElement>(".game canvas[data-camera]");
  if (!canvas) return undefined;
  const [x = 0, y = 0, scale = 1] = canvas.dataset.camera?.split(",").map(Number) ?? [];
  const whole = canvas.getBoundingClientRect();
  const at = toCanvas({ x, y, scale }, whole, place);
  const box = new DOMRect(whole.x + at.x - SPOT / 2, whole.y + at.y - SPOT / 2, SPOT, SPOT);
  return isUncovered(canvas, box) ? { box } : undefined;
}

/** Undefined if the step is absent, grey, off the screen or under something else. */
export function aimAt(step: Step): Aim | undefined {
  if (typeof step !== "string") return aimAtScene(step);
  const control = controlOf(step);
  const box = control?.getBoundingClientRect();
  return control && box && isUncovered(control, box) ? { box, control } : undefined;
}
