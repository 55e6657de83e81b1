import { useLayoutEffect, useRef } from "preact/hooks";

const handlers: { current: () => void }[] = [];

function onKey(event: KeyboardEvent): void {
  // A modal dialog closes by itself.
  if (event.key === "Escape" && !document.querySelector("dialog[open]")) handlers.at(-1)?.current();
}

/** Escape calls only the topmost handler: that of the component that appeared last, unless it lies beneath. */
export function useEscape(handler: () => void, layer: "above" | "beneath" = "above"): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    if (layer === "above") handlers.push(latest);
    else handlers.unshift(latest);
    document.addEventListener("keydown", onKey);
    return () => {
      handlers.splice(handlers.indexOf(latest), 1);
    };
  }, [layer]);
}
