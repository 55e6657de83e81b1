import type { IconName } from "../base/art/icons.ts";
import { list } from "../base/i18n/format.ts";
import { enterBuildMode } from "../base/scenes/build-mode.ts";
import { closePanel, isOpen, openPanel, togglePanel } from "../base/state/panel.ts";
import { city } from "../base/state/realm.ts";
import { screen } from "../base/state/screen.ts";
import { Badge } from "../base/ui/badge.tsx";
import { Medallion } from "../base/ui/icon.tsx";
import { text as lettersText } from "../war/words/letters.ts";
import { shortcut, travel } from "./keys.tsx";
import { text } from "./text.ts";

interface TabProps {
  readonly kind: "workers" | "troops";
  readonly icon: IconName;
}

function Tab({ kind, icon }: TabProps) {
  return (
    <button
      type="button"
      class="tab"
      data-guide={kind}
      {...shortcut(kind === "workers" ? "W" : "T")}
      aria-expanded={isOpen({ kind })}
      onClick={() => togglePanel({ kind })}
    >
      <Medallion icon={icon} />
      {text()[kind]}
    </button>
  );
}

/** Opens at the letters when the only news is there. */
function MailTab() {
  const { unread_reports: reports, unread_letters: letters } = city();
  const open = isOpen({ kind: "mail" }) || isOpen({ kind: "letters" });
  const kind = letters > 0 && reports === 0 ? "letters" : "mail";
  const label = () =>
    list(
      [
        reports > 0 ? lettersText().unreadReports(reports) : [],
        letters > 0 ? lettersText().unread(letters) : [],
      ].flat(),
    );
  return (
    <button
      type="button"
      class="tab"
      aria-expanded={open}
      {...shortcut("L")}
      onClick={() => (open ? closePanel() : openPanel({ kind }))}
    >
      <Medallion icon="mail" />
      {text().mail}
      <Badge count={reports + letters} label={label} />
    </button>
  );
}

export function BottomBar() {
  const other = screen.value === "town" ? "map" : "town";

  return (
    <nav class="bottom-bar" aria-label={text().menu}>
      <button type="button" class="tab" data-guide="build" {...shortcut("B")} onClick={enterBuildMode}>
        <Medallion icon="build" />
        {text().build}
      </button>
      <Tab kind="workers" icon="workers" />
      <button type="button" class="tab chief" data-guide={other} {...shortcut("M")} onClick={travel}>
        <Medallion icon={other} />
        {text()[other]}
      </button>
      <Tab kind="troops" icon="bogatyr" />
      <MailTab />
    </nav>
  );
}
