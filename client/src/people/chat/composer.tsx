import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Refusal } from "../../base/api/types.ts";
import { useComplaint } from "../../base/commands/act.ts";
import { intents } from "../../base/commands/intent-store.ts";
import type { Complain } from "../../base/commands/intents.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { explain } from "../../base/i18n/refusals.ts";
import { now } from "../../base/state/realm.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { characters, drafts, setDraft, wordsOf } from "./drafts.ts";
import { text } from "./text.ts";

interface Props {
  /** The key of its draft. */
  readonly to: string;
  readonly label: string;
  /** In characters. */
  readonly limit: number;
  /** Whether Enter sends, or starts a new line. Ctrl+Enter always sends. */
  readonly enterSends?: boolean;
  /** What is known to stand against sending. */
  readonly refusal?: Refusal;
  readonly onSend: (words: string, complain: Complain) => unknown;
}

/** Nothing, once its time has run out. */
function inWords(refusal: Refusal): string | undefined {
  const { code, available_at: at } = refusal;
  if (at && at <= now()) return undefined;
  return code === "too_often" && at ? text().tooQuick(timeUntil(at)) : explain(refusal);
}

const isSending = (to: string): boolean =>
  intents.value.some((intent) => !intent.failure && wordsOf(intent)?.to === to);

/** A field and its button. The text stays in the field until the server has taken it. */
export function Composer({ to, label, limit, enterSends, refusal, onSend }: Props) {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [failure, setFailure] = useComplaint<Refusal>();
  const draft = drafts.value[to] ?? "";
  const over = draft.length > limit ? characters(draft) - limit : 0;

  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.style.height = "0";
    field.current.style.height = `${field.current.scrollHeight}px`;
  }, [draft]);
  useLayoutEffect(() => {
    setFailure(undefined);
  }, [refusal?.code]);

  function send(event: Event) {
    event.preventDefault();
    const typed = drafts.peek()[to] ?? "";
    // The server would cut a long message, and its end would be lost.
    if (isSending(to) || !typed.trim() || characters(typed) > limit) return;
    setFailure(undefined);
    onSend(typed, setFailure);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.isComposing || event.shiftKey) return;
    if (enterSends || event.ctrlKey || event.metaKey) send(event);
  }

  const complaint = over > 0 ? text().over(over) : failure ? inWords(failure) : refusal && inWords(refusal);
  return (
    <form class="composer" onSubmit={send}>
      {complaint && (
        <p class="callout bad" id={id} role="status">
          {complaint}
        </p>
      )}
      <textarea
        ref={field}
        rows={1}
        dir="auto"
        value={draft}
        placeholder={label}
        aria-label={label}
        aria-describedby={complaint && id}
        enterkeyhint={enterSends ? "send" : "enter"}
        onInput={(event) => setDraft(to, event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {/* The field keeps the focus, or a phone would put its keyboard away after each message. */}
      <button
        type="submit"
        class="button go"
        aria-busy={isSending(to)}
        onMouseDown={(event) => event.preventDefault()}
      >
        <Icon name="feather" label={text().send} />
      </button>
    </form>
  );
}
