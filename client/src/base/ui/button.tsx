import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";

export interface ButtonProps {
  readonly children: ComponentChildren;
  /** If it returns a promise, the button takes no press until that settles. */
  readonly onPress: () => unknown;
  readonly tone?: "plain" | "go" | "danger" | "way";
  /** Greys the button. It stays in the tab order, so that its reason can be heard. */
  readonly disabled?: boolean;
  /** It takes no press until an answer that it depends on has come. */
  readonly waiting?: boolean;
  readonly describedBy?: string;
  /** The accessible name, where the visible one is not enough. */
  readonly label?: string;
  /** The name by which the quests' pointer finds it. */
  readonly guide?: string;
}

/** Runs a press. While its promise is unsettled the control is busy, and takes no other. */
export function usePress(onPress: () => unknown): [busy: boolean, press: () => Promise<void>] {
  const [busy, setBusy] = useState(false);
  // State lags a render behind, and a key can repeat quicker than that.
  const pressed = useRef(false);

  async function press() {
    if (pressed.current) return;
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
  return [busy, press];
}

export function Button({
  children,
  onPress,
  tone = "plain",
  disabled,
  waiting = false,
  describedBy,
  label,
  guide,
}: ButtonProps) {
  const [busy, press] = usePress(() => disabled || waiting || onPress());
  return (
    <button
      type="button"
      class={`button ${tone}`}
      aria-disabled={disabled || waiting || busy}
      aria-busy={waiting || busy}
      aria-label={label}
      aria-describedby={describedBy}
      data-guide={guide}
      data-awaited={(waiting && !busy) || undefined}
      onClick={press}
    >
      {children}
    </button>
  );
}

/** The place that cures what a grey button complains of. */
export interface Way {
  readonly label: string;
  readonly go: () => unknown;
}

/**
 * What a grey button offers: a place to go to; "wait", where its reason says for how long; "amend", where
 * a field or a slider beside it cures it; or "told", for an answer to a press, which greys nothing.
 */
export type Forward = Way | "wait" | "amend" | "told";

/** Nothing where there is no place to go to. */
export function WayButton({ way }: { way: Forward | undefined }) {
  return typeof way === "object" ? (
    <Button tone="way" onPress={way.go}>
      {way.label}
    </Button>
  ) : null;
}

/** Why a button is grey, and the way forward. */
export function Reason({ id, way, children }: { id: string; way: Forward | undefined; children: string }) {
  return (
    <div class="hindrance">
      <p class="reason" id={id}>
        {children}
      </p>
      <WayButton way={way} />
    </div>
  );
}

/** A reason with no way forward does not compile. */
export type Objection =
  | { readonly reason: string | undefined; readonly way: Forward }
  | { readonly reason?: undefined; readonly way?: undefined };

type ActionProps = Omit<ButtonProps, "disabled" | "describedBy"> & Objection;

/** A button that is grey while there is a reason against it, with that reason and its remedy beneath. */
export function Action({ reason, way, ...button }: ActionProps) {
  const id = useId();
  return (
    <div class="action">
      <Button {...button} disabled={Boolean(reason)} describedBy={reason && id} />
      {reason && (
        <Reason id={id} way={way}>
          {reason}
        </Reason>
      )}
    </div>
  );
}
