import { useState } from "preact/hooks";
import { readCount } from "../i18n/counts.ts";

/** Text that more typing may turn into another number: nothing, a lone minus, "1." or "1,50". */
const UNFINISHED = /^[-−]?$|^[-−]?[\d\s]*[.,][\d.,]*$/;

interface Props {
  readonly id?: string;
  /** The accessible name, where no `label` element gives one. */
  readonly label?: string;
  readonly value: number;
  readonly least?: number;
  readonly most: number;
  readonly onInput: (value: number) => void;
}

/** A field for a whole number. Unfinished text stays as typed until the focus leaves. */
export function CountField({ id, label, value, least = 0, most, onInput }: Props) {
  const [draft, setDraft] = useState<string>();
  function type(field: HTMLInputElement) {
    const typed = readCount(field.value);
    const count = Math.max(least, Math.min(typed, most));
    const stays = count === typed && UNFINISHED.test(field.value);
    if (!stays) field.value = String(count);
    setDraft(stays ? field.value : undefined);
    onInput(count);
  }
  return (
    <input
      id={id}
      class="count-field"
      // A phone's numeric keypad may have no minus.
      inputMode={least < 0 ? "text" : "numeric"}
      autocomplete="off"
      aria-label={label}
      value={draft !== undefined && readCount(draft) === value ? draft : value}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => type(currentTarget)}
      onBlur={() => setDraft(undefined)}
    />
  );
}
