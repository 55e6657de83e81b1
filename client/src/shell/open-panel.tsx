import type { VNode } from "preact";
import { panel } from "../base/state/panel.ts";
import { AbsencePanel } from "../device/absence/absence-panel.tsx";
import { AccountPanel } from "../device/account/account-panel.tsx";
import { DevPanel } from "../device/dev/dev-panel.tsx";
import { ModerationPanel } from "../device/moderation/index.ts";
import { SettingsPanel } from "../device/settings/settings-panel.tsx";
import { GuidePanel } from "../help/guide/guide-panel.tsx";
import { QuestsPanel } from "../help/quests/index.ts";
import { BlockedPanel } from "../people/chat/blocked-panel.tsx";
import { ChatPanel } from "../people/chat/chat-panel.tsx";
import { SharedReportPanel } from "../people/chat/shared-report-panel.tsx";
import { CirclePanel } from "../people/circle/circle-panel.tsx";
import { CirclesPanel } from "../people/circle/circles-panel.tsx";
import { FoundingPanel } from "../people/circle/founding-panel.tsx";
import { ConversationPanel } from "../people/letters/conversation-panel.tsx";
import { LettersPanel } from "../people/letters/letters-panel.tsx";
import { PlayerPanel } from "../people/player/player-panel.tsx";
import { RankingsPanel } from "../people/rankings/rankings-panel.tsx";
import { CatalogPanel } from "../town/build/catalog-panel.tsx";
import { BuildingPanel } from "../town/building/building-panel.tsx";
import { OrdersPanel } from "../town/orders/orders-panel.tsx";
import { PeoplePanel } from "../town/population/people-panel.tsx";
import { StockPanel } from "../town/stocks/stock-panel.tsx";
import { WorkersPanel } from "../town/workers/workers-panel.tsx";
import { MailPanel } from "../war/mail/mail-panel.tsx";
import { ReportPanel } from "../war/mail/report-panel.tsx";
import { MapPanels } from "../war/map/index.ts";
import { SimulatorPanel } from "../war/simulator/simulator-panel.tsx";
import { TroopPanel } from "../war/troops/troop-panel.tsx";
import { TroopsPanel } from "../war/troops/troops-panel.tsx";

const WITHOUT_SUBJECT = {
  account: AccountPanel,
  blocked: BlockedPanel,
  catalog: CatalogPanel,
  chat: ChatPanel,
  circles: CirclesPanel,
  dev: DevPanel,
  founding: FoundingPanel,
  letters: LettersPanel,
  mail: MailPanel,
  moderation: ModerationPanel,
  orders: OrdersPanel,
  people: PeoplePanel,
  quests: QuestsPanel,
  rankings: RankingsPanel,
  settings: SettingsPanel,
  troops: TroopsPanel,
  workers: WorkersPanel,
};

export function OpenPanel(): VNode | null {
  const open = panel.value;
  if (!open) return null;
  switch (open.kind) {
    case "stock":
      return <StockPanel key={open.resource} resource={open.resource} />;
    case "building":
      return <BuildingPanel key={open.id} id={open.id} />;
    case "troop":
      return <TroopPanel key={open.troop} troop={open.troop} />;
    case "player":
      return <PlayerPanel key={open.player} player={open.player} message={open.message} />;
    case "conversation":
      return <ConversationPanel key={open.player} player={open.player} />;
    case "circle":
      return <CirclePanel circle={open.circle} />;
    case "shared":
      return <SharedReportPanel key={open.message} {...open} />;
    case "report":
      return <ReportPanel key={open.id} id={open.id} />;
    case "absence":
      return <AbsencePanel absence={open.absence} />;
    case "guide":
      return <GuidePanel chapter={open.chapter} />;
    case "simulator":
      return <SimulatorPanel matchup={open.matchup} back={open.back} />;
    case "target":
    case "march":
    case "marches":
    case "find":
      return <MapPanels panel={open} />;
    default: {
      const Shown = WITHOUT_SUBJECT[open.kind];
      return <Shown />;
    }
  }
}
