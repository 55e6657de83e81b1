import { useRef, useState } from "preact/hooks";
import { sendCommand } from "../api/commands.ts";
import { AboveKeyboard } from "../chat/thread.tsx";
import { explainError } from "../i18n/refusals.ts";
import { openPanel, wayBack } from "../state/panel.ts";
import { leaveIfSignedOut } from "../state/session.ts";
import { refresh } from "../state/sync.ts";
import { Complaint } from "../ui/complaint.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { Empty } from "../ui/states.tsx";
import { Admission } from "./admission.tsx";
import { text } from "./text.ts";

export function FoundingPanel() {
  const name = useRef<HTMLInputElement>(null);
  const [open, setOpen] = useState(true);
  const [busy, setBusy] = useState(false);
  const [complaint, setComplaint] = useState("");

  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    try {
      await sendCommand("circle_found", { name: name.current?.value.trim() ?? "", open });
      await refresh();
      openPanel({ kind: "circle" });
    } catch (error) {
      if (!leaveIfSignedOut(error)) setComplaint(explainError(error));
      setBusy(false);
      name.current?.focus();
    }
  }

  return (
    <AboveKeyboard>
      <Sheet title={text().founding} icon="circle" onBack={wayBack()}>
        <form class="stack" onSubmit={submit}>
          <label class="field">
            <span>{text().name}</span>
            <input ref={name} dir="auto" autocomplete="off" placeholder={text().nameHint} />
          </label>
          <Complaint words={complaint} />
          <Admission open={open} onChoose={setOpen} />
          <button type="submit" class="button go" aria-busy={busy}>
            {text().found}
          </button>
        </form>
        <Empty icon="circle">{text().about}</Empty>
      </Sheet>
    </AboveKeyboard>
  );
}
