import { useId } from "preact/hooks";
import { CountField } from "./count-field.tsx";
import { Slider } from "./slider.tsx";

/** The most that the server takes in one count of soldiers. */
const MOST_TYPED = 100_000;

interface Props {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  readonly onInput: (value: number) => void;
}

/** A slider with a field for the exact number. A typed number may pass `max`, to learn what it would take. */
export function CountPicker({ label, value, max, onInput }: Props) {
  const id = useId();
  return (
    <div class="count-picker">
      <div class="line">
        <label for={id}>
          <b>{label}</b>
        </label>
        <CountField id={id} value={value} most={MOST_TYPED} onInput={onInput} />
      </div>
      <Slider label={label} value={Math.min(value, max)} max={max} limit={max} onInput={onInput} />
    </div>
  );
}
