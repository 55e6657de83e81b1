import { useEffect } from "preact/hooks";
import { SignInForm } from "../account/sign-in-form.tsx";
import { TitleScreen } from "../account/title-screen.tsx";
import { backoff, reachable } from "../api/http.ts";
import { leaveBuildMode } from "../build/mode.ts";
import { watchChat } from "../chat/index.ts";
import { watchCircle } from "../circle/news.ts";
import { words } from "../i18n/words.ts";
import { watchHomecomings } from "../mail/homecomings.ts";
import { watchQuests } from "../quests/index.ts";
import { closePanel } from "../state/panel.ts";
import { snapshot } from "../state/realm.ts";
import { screen } from "../state/screen.ts";
import { loadSession, session } from "../state/session.ts";
import { startSync } from "../state/sync.ts";
import { Notices } from "../ui/notices.tsx";
import { Game } from "./game.tsx";
import { text } from "./text.ts";

function greet(failures = 0): void {
  loadSession().catch(() => setTimeout(greet, backoff(failures + 1), failures + 1));
}

function Waiting() {
  return (
    <main class="waiting">
      <h1>{words().game}</h1>
      <p role="status">{reachable.value ? words().loading : text().offline}</p>
    </main>
  );
}

function SignedIn({ player }: { player: number }) {
  useEffect(() => {
    const stopWatching = watchHomecomings(player);
    const stopQuests = watchQuests();
    const stopChat = watchChat();
    const stopCircle = watchCircle();
    const stopSync = startSync();
    return () => {
      stopWatching();
      stopQuests();
      stopChat();
      stopCircle();
      stopSync();
      leaveBuildMode();
      closePanel();
      screen.value = "town";
    };
  }, [player]);
  return snapshot.value?.city.player === player ? <Game /> : <Waiting />;
}

function Page() {
  if (!session.value) return <Waiting />;
  const { player } = session.value;
  if (player !== undefined) return <SignedIn player={player} />;
  return (
    <TitleScreen>
      <SignInForm />
    </TitleScreen>
  );
}

export function App() {
  useEffect(() => greet(), []);
  return (
    <>
      <Page />
      <Notices />
    </>
  );
}
