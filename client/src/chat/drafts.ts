import { signal } from "@preact/signals";

/** Unsent text by whom it is for. It outlives the panel that it was typed in. */
export const drafts = signal<Readonly<Record<string, string>>>({});

export function setDraft(key: string, draft: string): void {
  drafts.value = { ...drafts.peek(), [key]: draft };
}

/** As a reader counts them. A browser with no segmenter counts code points, which is never fewer. */
export function characters(draft: string): number {
  return [...(Intl.Segmenter ? new Intl.Segmenter().segment(draft) : draft)].length;
}
