import type { ComponentChildren } from "preact";

interface Props<Key extends string> {
  readonly label: string;
  readonly options: Readonly<Record<Key, ComponentChildren>>;
  readonly chosen: Key;
  readonly onChoose: (key: Key) => void;
  /** The quests' pointer finds an option by this, a hyphen and its key. */
  readonly guide?: string;
}

/** One of a few, side by side. */
export function Choice<Key extends string>({ label, options, chosen, onChoose, guide }: Props<Key>) {
  return (
    <fieldset class="choice" aria-label={label}>
      {(Object.keys(options) as Key[]).map((key) => (
        <button
          key={key}
          type="button"
          aria-pressed={key === chosen}
          data-guide={guide && `${guide}-${key}`}
          onClick={() => onChoose(key)}
        >
          {options[key]}
        </button>
      ))}
    </fieldset>
  );
}
