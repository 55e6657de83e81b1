/** Feeds a canvas's pointer, wheel and keyboard events to a listener. */
import { clamp, type Point } from "./geometry.ts";
import { type GestureListener, Gestures } from "./gestures.ts";

export interface InputListener extends GestureListener {
  press(): void;
  /** An arrow key, as a unit step on the screen. `focused` is false while a button elsewhere has the focus. */
  arrow(step: Point, focused: boolean): boolean;
  zoomKey(factor: number): void;
  enter(): void;
  /** A mouse moves with no button held. */
  hover(at: Point): void;
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const ZOOM_KEYS: Readonly<Record<string, number>> = { "+": 1.25, "=": 1.25, "-": 0.8, _: 0.8 };
const KEEPS_ITS_KEYS = "input, select, textarea, [contenteditable], dialog, [role=dialog], [role=slider]";
const WHEEL_LINE = 32;

function wheelFactor(event: WheelEvent): number {
  const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_LINE;
  // A touchpad's pinch arrives as a wheel with Ctrl held, in much smaller steps.
  return Math.exp(clamp(-pixels * (event.ctrlKey ? 0.01 : 0.0018), -0.4, 0.4));
}

export function listenForInput(
  canvas: HTMLCanvasElement,
  listener: InputListener,
  signal: AbortSignal,
): void {
  const gestures = new Gestures(listener);
  let box = new DOMRect();
  const locate = (event: MouseEvent): Point => {
    // Asking lays the page out, which a drag cannot afford in every frame.
    if (event.type !== "pointermove" || event.buttons === 0) box = canvas.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  };
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ) => canvas.addEventListener(name, handle, { signal, passive: false });

  canvas.style.touchAction = "none";
  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    listener.press();
    gestures.down(event.pointerId, locate(event));
  });
  on("pointermove", (event) => {
    gestures.move(event.pointerId, locate(event), event.timeStamp);
    if (event.buttons === 0) listener.hover(locate(event));
  });
  on("pointerup", (event) => gestures.up(event.pointerId, event.timeStamp));
  on("pointercancel", (event) => gestures.cancel(event.pointerId));
  on("lostpointercapture", (event) => gestures.cancel(event.pointerId));
  // Otherwise the click that follows a touch lands on whatever panel the tap has just opened under the finger.
  on("touchend", (event) => event.cancelable && event.preventDefault());
  // Otherwise Chrome takes a quick drag for a fling, and swallows the next tap on any button to stop it.
  on("touchmove", (event) => event.cancelable && event.preventDefault());
  on("wheel", (event) => {
    event.preventDefault();
    listener.zoom(locate(event), wheelFactor(event));
  });

  const onKey = (event: KeyboardEvent): void => {
    const { target, key } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target instanceof Element && target.closest(KEEPS_ITS_KEYS)) return;
    const [step, factor] = [ARROWS[key], ZOOM_KEYS[key]];
    const focused = target === canvas || target === document.body;
    // A bar that holds the focus itself, as build mode's does, has no use for Enter.
    const onBar = target instanceof HTMLDivElement && target.tabIndex < 0;
    if (key === "Enter" && !event.repeat && (focused || onBar)) {
      // Otherwise the same stroke presses the button that the new panel gives the focus to.
      event.preventDefault();
      listener.enter();
    }
    if (factor) listener.zoomKey(factor);
    if (step && listener.arrow(step, focused)) event.preventDefault();
  };
  document.addEventListener("keydown", onKey, { signal });
}
