import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../base/ui/button.tsx";
import { Confirm } from "../../base/ui/confirm.tsx";
import { text } from "./text.ts";

interface Props {
  readonly deed: "handOver" | "expel" | "leave";
  /** What will come of it. */
  readonly children: ComponentChildren;
  readonly onConfirm: () => Promise<unknown>;
}

/** A button for what the player cannot undo alone. It asks first. */
export function GraveButton({ deed, children, onConfirm }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button onPress={() => setAsking(true)}>{text()[deed]}</Button>
      {asking && (
        <Confirm
          title={`${text()[deed]}?`}
          yes={text().yes[deed]}
          no={text().no}
          onConfirm={onConfirm}
          onClose={() => setAsking(false)}
        >
          {children}
        </Confirm>
      )}
    </>
  );
}
