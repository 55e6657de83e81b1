import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Gives the element the focus while it is shown, then returns it to whatever had it before. */
export function useFocus(element: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const opener = document.activeElement;
    element.current?.focus({ preventScroll: true });
    return () => {
      // The opener may be hidden until this render is over; and whatever opened meanwhile keeps the focus.
      requestAnimationFrame(() => {
        if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
      });
    };
  }, []);
}
