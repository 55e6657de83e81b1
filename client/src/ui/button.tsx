import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";

export interface ButtonProps {
  readonly children: ComponentChildren;
  /** If it returns a promise, the button takes no press until that settles. */
  readonly onPress: () => unknown;
  readonly tone?: "plain" | "go" | "danger";
  /** Greys the button. It stays in the tab order, so that its reason can be heard. */
  readonly disabled?: boolean;
  readonly describedBy?: string;
  /** The accessible name, where the visible one is not enough. */
  readonly label?: string;
  /** The name by which the quests' pointer finds it. */
  readonly guide?: string;
}

export function Button({
  children,
  onPress,
  tone = "plain",
  disabled,
  describedBy,
  label,
  guide,
}: ButtonProps) {
  const [busy, setBusy] = useState(false);
  // State lags a render behind, and a double tap can be quicker than that.
  const pressed = useRef(false);

  async function press() {
    if (disabled || pressed.current) return;
    const result = onPress();
    if (!(result instanceof Promise)) return;
    pressed.current = true;
    setBusy(true);
    try {
      await result;
    } finally {
      pressed.current = false;
      setBusy(false);
    }
  }

  return (
    <button
      type="button"
      class={`button ${tone}`}
      aria-disabled={disabled || busy}
      aria-busy={busy}
      aria-label={label}
      aria-describedby={describedBy}
      data-guide={guide}
      onClick={press}
    >
      {children}
    </button>
  );
}

/** A button that is grey while there is a reason against it, with that reason in words beneath. */
export function Action({
  reason,
  ...button
}: Omit<ButtonProps, "disabled" | "describedBy"> & { reason?: string }) {
  const id = useId();
  return (
    <div class="action">
      <Button {...button} disabled={Boolean(reason)} describedBy={reason && id} />
      {reason && (
        <p class="reason" id={id}>
          {reason}
        </p>
      )}
    </div>
  );
}
