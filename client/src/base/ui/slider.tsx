import { useRef } from "preact/hooks";
import { translations } from "../i18n/language.ts";
import { Button } from "./button.tsx";

export const text = translations({
  en: { fewer: (what: string) => `${what}: one fewer`, more: (what: string) => `${what}: one more` },
  ru: { fewer: (what) => `${what}: на единицу меньше`, more: (what) => `${what}: на единицу больше` },
});

/** CSS pixels sideways after which a touch is a drag, and not the start of a scroll. */
const SLOP = 8;

/** How far along its track the touch is, from 0 to 1. The thumb is as wide as the input is high. */
function shareAt({ clientX, currentTarget }: PointerEvent): number {
  const { left, width, height: thumb } = (currentTarget as Element).getBoundingClientRect();
  return Math.max(0, Math.min((clientX - left - thumb / 2) / (width - thumb), 1));
}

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
  // iOS moves a slider only for a touch that began on its thumb, so the rest of the track is followed here.
  const touch = useRef<{ from: number; dragging: boolean } | null>(null);
  function follow(event: PointerEvent) {
    if (!touch.current) return;
    touch.current.dragging ||= Math.abs(event.clientX - touch.current.from) > SLOP;
    const count = Math.min(Math.round(shareAt(event) * max), limit);
    if ((touch.current.dragging || event.type === "pointerup") && count !== value) onInput(count);
  }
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
        onPointerDown={({ pointerType, clientX }) => {
          touch.current = pointerType === "touch" ? { from: clientX, dragging: false } : null;
        }}
        onPointerMove={follow}
        onPointerUp={follow}
        onPointerLeave={() => {
          touch.current = null;
        }}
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
