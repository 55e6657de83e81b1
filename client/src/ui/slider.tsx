import { translations } from "../i18n/language.ts";
import { Button } from "./button.tsx";

export const text = translations({
  en: { fewer: (what: string) => `${what}: one fewer`, more: (what: string) => `${what}: one more` },
  ru: { fewer: (what) => `${what}: на единицу меньше`, more: (what) => `${what}: на единицу больше` },
});

interface Props {
  readonly label: string;
  readonly value: number;
  /** The right end of the track. */
  readonly max: number;
  /** The thumb stops here; the track beyond is hatched. */
  readonly limit: number;
  readonly onInput: (value: number) => void;
}

/** A count of people, set roughly by the thumb and exactly by the buttons. */
export function Slider({ label, value, max, limit, onInput }: Props) {
  const share = (count: number) => (max > 0 ? count / max : 0);
  return (
    <div class="slider">
      <Button label={text().fewer(label)} disabled={value <= 0} onPress={() => onInput(value - 1)}>
        −
      </Button>
      <input
        type="range"
        aria-label={label}
        min={0}
        max={max}
        value={value}
        style={{ "--value": share(value), "--limit": share(limit) }}
        onInput={({ currentTarget: input }) => {
          input.valueAsNumber = Math.min(input.valueAsNumber, limit);
          onInput(input.valueAsNumber);
        }}
      />
      <Button label={text().more(label)} disabled={value >= limit} onPress={() => onInput(value + 1)}>
        +
      </Button>
    </div>
  );
}
