import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import type { IconName } from "../art/icons.ts";
import { words } from "../i18n/words.ts";
import { closePanel, panel, wayBack } from "../state/panel.ts";
import { Icon, Medallion } from "./icon.tsx";
import { useBack } from "./use-back.ts";
import { useEscape } from "./use-escape.ts";
import { useFocus } from "./use-focus.ts";
import { StockVista } from "./vista.tsx";

/** Panels, as from the simulator to a march to its target. */
const LONGEST_WAY_BACK = 3;

interface Props {
  readonly title: string;
  readonly icon: IconName;
  readonly children: ComponentChildren;
  /** A `Vista`. Without one, a scene that suits the icon stands in, and takes no room from the body. */
  readonly picture?: ComponentChildren;
  /** Stays in sight above the part that scrolls. */
  readonly summary?: ComponentChildren;
  /** Stays in sight below it: the place for the main button. */
  readonly footer?: ComponentChildren;
  /** Makes the medallion a button that leads back. By default, to the panel that this one was opened over. */
  readonly onBack?: () => void;
  /** A fixed height on a phone, so that a slider stays under the finger while the words around it change. */
  readonly height?: "half" | "full";
  readonly onClose?: () => void;
}

/** A parchment panel: one page at the foot of an upright phone, two pages on a screen that is wide. */
export function Sheet({
  title,
  icon,
  children,
  picture,
  summary,
  footer,
  height,
  onBack = wayBack(),
  onClose = closePanel,
}: Props) {
  const id = useId();
  const sheet = useRef<HTMLDivElement>(null);
  const scene = picture || <StockVista icon={icon} />;
  useFocus(sheet);
  useEscape(onBack ?? onClose);
  useBack(onBack ?? onClose, "above", onBack ? LONGEST_WAY_BACK : 1);
  return (
    <div
      class="sheet"
      data-height={height}
      data-panel={panel.value?.kind}
      role="dialog"
      aria-labelledby={id}
      tabIndex={-1}
      ref={sheet}
    >
      <div class="sheet-head">
        {onBack ? (
          <button type="button" class="medallion" onClick={onBack}>
            <Icon name="back" label={words().back} />
          </button>
        ) : (
          <Medallion icon={icon} />
        )}
        <h2 id={id}>{title}</h2>
        <div class="vignette">{scene}</div>
        <button type="button" class="close" data-guide="close" onClick={onClose}>
          <Icon name="close" label={words().close} />
        </button>
      </div>
      <div class={picture ? "sheet-picture" : "sheet-picture spare"}>{scene}</div>
      {summary && <div class="sheet-summary">{summary}</div>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="sheet-foot">{footer}</div>}
    </div>
  );
}
