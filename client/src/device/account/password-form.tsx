import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { InDoubt, Refused } from "../../base/api/http.ts";
import { useComplaint } from "../../base/commands/act.ts";
import { explainError } from "../../base/i18n/refusals.ts";
import { notify } from "../../base/state/notices.ts";
import { city } from "../../base/state/realm.ts";
import { leaveIfSignedOut } from "../../base/state/session.ts";
import { Complaint } from "../../base/ui/complaint.tsx";
import { SecretField } from "./secret-field.tsx";
import { text } from "./text.ts";

interface Props {
  readonly submit: string;
  readonly tone: "go" | "danger";
  /** What stands between the password and the button. */
  readonly children?: ComponentChildren;
  /** Why the form may not be sent as it is. */
  readonly fault?: string;
  readonly send: (password: string) => Promise<void>;
}

/** A change has gone unanswered since this page last knew the password to be right. */
let inDoubt = false;

function inWords(error: unknown): string {
  inDoubt ||= error instanceof InDoubt;
  const isWrong = error instanceof Refused && error.refusal.code === "wrong_password";
  return inDoubt && isWrong ? text().maybeChanged : explainError(error);
}

/** A form that takes the present password as proof, and shows a refusal in place. */
export function PasswordForm({ submit, tone, children, fault, send }: Props) {
  const [password, setPassword] = useState("");
  const [complaint, setComplaint] = useComplaint<string>();
  const [busy, setBusy] = useState(false);

  async function onSubmit(event: Event) {
    event.preventDefault();
    if (busy) return;
    const mistake = password ? fault : text().noPassword;
    setComplaint(mistake);
    if (mistake) return;
    setBusy(true);
    try {
      await send(password);
      inDoubt = false;
    } catch (error) {
      if (leaveIfSignedOut(error)) return;
      const words = inWords(error);
      if (!setComplaint(words)) notify(words, "bad");
    } finally {
      setBusy(false);
    }
  }

  return (
    <form class="stack" onSubmit={onSubmit}>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autocomplete="username" value={city().name} />
      <SecretField label={text().present} kind="current-password" value={password} onInput={setPassword} />
      {children}
      <Complaint words={complaint} />
      <button type="submit" class={`button ${tone}`} aria-busy={busy} aria-disabled={busy}>
        {submit}
      </button>
    </form>
  );
}
