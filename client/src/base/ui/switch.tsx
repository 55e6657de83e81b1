import "./switch.css";
import { useId } from "preact/hooks";

interface Props {
  readonly name: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
  readonly about?: string;
  /** Greys the switch, and stands in place of `about`. */
  readonly reason?: string;
}

export function Switch({ name, on, onChange, about, reason }: Props) {
  const id = useId();
  const note = reason ?? about;
  return (
    <button
      type="button"
      role="switch"
      class="switch"
      aria-checked={on}
      aria-disabled={Boolean(reason)}
      aria-labelledby={`${id}-name`}
      aria-describedby={note && `${id}-note`}
      onClick={() => reason || onChange(!on)}
    >
      <span class="switch-words">
        <b id={`${id}-name`}>{name}</b>
        {note && <small id={`${id}-note`}>{note}</small>}
      </span>
      <span class="switch-track" />
    </button>
  );
}
