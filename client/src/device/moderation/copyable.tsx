import { useRef } from "preact/hooks";
import { notify } from "../../base/state/notices.ts";
import { Button } from "../../base/ui/button.tsx";
import { text } from "./text.ts";

/** Text to pass on, in a field, since plain HTTP has no clipboard API and only a selection can be copied. */
export function Copyable({ label, value }: { label: string; value: string }) {
  const field = useRef<HTMLInputElement>(null);
  function copy() {
    field.current?.focus();
    field.current?.setSelectionRange(0, value.length);
    notify(document.execCommand("copy") ? text().copied : text().copyByHand);
  }
  return (
    <div class="copyable field">
      <input
        ref={field}
        readOnly
        aria-label={label}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button tone="go" onPress={copy}>
        {text().copy}
      </Button>
    </div>
  );
}
