import { playsAlone, session } from "../../base/state/session.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { text } from "./text.ts";

export function PausedBar() {
  return (
    <div role="status">
      {session.value?.paused && !playsAlone.value && (
        <p class="paused">
          <Icon name="hourglass" />
          {text().paused}
        </p>
      )}
    </div>
  );
}
