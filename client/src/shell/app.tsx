import { type ComponentChildren, Fragment, type FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { backoff } from "../base/api/http.ts";
import { watchIntents } from "../base/commands/intents.ts";
import { offered } from "../base/features/registry.tsx";
import { leaveBuildMode } from "../base/scenes/build-mode.ts";
import { coalesce } from "../base/state/coalesce.ts";
import { closePanel } from "../base/state/panel.ts";
import { snapshot } from "../base/state/realm.ts";
import { screen } from "../base/state/screen.ts";
import { dismissal, loadSession, playsAlone, session } from "../base/state/session.ts";
import { refresh, startSync } from "../base/state/sync.ts";
import { trouble, troubleIn } from "../base/state/trouble.ts";
import { Notices } from "../base/ui/notices.tsx";
import { PlayAlone } from "../device/account/play-alone.tsx";
import { notePlayed } from "../device/account/returning.ts";
import { SignInForm } from "../device/account/sign-in-form.tsx";
import { TitleScreen } from "../device/account/title-screen.tsx";
import { TroubleBar } from "../device/trouble/bar.tsx";
import { SafetyNet, Waiting } from "../device/trouble/screens.tsx";
import { Game } from "./game.tsx";

let failures = 0;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Asks for the session until the server answers. */
const greet = coalesce(async () => {
  clearTimeout(retry);
  if (session.peek()) return;
  try {
    await loadSession();
    trouble.value = null;
  } catch (error) {
    trouble.value = troubleIn(error);
    retry = setTimeout(greet, backoff(++failures));
  }
});

function SignedIn({ player }: { player: number }) {
  useLayoutEffect(() => {
    if (!playsAlone.peek()) notePlayed(true);
    const stops = [...offered("watch").map((watch) => watch(player)), startSync(), watchIntents(player)];
    return () => {
      for (const stop of stops) stop();
      leaveBuildMode();
      closePanel();
      screen.value = "town";
    };
  }, [player]);
  return snapshot.value?.city.player === player ? <Game /> : <Waiting onRetry={refresh} />;
}

function Page() {
  if (!session.value) return <Waiting onRetry={greet} />;
  const { player } = session.value;
  if (player !== undefined) return <SignedIn player={player} />;
  if (playsAlone.value) return <Waiting onRetry={greet} />;
  return (
    <TitleScreen>
      <SignInForm key={dismissal.value?.code} />
      <PlayAlone />
    </TitleScreen>
  );
}

/** Stands before the page, and shows it when it may be played. */
export type Gate = FunctionComponent<{ children: ComponentChildren }>;

export function App({ Gate = Fragment }: { Gate?: Gate }) {
  useLayoutEffect(() => {
    greet();
    addEventListener("online", greet);
    return () => removeEventListener("online", greet);
  }, []);
  return (
    <SafetyNet>
      <Gate>
        <Page />
      </Gate>
      <Notices />
      <TroubleBar />
    </SafetyNet>
  );
}
