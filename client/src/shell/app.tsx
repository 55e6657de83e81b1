import { useEffect } from "preact/hooks";
import { watchAbsence } from "../absence/state.ts";
import { notePlayed } from "../account/returning.ts";
import { SignInForm } from "../account/sign-in-form.tsx";
import { TitleScreen } from "../account/title-screen.tsx";
import { watchAlerts } from "../alerts/watch.ts";
import { backoff } from "../api/http.ts";
import { leaveBuildMode } from "../build/mode.ts";
import { watchChat } from "../chat/index.ts";
import { watchCircle } from "../circle/news.ts";
import { watchHomecomings } from "../mail/homecomings.ts";
import { watchQuests } from "../quests/index.ts";
import { coalesce } from "../state/coalesce.ts";
import { watchIntents } from "../state/intents.ts";
import { closePanel } from "../state/panel.ts";
import { snapshot } from "../state/realm.ts";
import { screen } from "../state/screen.ts";
import { dismissal, loadSession, session } from "../state/session.ts";
import { refresh, startSync } from "../state/sync.ts";
import { trouble, troubleIn } from "../state/trouble.ts";
import { TroubleBar } from "../trouble/bar.tsx";
import { SafetyNet, Waiting } from "../trouble/screens.tsx";
import { Notices } from "../ui/notices.tsx";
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
  useEffect(() => {
    notePlayed(true);
    const stops = [
      watchHomecomings(player),
      watchAbsence(),
      watchAlerts(player),
      watchQuests(),
      watchChat(),
      watchCircle(player),
      startSync(),
      watchIntents(player),
    ];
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
  return (
    <TitleScreen>
      <SignInForm key={dismissal.value?.code} />
    </TitleScreen>
  );
}

export function App() {
  useEffect(() => {
    greet();
    addEventListener("online", greet);
    return () => removeEventListener("online", greet);
  }, []);
  return (
    <SafetyNet>
      <Page />
      <Notices />
      <TroubleBar />
    </SafetyNet>
  );
}
