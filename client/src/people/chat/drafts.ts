import { signal } from "@preact/signals";
import type { Intent } from "../../base/commands/intent-store.ts";

/** Unsent text by whom it is for. It outlives the panel that it was typed in. */
export const drafts = signal<Readonly<Record<string, string>>>({});

export function setDraft(key: string, draft: string): void {
  drafts.value = { ...drafts.peek(), [key]: draft };
}

export const letterTo = (player: number): string => `player ${player}`;

/** The words that an intent sends, and the key of the draft that they came from. */
export function wordsOf({ name, args }: Intent): { to: string; words: string } | undefined {
  const { channel, player = 0, text } = args as { channel?: string; player?: number; text?: string };
  const isSpeech = name === "chat_send" || name === "letter_send";
  return isSpeech && text ? { to: channel ?? letterTo(player), words: text } : undefined;
}

/** Sent words leave their draft, and unsent ones return to it if a reload has emptied it. */
export function settleDraft(intent: Intent, done: boolean): void {
  const sent = wordsOf(intent);
  if (!sent) return;
  const draft = drafts.peek()[sent.to] ?? "";
  // What was typed while they were on their way is the next message.
  if (done && draft.startsWith(sent.words)) setDraft(sent.to, draft.slice(sent.words.length));
  if (!done && !draft) setDraft(sent.to, sent.words);
}

/** As a reader counts them. A browser with no segmenter counts code points, which is never fewer. */
export function characters(draft: string): number {
  return [...(Intl.Segmenter ? new Intl.Segmenter().segment(draft) : draft)].length;
}
