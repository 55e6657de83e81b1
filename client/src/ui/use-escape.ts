import { useLayoutEffect, useRef } from "preact/hooks";

const handlers: { current: () => void }[] = [];

function onKey(event: KeyboardEvent): void {
  // A modal dialog closes by itself.
  if (event.key === "Escape" && !document.querySelector("dialog[open]")) handlers.at(-1)?.current();
}

/** Escape calls only the handler of the component that appeared last. */
export function useEscape(handler: () => void): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    handlers.push(latest);
    document.addEventListener("keydown", onKey);
    return () => {
      handlers.splice(handlers.indexOf(latest), 1);
    };
  }, []);
}
