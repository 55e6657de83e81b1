import { useRef, useState } from "preact/hooks";
import { Refused } from "../api/http.ts";
import { explainError } from "../i18n/refusals.ts";
import { session, signIn } from "../state/session.ts";
import { Choice } from "../ui/choice.tsx";
import { text } from "./text.ts";

type Way = "register" | "login";

/** Kept as a function, so that the words follow a change of language. */
type Complaint = () => string;

export function SignInForm() {
  const [way, setWay] = useState<Way>("register");
  const [complaint, setComplaint] = useState<{ words: Complaint } | null>(null);
  const [busy, setBusy] = useState(false);
  const name = useRef<HTMLInputElement>(null);
  const password = useRef<HTMLInputElement>(null);

  function complain(words: Complaint, field?: HTMLInputElement | null) {
    setComplaint({ words });
    field?.focus();
  }

  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    // A phone's keyboard adds a space after a suggested word.
    const typedName = name.current?.value.trim();
    if (!typedName) return complain(() => text().noName, name.current);
    if (!password.current?.value) return complain(() => text().noPassword, password.current);
    setBusy(true);
    setComplaint(null);
    try {
      await signIn(way, typedName, password.current.value);
      if (session.peek()?.player === undefined) complain(() => text().noCookie);
    } catch (error) {
      const code = error instanceof Refused && error.refusal.code;
      complain(
        () => explainError(error),
        (code === "bad_name" || code === "name_taken" ? name : password).current,
      );
    } finally {
      setBusy(false);
    }
  }

  function choose(next: Way) {
    setWay(next);
    setComplaint(null);
  }

  const registering = way === "register";
  return (
    <form class="sign-in card stack" onSubmit={submit}>
      <Choice label={text().way} options={text().ways} chosen={way} onChoose={choose} />
      <label class="field">
        <span>{text().name}</span>
        <input
          ref={name}
          name="name"
          autocomplete="username"
          autocorrect="off"
          spellcheck={false}
          placeholder={registering ? text().nameHint : ""}
        />
      </label>
      <label class="field">
        <span>{text().password}</span>
        <input
          ref={password}
          name="password"
          type="password"
          autocomplete={registering ? "new-password" : "current-password"}
          placeholder={registering ? text().passwordHint : ""}
        />
      </label>
      {complaint && (
        <p class="callout bad" role="alert">
          {complaint.words()}
        </p>
      )}
      <button type="submit" class="button danger" aria-busy={busy} aria-disabled={busy}>
        {text().submit[way]}
      </button>
    </form>
  );
}
