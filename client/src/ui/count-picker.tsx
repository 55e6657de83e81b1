import { useId, useState } from "preact/hooks";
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
  const [erased, setErased] = useState(false);
  function type(field: HTMLInputElement) {
    const digits = field.value.replace(/\D/g, "");
    const count = Math.min(Number(digits), MOST_TYPED);
    field.value = digits && String(count);
    setErased(!digits);
    onInput(count);
  }
  return (
    <div class="count-picker">
      <div class="line">
        <label for={id}>
          <b>{label}</b>
        </label>
        <input
          id={id}
          class="count-field"
          inputMode="numeric"
          autocomplete="off"
          value={erased && value === 0 ? "" : value}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(event.currentTarget)}
          onBlur={() => setErased(false)}
        />
      </div>
      <Slider label={label} value={Math.min(value, max)} max={max} limit={max} onInput={onInput} />
    </div>
  );
}
