import "./switch.css";
import { useId } from "preact/hooks";
import { usePress } from "./button.tsx";

interface Props {
  readonly name: string;
  readonly on: boolean;
  /** If it returns a promise, the switch takes no press until that settles. */
  readonly onChange: (on: boolean) => unknown;
  readonly about?: string;
  /** Greys the switch, and stands in place of `about`. */
  readonly reason?: string;
}

export function Switch({ name, on, onChange, about, reason }: Props) {
  const id = useId();
  const note = reason ?? about;
  const [busy, press] = usePress(() => reason || onChange(!on));
  return (
    <button
      type="button"
      role="switch"
      class="switch"
      aria-checked={on}
      aria-disabled={Boolean(reason)}
      aria-busy={busy}
      aria-labelledby={`${id}-name`}
      aria-describedby={note && `${id}-note`}
      onClick={press}
    >
      <span class="switch-words">
        <b id={`${id}-name`}>{name}</b>
        {note && <small id={`${id}-note`}>{note}</small>}
      </span>
      <span class="switch-track" />
    </button>
  );
}
