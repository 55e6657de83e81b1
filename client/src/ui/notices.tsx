import { signal } from "@preact/signals";

interface Notice {
  readonly text: string;
  readonly tone: "good" | "bad";
}

const SHOWN_MS = { good: 3000, bad: 7000 };
const MOST = 3;

const notices = signal<readonly Notice[]>([]);

export function notify(text: string, tone: Notice["tone"] = "good"): void {
  const notice = { text, tone };
  notices.value = [...notices.peek().filter((each) => each.text !== text), notice].slice(-MOST);
  setTimeout(() => {
    notices.value = notices.peek().filter((each) => each !== notice);
  }, SHOWN_MS[tone]);
}

export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map(({ text, tone }) => (
        <p key={text} class={`notice ${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
