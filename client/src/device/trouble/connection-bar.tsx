/** Says that the server is out of reach, and what the player has asked for that is pending or has failed. */
import { useLayoutEffect, useState } from "preact/hooks";
import { reachable } from "../../base/api/http.ts";
import { forget, type Intent, intents } from "../../base/commands/intent-store.ts";
import { cancelIntent, titleOf } from "../../base/commands/intents.ts";
import { explain } from "../../base/i18n/refusals.ts";
import { streamIsBroken } from "../../base/state/trouble.ts";
import { Button } from "../../base/ui/button.tsx";
import { Popup } from "../../base/ui/popup.tsx";
import { text } from "./text.ts";

function stateOf({ failure, lapse }: Intent) {
  if (failure) return failure === "unknown" ? failure : "failed";
  return lapse ? "cancelling" : "waiting";
}

const headingOf = (intent: Intent): string => `${text().state[stateOf(intent)]}: ${titleOf(intent)}`;

function reasonOf({ failure, lapse }: Intent): string {
  if (typeof failure === "object") return explain(failure);
  return text().why[failure ?? (lapse ? "cancelling" : "waiting")];
}

function IntentList({ shown, onClose }: { shown: Intent[]; onClose: () => void }) {
  // Failures have been read by then.
  function close() {
    for (const intent of shown) if (intent.failure) forget(intent);
    onClose();
  }
  return (
    <Popup
      title={text().unsettled}
      buttons={(shut) => <Button onPress={shut}>{text().close}</Button>}
      onClose={close}
    >
      {shown.map((intent) => (
        <div key={intent.key} class="plate stack">
          <h3>{headingOf(intent)}</h3>
          <p class="evident">{reasonOf(intent)}</p>
          {stateOf(intent) === "waiting" && (
            <Button onPress={() => cancelIntent(intent)}>{text().takeBack}</Button>
          )}
        </div>
      ))}
    </Popup>
  );
}

export function ConnectionBar() {
  const [listing, setListing] = useState(false);
  const offline = !reachable.value || streamIsBroken.value;
  const shown = intents.value.filter((intent) => intent.late && titleOf(intent));
  const first = shown.find(({ failure }) => failure) ?? shown[0];
  const takesRoom = offline || Boolean(first);
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-connection-bar", takesRoom);
    return () => document.documentElement.removeAttribute("data-connection-bar");
  }, [takesRoom]);
  useLayoutEffect(() => {
    if (!first) setListing(false);
  }, [!first]);

  const connection = offline && <span>{text().reconnecting}</span>;
  return (
    <>
      <div role="status">
        {first ? (
          <button
            type="button"
            class={first.failure ? "connection-bar failed" : "connection-bar"}
            aria-haspopup="dialog"
            onClick={() => setListing(true)}
          >
            {connection}
            <span class="pending">
              {headingOf(first)}
              {shown.length > 1 && ` (+${shown.length - 1})`}
            </span>
          </button>
        ) : (
          offline && <p class="connection-bar">{connection}</p>
        )}
      </div>
      {listing && first && <IntentList shown={shown} onClose={() => setListing(false)} />}
    </>
  );
}
