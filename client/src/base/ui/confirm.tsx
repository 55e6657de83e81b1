import type { ComponentChildren } from "preact";
import { Button } from "./button.tsx";
import { Popup } from "./popup.tsx";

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
  const buttons = (close: () => void) => (
    <>
      <Button onPress={close}>{no}</Button>
      <Button tone="danger" onPress={() => onConfirm().then(close)}>
        {yes}
      </Button>
    </>
  );
  return (
    <Popup title={title} role="alertdialog" buttons={buttons} onClose={onClose}>
      {children}
    </Popup>
  );
}
