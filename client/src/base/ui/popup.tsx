import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { intents } from "../commands/intent-store.ts";
import { useBack } from "./use-back.ts";

interface Props {
  readonly title: string;
  readonly role?: "alertdialog";
  readonly children: ComponentChildren;
  /** The first has the focus. */
  readonly buttons: (close: () => void) => ComponentChildren;
  readonly onClose: () => void;
  /** A tap outside closes it too. */
  readonly light?: boolean;
}

/** A modal card in the middle of the screen. */
export function Popup({ title, role, children, buttons, onClose, light }: Props) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>(":scope > .buttons button")?.focus();
  }, []);
  const close = () => dialog.current?.close();
  useBack(close, "modal");
  // A question that has been answered must not offer "No" while its command waits: the connection's bar takes over.
  useEffect(() => {
    const latest = intents.value.at(-1);
    if (latest?.late && dialog.current?.querySelector(":scope > .buttons [aria-busy=true]")) close();
  }, [intents.value]);
  useLayoutEffect(() => {
    const card = dialog.current;
    if (!light || !card) return;
    card.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = card.getBoundingClientRect();
      if (target === card && (x < left || x > right || y < top || y > bottom)) close();
    });
  }, []);
  return (
    <dialog
      class="popup card"
      role={role}
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
      ref={dialog}
      onClose={onClose}
    >
      <h2 id={`${id}-title`}>{title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="stack" id={`${id}-text`} tabIndex={0}>
        {children}
      </div>
      <div class="buttons">{buttons(close)}</div>
    </dialog>
  );
}
