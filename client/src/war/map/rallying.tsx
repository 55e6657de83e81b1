/** The Circle's open rallies, and the choice to open one. */
import { signal } from "@preact/signals";
import type { Rally } from "../../base/api/types.ts";
import { sameTile } from "../../base/art/map/grid.ts";
import type { Point } from "../../base/canvas/geometry.ts";
import { span } from "../../base/i18n/real-time.ts";
import { HOUR } from "../../base/state/counting.ts";
import { rules } from "../../base/state/realm.ts";
import { Choice } from "../../base/ui/choice.tsx";
import { rallyingText } from "../words/rallying.ts";

/** The soonest blow first. The feature `rallies` keeps them fresh. */
export const openRallies = signal<readonly Rally[]>([]);

export const ralliesAt = (tile: Point): Rally[] => openRallies.value.filter((rally) => sameTile(rally, tile));

interface Props {
  /** Until the blow; 0 for an army that goes alone. */
  readonly seconds: number;
  readonly onChoose: (seconds: number) => void;
}

export function RallyChoice({ seconds, onChoose }: Props) {
  const text = rallyingText();
  const longest = rules().constants.rally_hours;
  const waits = [...[1, 3].filter((hours) => hours < longest), longest].map((hours) => hours * HOUR);
  return (
    <div class="rally-choice">
      <h3 class="heading">{text.heading}</h3>
      <Choice
        label={text.heading}
        guide="rally"
        options={Object.fromEntries([[0, text.alone], ...waits.map((wait) => [wait, span(wait)])])}
        chosen={String(seconds)}
        onChoose={(wait) => onChoose(Number(wait))}
      />
      <p class="aside evident">
        {seconds > 0 ? text.opened(span(seconds), rules().constants.rally_joiners) : text.invitation}
      </p>
    </div>
  );
}
