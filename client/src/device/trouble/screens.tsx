/** What fills the page when the game cannot. */
import "./trouble.css";
import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import type { IconName } from "../../base/art/icons.ts";
import { words } from "../../base/i18n/words.ts";
import { type Trouble, trouble } from "../../base/state/trouble.ts";
import { Button } from "../../base/ui/button.tsx";
import { Medallion } from "../../base/ui/icon.tsx";
import { TitleScreen } from "../account/title-screen.tsx";
import { checkVersion, pageIsOutdated } from "../install/version.ts";
import { text } from "./text.ts";

type Mishap = Trouble | "crash" | "outdated" | "incomplete";

const ICONS: Readonly<Record<Mishap, IconName>> = {
  offline: "map",
  down: "wall",
  busy: "hourglass",
  fault: "horn",
  crash: "wounded",
  outdated: "banner",
  incomplete: "map",
};

interface TaleProps {
  readonly icon: IconName;
  readonly words: { title: string; about: string };
  readonly children: ComponentChildren;
}

const taleOf = (mishap: Mishap) => ({ icon: ICONS[mishap], words: text()[mishap] });

export function Tale({ icon, words: { title, about }, children }: TaleProps) {
  return (
    <section class="mishap card">
      <Medallion icon={icon} />
      <div role="alert" class="stack">
        <h2>{title}</h2>
        <p>{about}</p>
      </div>
      {children}
    </section>
  );
}

/** index.html shows the same before the script has come. It draws no scene, so it is quick and cannot crash. */
export function Splash({ children }: { children: ComponentChildren }) {
  return (
    <main class="splash">
      <div class="splash-emblem" />
      <h1>{words().game}</h1>
      {children}
    </main>
  );
}

function Stranded({ trouble, onRetry }: { trouble: Trouble; onRetry: () => Promise<void> }) {
  return (
    <TitleScreen>
      <Tale {...taleOf(trouble)}>
        <Button tone="go" onPress={onRetry}>
          {text().retry}
        </Button>
      </Tale>
    </TitleScreen>
  );
}

/** Until the first session and the first city have come. */
export function Waiting({ onRetry }: { onRetry: () => Promise<void> }) {
  if (trouble.value) return <Stranded trouble={trouble.value} onRetry={onRetry} />;
  return (
    <Splash>
      <div class="splash-band" />
      <p role="status">{text().loading}</p>
    </Splash>
  );
}

/** For a mishap that only a reload ends. */
export function DeadEnd({ mishap, children }: { mishap: Mishap; children?: ComponentChildren }) {
  return (
    <Splash>
      <Tale {...taleOf(mishap)}>
        <Button tone="go" onPress={() => location.reload()}>
          {text().reload}
        </Button>
        {children}
      </Tale>
    </Splash>
  );
}

function Crash({ error }: { error: unknown }) {
  useEffect(() => {
    checkVersion();
  }, []);
  return (
    <DeadEnd mishap={pageIsOutdated.value ? "outdated" : "crash"}>
      <p class="aside">
        {text().details}: <bdi>{String(error).slice(0, 200)}</bdi>
      </p>
    </DeadEnd>
  );
}

/** Shows a way out if its children throw while they are drawn. */
export function SafetyNet({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  return error ? <Crash error={error} /> : children;
}
