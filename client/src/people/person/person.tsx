/** How a player looks in a list. */
import type { ComponentChildren } from "preact";
import { rulerName } from "../../base/i18n/names.ts";
import { openOver } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { Verbatim } from "../../base/ui/verbatim.tsx";
import { text } from "./text.ts";

/** As many as player.css has. */
const ENAMELS = 6;

interface Who {
  readonly player: number;
  readonly name: string;
  readonly bot?: boolean;
}

/** The name's first letter, on an enamel that is the player's wherever they appear. */
export function Initial({ player, name, bot }: Who) {
  const initial = /[\p{L}\p{N}]/u.exec(rulerName(name, bot))?.[0] ?? "?";
  return (
    <span
      class="medallion initial"
      data-enamel={player % ENAMELS}
      data-initial={initial.toUpperCase()}
      aria-hidden="true"
    />
  );
}

export function Name({ player, name, bot }: Who) {
  const mark = player === city().player ? text().you : bot && text().bot;
  return (
    <b class="byline">
      <Verbatim oneLine>{rulerName(name, bot)}</Verbatim> {mark && <span class="mark">{mark}</span>}
    </b>
  );
}

/** A button that opens the player's card. Its children go beneath the name. */
export function Person({ children, ...who }: Who & { readonly children?: ComponentChildren }) {
  return (
    <button type="button" class="entry" onClick={() => openOver({ kind: "player", player: who.player })}>
      <Initial {...who} />
      <span class="entry-about">
        <Name {...who} />
        {children}
      </span>
    </button>
  );
}
