import { shownNotice } from "../state/notices.ts";
import { Icon } from "./icon.tsx";

export function Notices() {
  const notice = shownNotice.value;
  return (
    <div class="notices" aria-live="polite">
      {notice && (
        <p key={notice.text} class={`notice ${notice.tone}`}>
          <Icon name={notice.tone === "good" ? "check" : "horn"} />
          {notice.text}
        </p>
      )}
    </div>
  );
}
