import { useLayoutEffect, useState } from "preact/hooks";
import { NoAnswer, Refused } from "../../base/api/http.ts";
import { snapshot } from "../../base/state/realm.ts";
import { trouble } from "../../base/state/trouble.ts";
import { Button } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { pageIsOutdated } from "../install/version.ts";
import { text } from "./text.ts";

/** Whether the game's own script has thrown outside of drawing the page, as in a scene or a handler. */
function useStumble(): boolean {
  const [stumbled, setStumbled] = useState(false);
  useLayoutEffect(() => {
    const note = (error: unknown) => {
      // Extensions throw in the page too, and a failed request has words of its own.
      const isOurs = error instanceof Error && error.stack?.includes(import.meta.url);
      if (isOurs && !(error instanceof Refused || error instanceof NoAnswer)) setStumbled(true);
    };
    const listening = new AbortController();
    addEventListener("error", ({ error }) => note(error), listening);
    addEventListener("unhandledrejection", ({ reason }) => note(reason), listening);
    return () => listening.abort();
  }, []);
  return stumbled;
}

/** What is amiss while the game goes on. A lost connection has a bar of its own. */
export function TroubleBar() {
  const [putOff, setPutOff] = useState<string>();
  const stumbled = useStumble();
  const cause = pageIsOutdated.value ? "outdated" : stumbled ? "crash" : undefined;
  const server = snapshot.value && (trouble.value === "busy" || trouble.value === "fault") && trouble.value;
  return (
    <div role="status">
      {cause && cause !== putOff ? (
        <div class="trouble-bar card">
          <p>{text().bar[cause]}</p>
          <Button tone="go" onPress={() => location.reload()}>
            {text().reload}
          </Button>
          <Button label={text().later} onPress={() => setPutOff(cause)}>
            <Icon name="close" />
          </Button>
        </div>
      ) : (
        server && (
          <div class="trouble-bar card">
            <Icon name="hourglass" />
            <p>{text().bar[server]}</p>
          </div>
        )
      )}
    </div>
  );
}
