import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useBack } from "./use-back.ts";

interface Props {
  readonly title: string;
  readonly role?: "alertdialog";
  readonly children: ComponentChildren;
  /** The first has the focus. */
  readonly buttons: (close: () => void) => ComponentChildren;
  readonly onClose: () => void;
}

/** A modal card in the middle of the screen. */
export function Popup({ title, role, children, buttons, onClose }: Props) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  useBack(close, "modal");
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
      <div class="stack" id={`${id}-text`}>
        {children}
      </div>
      <div class="buttons">{buttons(close)}</div>
    </dialog>
  );
}
