import { onEvent } from "../state/sync.ts";
import { notify } from "../ui/notices.tsx";
import { text } from "./text.ts";

/** Being admitted or expelled is another's doing, and would otherwise pass unseen. */
export function watchCircle(): () => void {
  return onEvent((name) => {
    if (name === "circle_joined") notify(text().joined);
    if (name === "circle_left") notify(text().left);
  });
}
