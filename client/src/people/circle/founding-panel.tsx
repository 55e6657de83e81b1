import { useRef, useState } from "preact/hooks";
import type { Refusal } from "../../base/api/types.ts";
import { act, useComplaint } from "../../base/commands/act.ts";
import { explain } from "../../base/i18n/refusals.ts";
import { isOpen, openPanel, wayBack } from "../../base/state/panel.ts";
import { Complaint } from "../../base/ui/complaint.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Empty } from "../../base/ui/states.tsx";
import { AboveKeyboard } from "../chat/thread.tsx";
import { Admission } from "./admission.tsx";
import { text } from "./text.ts";

export function FoundingPanel() {
  const name = useRef<HTMLInputElement>(null);
  const [open, setOpen] = useState(true);
  const [busy, setBusy] = useState(false);
  const [refusal, complain] = useComplaint<Refusal>();

  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const founded = await act("circle_found", { name: name.current?.value.trim() ?? "", open }, complain);
    setBusy(false);
    if (!founded) name.current?.focus();
    else if (isOpen({ kind: "founding" })) openPanel({ kind: "circle" });
  }

  return (
    <AboveKeyboard>
      <Sheet title={text().founding} icon="circle" onBack={wayBack()}>
        <form class="stack" onSubmit={submit}>
          <label class="field">
            <span>{text().name}</span>
            <input ref={name} dir="auto" autocomplete="off" placeholder={text().nameHint} />
          </label>
          <Complaint words={refusal && explain(refusal)} />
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
