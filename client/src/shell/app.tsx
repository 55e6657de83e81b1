import { signal } from "@preact/signals";
import { type ComponentChildren, Fragment, type FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { backoff } from "../base/api/http.ts";
import { coalesce } from "../base/state/coalesce.ts";
import { dismissal, loadSession, playsAlone, session } from "../base/state/session.ts";
import { trouble, troubleIn } from "../base/state/trouble.ts";
import { Notices } from "../base/ui/notices.tsx";
import { PlayAlone } from "../device/account/play-alone.tsx";
import { SignInForm } from "../device/account/sign-in-form.tsx";
import { TitleScreen } from "../device/account/title-screen.tsx";
import { TroubleBar } from "../device/trouble/bar.tsx";
import { DeadEnd, SafetyNet, Waiting } from "../device/trouble/screens.tsx";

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

/** The code of play.tsx, once it has come. */
const play = signal<typeof import("./play.tsx") | "failed" | undefined>(undefined);

async function fetchPlay(): Promise<void> {
  const code = await import("./play.tsx").catch(() => undefined);
  code?.prepare();
  play.value = code ?? "failed";
}

/** What stands before the game's name in the tab's title. */
export const headline = (): string | null => (typeof play.value === "object" ? play.value.headline() : null);

function SignedIn({ player }: { player: number }) {
  const code = play.value;
  // A browser does not fetch a failed module again.
  if (code === "failed") return <DeadEnd mishap="incomplete" />;
  return code ? <code.Play player={player} /> : <Waiting onRetry={greet} />;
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
    fetchPlay();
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
