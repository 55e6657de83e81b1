import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import type { IconName } from "../art/icons.ts";
import { words } from "../i18n/words.ts";
import { closePanel } from "../state/panel.ts";
import { Icon, Medallion } from "./icon.tsx";
import { useEscape } from "./use-escape.ts";
import { useFocus } from "./use-focus.ts";

interface Props {
  readonly title: string;
  readonly icon: IconName;
  readonly children: ComponentChildren;
  /** Stays in sight above the part that scrolls. */
  readonly summary?: ComponentChildren;
  readonly onClose?: () => void;
}

/** A parchment panel: at the foot of a phone, at the side of a wide screen. The town stays alive beside it. */
export function Sheet({ title, icon, children, summary, onClose = closePanel }: Props) {
  const id = useId();
  const sheet = useRef<HTMLDivElement>(null);
  useFocus(sheet);
  useEscape(onClose);
  return (
    <div class="sheet" role="dialog" aria-labelledby={id} tabIndex={-1} ref={sheet}>
      <div class="sheet-head">
        <Medallion icon={icon} />
        <h2 id={id}>{title}</h2>
        <button type="button" class="close" onClick={onClose}>
          <Icon name="close" label={words().close} />
        </button>
      </div>
      {summary && <div class="sheet-summary">{summary}</div>}
      <div class="sheet-body">{children}</div>
    </div>
  );
}
