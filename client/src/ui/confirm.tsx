import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
  readonly yes: string;
  readonly no: string;
  readonly onConfirm: () => Promise<unknown>;
  readonly onClose: () => void;
}

/** Asks before something that cannot be undone. The harmless answer comes first, and so has the focus. */
export function Confirm({ title, children, yes, no, onConfirm, onClose }: Props) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const close = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      class="popup card"
      role="alertdialog"
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
      ref={dialog}
      onClose={onClose}
    >
      <h2 id={`${id}-title`}>{title}</h2>
      <div class="stack" id={`${id}-text`}>
        {children}
      </div>
      <div class="buttons">
        <Button onPress={close}>{no}</Button>
        <Button tone="danger" onPress={() => onConfirm().then(close)}>
          {yes}
        </Button>
      </div>
    </dialog>
  );
}
