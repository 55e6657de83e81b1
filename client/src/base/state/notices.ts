import { signal } from "@preact/signals";

interface Notice {
  readonly text: string;
  readonly tone: "good" | "bad";
}

const SHOWN_MS = { good: 3000, bad: 7000 };
/** Good news waits this long behind bad, so that the bad can be read. */
const LEAST_BAD_MS = 2500;

export const shownNotice = signal<Notice | null>(null);
let heldUntil = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

function show(notice: Notice | null): void {
  shownNotice.value = notice;
  heldUntil = notice?.tone === "bad" ? performance.now() + LEAST_BAD_MS : 0;
  if (notice) timer = setTimeout(show, SHOWN_MS[notice.tone], null);
}

/** One is shown at a time: the newest takes the place of the last. */
export function notify(text: string, tone: Notice["tone"] = "good"): void {
  const wait = tone === "good" ? heldUntil - performance.now() : 0;
  clearTimeout(timer);
  if (wait > 0) timer = setTimeout(show, wait, { text, tone });
  else show({ text, tone });
}
