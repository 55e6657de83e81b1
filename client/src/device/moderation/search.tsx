import { text } from "./text.ts";

interface Props {
  readonly label: string;
  readonly typed: string;
  readonly onInput: (typed: string) => void;
}

export function Search({ label, typed, onInput }: Props) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="search"
        value={typed}
        maxLength={24}
        placeholder={text().findHint}
        autocomplete="off"
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
