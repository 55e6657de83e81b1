import type { ComponentChildren } from "preact";
import { usePress } from "./button.tsx";

interface Props<Key extends string> {
  readonly label: string;
  readonly options: Readonly<Record<Key, ComponentChildren>>;
  readonly chosen: Key;
  readonly onChoose: (key: Key) => unknown;
  /** The quests' pointer finds an option by this, a hyphen and its key. */
  readonly guide?: string;
}

interface OptionProps {
  readonly children: ComponentChildren;
  readonly chosen: boolean;
  readonly guide?: string;
  readonly onPress: () => unknown;
}

function Option({ children, chosen, guide, onPress }: OptionProps) {
  const [busy, press] = usePress(onPress);
  return (
    <button type="button" aria-pressed={chosen} aria-busy={busy} data-guide={guide} onClick={press}>
      {children}
    </button>
  );
}

/** One of a few, side by side. */
export function Choice<Key extends string>({ label, options, chosen, onChoose, guide }: Props<Key>) {
  return (
    <fieldset class="choice" aria-label={label}>
      {(Object.keys(options) as Key[]).map((key) => (
        <Option
          key={key}
          chosen={key === chosen}
          guide={guide && `${guide}-${key}`}
          onPress={() => onChoose(key)}
        >
          {options[key]}
        </Option>
      ))}
    </fieldset>
  );
}
