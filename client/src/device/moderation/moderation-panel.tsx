import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { report } from "../../base/commands/act.ts";
import { closePanel, openPanel } from "../../base/state/panel.ts";
import { loadSession, session } from "../../base/state/session.ts";
import { Choice } from "../../base/ui/choice.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Circles } from "./circles.tsx";
import { Log } from "./log.tsx";
import { Players } from "./players.tsx";
import { Realm } from "./realm.tsx";
import { SignUp } from "./sign-up.tsx";
import { text } from "./text.ts";

const SECTIONS = { players: Players, circles: Circles, realm: Realm, entry: SignUp, log: Log };

export function ModerationPanel() {
  const [section, setSection] = useState<keyof typeof SECTIONS>("players");
  const moderator = session.value?.moderator;
  useLayoutEffect(() => {
    if (!moderator) closePanel();
  }, [moderator]);
  // No event tells how the backups fare.
  useEffect(() => void loadSession().catch(report), []);
  const Section = SECTIONS[section];
  return (
    <Sheet
      title={text().title}
      icon="key"
      height="full"
      onBack={() => openPanel({ kind: "settings" })}
      summary={
        <Choice label={text().section} options={text().sections} chosen={section} onChoose={setSection} />
      }
    >
      {session.value?.backups_failing && (
        <p class="bad" role="alert">
          {text().backupsFailing}
        </p>
      )}
      <Section />
    </Sheet>
  );
}
