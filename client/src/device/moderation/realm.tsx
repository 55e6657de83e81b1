import { useState } from "preact/hooks";
import { report } from "../../base/commands/act.ts";
import { notify } from "../../base/state/notices.ts";
import { rules } from "../../base/state/realm.ts";
import { loadSession, session } from "../../base/state/session.ts";
import { Action, Button } from "../../base/ui/button.tsx";
import { characters } from "../../people/chat/drafts.ts";
import { text as chatText } from "../../people/chat/text.ts";
import { moderate } from "./api.ts";
import { text } from "./text.ts";

async function setClock(name: "pause" | "resume"): Promise<void> {
  if (await moderate(name, {})) await loadSession().catch(report);
}

export function Realm() {
  const [typed, setTyped] = useState("");
  const paused = session.value?.paused;
  const over = characters(typed.trim()) - rules().constants.message_characters;
  const fault = over > 0 ? chatText().over(over) : typed.trim() ? undefined : text().noText;
  async function announce() {
    if (!(await moderate("announce", { text: typed.trim() }))) return;
    setTyped("");
    notify(text().acts.announce);
  }
  return (
    <>
      <label class="field">
        <span>{text().announcement}</span>
        <input
          value={typed}
          placeholder={text().announcementHint}
          autocomplete="off"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <Action tone="go" reason={fault} way="amend" onPress={announce}>
        {text().announce}
      </Action>
      <h3 class="heading">{text().clock}</h3>
      <p class="aside">{text().pauseHelp}</p>
      <Button tone={paused ? "go" : "danger"} onPress={() => setClock(paused ? "resume" : "pause")}>
        {paused ? text().resume : text().pause}
      </Button>
    </>
  );
}
