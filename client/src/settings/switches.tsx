import "./settings.css";
import { useId } from "preact/hooks";
import { deviceWantsStillness, motionIsOn, prefer, soundIsOn } from "../state/preferences.ts";
import { text } from "./text.ts";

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

export function Switches() {
  return (
    <div class="switches plate">
      <Switch name={text().sound} on={soundIsOn.value} onChange={(on) => prefer("sound", on)} />
      <Switch
        name={text().motion}
        on={motionIsOn.value}
        reason={deviceWantsStillness.value ? text().stillDevice : undefined}
        onChange={(on) => prefer("motion", on)}
      />
    </div>
  );
}
