import "./solo.css";
import type { ComponentChildren } from "preact";
import type { IconName } from "../../base/art/icons.ts";
import { Button } from "../../base/ui/button.tsx";
import { TitleScreen } from "../account/title-screen.tsx";
import { Splash, Tale } from "../trouble/screens.tsx";
import { text as troubleText } from "../trouble/text.ts";
import type { Halt } from "./messages.ts";
import { NewGameForm } from "./new-game.tsx";
import { atTitle } from "./saves.ts";
import { text } from "./text.ts";
import { progress, status } from "./transport.ts";

const ICONS: Record<Halt, IconName> = {
  elsewhere: "banner",
  no_store: "key",
  no_rules: "map",
  crashed: "wounded",
};

function CatchingUp() {
  if (progress.value === null) return null;
  return (
    <label class="catching-up card">
      {text().catchingUp}
      <progress value={progress.value} />
    </label>
  );
}

function Door({ children }: { children: ComponentChildren }) {
  const { kind } = status.value;
  if (kind === "playing" && !atTitle.value) return children;
  if (kind === "opening") {
    return (
      <Splash>
        <div class="splash-band" />
        <p role="status">{troubleText().loading}</p>
      </Splash>
    );
  }
  return (
    <TitleScreen>
      {kind === "playing" || kind === "none" || kind === "unreadable" ? (
        <NewGameForm />
      ) : (
        <Tale icon={ICONS[kind]} words={text().halted[kind]}>
          <Button tone="go" onPress={() => location.reload()}>
            {kind === "elsewhere" ? text().playHere : troubleText().reload}
          </Button>
        </Tale>
      )}
    </TitleScreen>
  );
}

/** Shows the game while this tab has one, and otherwise what stands in its way. */
export function SoloGate({ children }: { children: ComponentChildren }) {
  return (
    <>
      <Door>{children}</Door>
      <CatchingUp />
    </>
  );
}
