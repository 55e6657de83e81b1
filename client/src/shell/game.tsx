import { useRef } from "preact/hooks";
import { Slot } from "../base/features/registry.tsx";
import { words } from "../base/i18n/words.ts";
import { buildMode } from "../base/scenes/build-mode.ts";
import { isOpen, togglePanel } from "../base/state/panel.ts";
import { city } from "../base/state/realm.ts";
import { screen } from "../base/state/screen.ts";
import { ExplanationNote } from "../base/ui/explained.tsx";
import { Icon } from "../base/ui/icon.tsx";
import { useBack } from "../base/ui/use-back.ts";
import { useMedia } from "../base/ui/use-media.ts";
import { DevTab } from "../device/dev/dev-panel.tsx";
import { PausedBar } from "../device/moderation/paused-bar.tsx";
import { ConnectionBar } from "../device/trouble/connection-bar.tsx";
import { GuideButton } from "../help/guide/button.tsx";
import { QuestPointer } from "../help/quests/pointer.tsx";
import { ChatStrip } from "../people/chat/strip.tsx";
import { CircleButton } from "../people/circle/circle-button.tsx";
import { RankingsButton } from "../people/rankings/rankings-panel.tsx";
import { BuildBar, BuildHint } from "../town/build/build-bar.tsx";
import { RunningOrders } from "../town/orders/running-orders.tsx";
import { TopBar } from "../town/stocks/top-bar.tsx";
import { Alarm } from "../war/map/alarm.tsx";
import { MapScreen } from "../war/map/map-screen.tsx";
import { MarchesButton } from "../war/map/marches.tsx";
import { BottomBar } from "./bottom-bar.tsx";
import { Shortcuts } from "./keys.tsx";
import { OpenPanel } from "./open-panel.tsx";
import { DESKTOP, KeysButton, SideColumn } from "./side-column.tsx";
import { text } from "./text.ts";
import { BuildingLinks, TownView } from "./town-view.tsx";

/** The lesser panels. */
function Rail() {
  return (
    <div class="rail">
      <button
        type="button"
        class="medallion"
        aria-expanded={isOpen({ kind: "settings" })}
        onClick={() => togglePanel({ kind: "settings" })}
      >
        <Icon name="cog" label={text().settings} />
      </button>
      <CircleButton />
      <RankingsButton />
      <GuideButton />
      <DevTab />
    </div>
  );
}

/** What floats over the scene: work under way at the left, the rail at the right, news at the foot. */
function Overlay({ inTown, desktop }: { inTown: boolean; desktop: boolean }) {
  return (
    <div class="overlay">
      <div class="overlay-head">
        <Slot name="head" />
        {!desktop && (
          <>
            {inTown && <RunningOrders />}
            <MarchesButton />
          </>
        )}
      </div>
      <Rail />
      <div class="overlay-foot">
        {inTown && <BuildingLinks />}
        <Slot name="overlay" />
        {desktop ? <KeysButton /> : <ChatStrip />}
      </div>
    </div>
  );
}

function toTown(): void {
  screen.value = "town";
}

export function Game() {
  const field = useRef<HTMLDivElement>(null);
  const inTown = screen.value === "town";
  const desktop = useMedia(DESKTOP);
  useBack(toTown, "beneath", inTown ? 0 : 1);
  return (
    <div
      class="game"
      data-screen={screen.value}
      data-building={buildMode.value}
      data-starving={city().population.starving}
    >
      <TopBar />
      <main>
        <h1 class="unseen">{words().game}</h1>
        {inTown && <TownView uncovered={field} />}
        <ConnectionBar />
        <PausedBar />
        <Alarm />
        <Slot name="banner" />
        <div class="field-of-view" ref={field}>
          {!inTown && <MapScreen />}
          {buildMode.value ? <BuildHint /> : <Overlay inTown={inTown} desktop={desktop} />}
        </div>
        <OpenPanel />
        <Slot name="popup" />
        <ExplanationNote />
        <Shortcuts />
      </main>
      {buildMode.value ? <BuildBar /> : <BottomBar />}
      {desktop && <SideColumn />}
      <QuestPointer />
    </div>
  );
}
