/** The browser's Back. Whatever it can close holds entries of the page's history while it is open. */
import { useLayoutEffect, useRef } from "preact/hooks";

const LEVELS = ["beneath", "above", "modal"] as const;
export type Level = (typeof LEVELS)[number];

interface Layer {
  readonly close: () => void;
  readonly level: Level;
  readonly presses: number;
}

/** In the order of their appearance. */
const layers: { current: Layer }[] = [];

/** The page's own entries behind the present one. */
let held = 0;
let unwinding = false;
let leaving = false;
/** Chrome skips every entry of a page that adds one between a Back and the next touch. */
let touched = false;

const depthOfEntry = (): number => Number(history.state?.depth) || 0;

function settle(): void {
  if (unwinding || leaving) return;
  const wanted = layers.reduce((sum, { current }) => sum + current.presses, 0);
  if (wanted < held) {
    unwinding = true;
    history.go(wanted - held);
  } else if (touched || held === 0) {
    while (held < wanted) history.pushState({ depth: ++held }, "");
  }
}

function onTravel(): void {
  const pressed = !unwinding && depthOfEntry() < held;
  held = depthOfEntry();
  unwinding = false;
  if (pressed) {
    touched = false;
    const ranked = LEVELS.flatMap((level) => layers.filter(({ current }) => current.level === level));
    ranked.at(-1)?.current.close();
  }
  // A popup tells of its closing only with the next frame.
  requestAnimationFrame(() => setTimeout(settle));
}

function onTouch(): void {
  touched = true;
}

/** A step back in the history, as when a popup closes meanwhile, would cancel the reload. So none is taken. */
export function reloadPage(): void {
  leaving = true;
  location.reload();
}

export function watchHistory(): void {
  addEventListener("popstate", onTravel);
  addEventListener("pointerdown", onTouch, true);
  addEventListener("keydown", onTouch, true);
  // A reload keeps the entries of panels that are no longer open.
  held = depthOfEntry();
  settle();
}

/** Back closes the last to appear of the highest level. `presses` is the most it takes to be rid of this one. */
export function useBack(close: () => void, level: Level, presses = 1): void {
  const layer = useRef({ close, level, presses });
  layer.current = { close, level, presses };
  useLayoutEffect(() => {
    layers.push(layer);
    return () => {
      layers.splice(layers.indexOf(layer), 1);
    };
  }, []);
  useLayoutEffect(() => {
    // Later, so that one panel in another's place leaves the history alone.
    queueMicrotask(settle);
    return () => queueMicrotask(settle);
  }, [presses]);
}
