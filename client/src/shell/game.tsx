import { useLayoutEffect, useRef } from "preact/hooks";
import { BuildBar, BuildHint } from "../build/build-bar.tsx";
import { buildMode } from "../build/mode.ts";
import { ChatStrip } from "../chat/index.ts";
import { CircleButton } from "../circle/circle-button.tsx";
import { DevTab } from "../dev/dev-panel.tsx";
import { FamineBanner } from "../famine/famine-banner.tsx";
import { GuideButton } from "../guide/guide-panel.tsx";
import { words } from "../i18n/words.ts";
import { HomecomingPopup } from "../mail/homecoming-popup.tsx";
import { Alarm, MapScreen, MarchesButton } from "../map/index.ts";
import { PausedBar } from "../moderation/index.ts";
import { OrderNews, RunningOrders } from "../orders/running-orders.tsx";
import { QuestPlaque, QuestPointer } from "../quests/index.ts";
import { RankingsButton } from "../rankings/rankings-panel.tsx";
import { isOpen, togglePanel } from "../state/panel.ts";
import { city } from "../state/realm.ts";
import { screen } from "../state/screen.ts";
import { TopBar } from "../stocks/top-bar.tsx";
import { ConnectionBar } from "../trouble/connection-bar.tsx";
import { ExplanationNote } from "../ui/explained.tsx";
import { Icon } from "../ui/icon.tsx";
import { installPanelOrnament } from "../ui/ornament.ts";
import { useBack } from "../ui/use-back.ts";
import { useMedia } from "../ui/use-media.ts";
import { BottomBar } from "./bottom-bar.tsx";
import { OpenPanel } from "./open-panel.tsx";
import { Shortcuts } from "./shortcuts.tsx";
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
      {!desktop && (
        <div class="overlay-head">
          {inTown && <RunningOrders />}
          <MarchesButton />
        </div>
      )}
      <Rail />
      <div class="overlay-foot">
        {inTown && <BuildingLinks />}
        <QuestPlaque />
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
  useLayoutEffect(installPanelOrnament, []);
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
        <FamineBanner />
        <div class="field-of-view" ref={field}>
          {!inTown && <MapScreen />}
          {buildMode.value ? <BuildHint /> : <Overlay inTown={inTown} desktop={desktop} />}
        </div>
        <OpenPanel />
        <HomecomingPopup />
        <OrderNews />
        <ExplanationNote />
        <Shortcuts />
      </main>
      {buildMode.value ? <BuildBar /> : <BottomBar />}
      {desktop && <SideColumn />}
      <QuestPointer />
    </div>
  );
}
