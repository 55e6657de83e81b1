import { useState } from "preact/hooks";
import { explainError } from "../../base/i18n/refusals.ts";
import { session, signInByCode } from "../../base/state/session.ts";
import { Button } from "../../base/ui/button.tsx";
import { Complaint } from "../../base/ui/complaint.tsx";
import { dropLinkedCode, linkedCode } from "./code-link.ts";
import { text } from "./text.ts";

/** A link only fills the field: a stranger's must not sign anybody in to the stranger's town. */
export function CodeForm({ onBack }: { onBack: () => void }) {
  const [code, setCode] = useState(linkedCode() ?? "");
  const [complaint, setComplaint] = useState<{ words: () => string }>();
  const [busy, setBusy] = useState(false);

  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    if (!code.trim()) return setComplaint({ words: () => text().noCode });
    setBusy(true);
    dropLinkedCode();
    try {
      await signInByCode(code);
      if (session.peek()?.player === undefined) setComplaint({ words: () => text().noCookie });
    } catch (error) {
      setComplaint({ words: () => explainError(error) });
    } finally {
      setBusy(false);
    }
  }

  return (
    <form class="sign-in card stack" onSubmit={submit}>
      <p class="aside">{text().whereCode}</p>
      <label class="field">
        <span>{text().code}</span>
        <input
          name="code"
          autocomplete="one-time-code"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          maxLength={20}
          value={code}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
      </label>
      <Complaint words={complaint?.words()} />
      <button type="submit" class="button danger" aria-busy={busy} aria-disabled={busy}>
        {text().submit.login}
      </button>
      <Button onPress={onBack}>{text().byPassword}</Button>
    </form>
  );
}
