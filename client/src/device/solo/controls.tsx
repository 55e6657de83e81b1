/** What a solo game adds to the screens of play. */
import { useEffect, useState } from "preact/hooks";
import { request } from "../../base/api/http.ts";
import type { IconName } from "../../base/art/icons.ts";
import { report } from "../../base/commands/act.ts";
import { session } from "../../base/state/session.ts";
import { refresh } from "../../base/state/sync.ts";
import { Button, usePress } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { atTitle, exportGame } from "./saves.ts";
import { text } from "./text.ts";
import { unsaved } from "./transport.ts";

function Control({ icon, label, onPress }: { icon: IconName; label: string; onPress: () => Promise<void> }) {
  const [busy, press] = usePress(() => onPress().then(refresh, report));
  return (
    <button type="button" class="medallion" title={label} aria-busy={busy} onClick={press}>
      <Icon name={icon} label={label} />
    </button>
  );
}

export function TimeControls() {
  const paused = session.value?.paused;
  return (
    <div class="time-controls">
      <Control
        icon={paused ? "play" : "pause"}
        label={paused ? text().resume : text().pause}
        onPress={() => request({ path: "solo/pause", body: { paused: !paused } })}
      />
      <Control icon="skip" label={text().skip} onPress={() => request({ path: "solo/skip", body: {} })} />
      <p role="status">{paused && <b class="card">{text().paused}</b>}</p>
    </div>
  );
}

const ExportButton = () => <Button onPress={() => exportGame().catch(report)}>{text().export}</Button>;

export function UnsavedBar() {
  return (
    <div role="status">
      {unsaved.value && (
        <div class="unsaved">
          <p>{text().unsaved}</p>
          <ExportButton />
        </div>
      )}
    </div>
  );
}

export function SavedGame() {
  const [isKept, setKept] = useState(false);
  useEffect(() => {
    navigator.storage?.persisted?.().then(setKept, () => {});
  }, []);
  return (
    <section class="plate stack">
      <h3>{text().saved}</h3>
      <p>{isKept ? text().kept : text().notKept}</p>
      <div class="buttons">
        <ExportButton />
        <Button
          onPress={() => {
            atTitle.value = true;
          }}
        >
          {text().another}
        </Button>
      </div>
    </section>
  );
}
