/** What a panel shows in place of its content. */

import { useEffect, useState } from "preact/hooks";
import { reachable } from "../api/http.ts";
import type { IconName } from "../art/icons.ts";
import { words } from "../i18n/words.ts";
import { refresh } from "../state/sync.ts";
import type { Way } from "./button.tsx";
import { WayButton } from "./button.tsx";
import { Icon } from "./icon.tsx";

const PATIENCE_MS = 6000;

interface Props {
  readonly icon: IconName;
  readonly children: string;
  readonly way?: Way;
}

export function Empty({ icon, children, way }: Props) {
  return (
    <div class="nothing">
      <span class="emblem">
        <Icon name={icon} />
      </span>
      <p>{children}</p>
      {way && <WayButton way={way} />}
    </div>
  );
}

/** Turns into a complaint when the server is out of reach or slow. A fresh city makes every view ask again. */
export function Loading() {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSlow, PATIENCE_MS, true);
    return () => clearTimeout(timer);
  }, []);
  const trouble = reachable.value ? slow && words().slow : words().unreachable;
  return (
    <div class={trouble ? "awaited" : "awaited loading"} role="status">
      {trouble ? (
        <Empty icon="horn" way={{ label: words().retry, go: refresh }}>
          {trouble}
        </Empty>
      ) : (
        <Empty icon="hourglass">{words().loading}</Empty>
      )}
    </div>
  );
}
