import { useRef, useState } from "preact/hooks";
import { Refused } from "../../base/api/http.ts";
import { explain, explainError } from "../../base/i18n/refusals.ts";
import { useRequest } from "../../base/state/request.ts";
import { dismissal, loadSession, session, signIn } from "../../base/state/session.ts";
import { Button } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { Complaint } from "../../base/ui/complaint.tsx";
import { CodeForm } from "./code-form.tsx";
import { linkedCode } from "./code-link.ts";
import { dropInvitation, invitationCode, invitationStands } from "./invitation.ts";
import { hasPlayed } from "./returning.ts";
import { text } from "./text.ts";

type Way = "register" | "login";

/** Kept as a function, so that the words follow a change of language. */
type Words = () => string;

/** A ban comes with the moderator's words. */
function withReason(words: string, refusal: object): string {
  const reason = "reason" in refusal && refusal.reason;
  return reason ? `${words} ${text().because(String(reason))}` : words;
}

function whySignedOut(): { words: Words } | null {
  const cause = dismissal.peek();
  return (
    cause && { words: () => (cause.code === "banned" ? withReason(explain(cause), cause) : text().signedOut) }
  );
}

/** Why nobody can found a town from this page, if that is so. */
function barrier(invited: boolean | undefined): string | undefined {
  const mode = session.value?.sign_up;
  if (mode === "closed") return text().closed;
  if (mode !== "invitation") return undefined;
  if (!invitationCode()) return text().byInvitation;
  return invited === false ? `${explain({ code: "bad_invitation" })} ${text().byInvitation}` : undefined;
}

/** Undefined where no invitation is needed or given, and until the server has checked it. */
function useInvited(): boolean | undefined {
  const code = session.value?.sign_up === "invitation" ? invitationCode() : undefined;
  return useRequest(code ?? null, () => invitationStands(code ?? "")).reply;
}

export function SignInForm() {
  const [chosen, setWay] = useState<Way>(
    dismissal.peek() || linkedCode() || (hasPlayed() && !invitationCode()) ? "login" : "register",
  );
  const [byCode, setByCode] = useState(Boolean(linkedCode()));
  const invited = useInvited();
  const barred = barrier(invited);
  const way = barred ? "login" : chosen;
  const [complaint, setComplaint] = useState(whySignedOut);
  const [busy, setBusy] = useState(false);
  const name = useRef<HTMLInputElement>(null);
  const password = useRef<HTMLInputElement>(null);

  function complain(words: Words, field?: HTMLInputElement | null) {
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
      const invite = way === "register" ? invitationCode() : undefined;
      await signIn(way, { name: typedName, password: password.current.value, invite });
      dropInvitation();
      if (session.peek()?.player === undefined) complain(() => text().noCookie);
    } catch (error) {
      const code = error instanceof Refused && error.refusal.code;
      // Sign-up may have been closed since the page was opened.
      if (code === "sign_up_closed" || code === "invitation_needed") loadSession().catch(() => {});
      complain(
        () => withReason(explainError(error), error instanceof Refused ? error.refusal : {}),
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

  if (byCode) return <CodeForm onBack={() => setByCode(false)} />;
  const registering = way === "register";
  return (
    <form class="sign-in card stack" onSubmit={submit}>
      {barred ? (
        <p class="callout">{barred}</p>
      ) : (
        <Choice label={text().way} options={text().ways} chosen={way} onChoose={choose} />
      )}
      {registering && invited && <p class="callout good">{text().invited}</p>}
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
      <Complaint words={complaint?.words()} />
      <button type="submit" class="button danger" aria-busy={busy} aria-disabled={busy}>
        {text().submit[way]}
      </button>
      {registering ? (
        <p class="aside">{text().returning}</p>
      ) : (
        <Button onPress={() => setByCode(true)}>{text().byCode}</Button>
      )}
    </form>
  );
}
