import type { VNode } from "preact";
import { AbsencePanel } from "../absence/absence-panel.tsx";
import { AccountPanel } from "../account/account-panel.tsx";
import { CatalogPanel } from "../build/catalog-panel.tsx";
import { BuildingPanel } from "../building/building-panel.tsx";
import { BlockedPanel } from "../chat/blocked-panel.tsx";
import { ChatPanel } from "../chat/chat-panel.tsx";
import { SharedReportPanel } from "../chat/shared-report-panel.tsx";
import { CirclePanel } from "../circle/circle-panel.tsx";
import { CirclesPanel } from "../circle/circles-panel.tsx";
import { FoundingPanel } from "../circle/founding-panel.tsx";
import { DevPanel } from "../dev/dev-panel.tsx";
import { GuidePanel } from "../guide/guide-panel.tsx";
import { ConversationPanel } from "../letters/conversation-panel.tsx";
import { LettersPanel } from "../letters/letters-panel.tsx";
import { MailPanel } from "../mail/mail-panel.tsx";
import { ReportPanel } from "../mail/report-panel.tsx";
import { MapPanels } from "../map/index.ts";
import { ModerationPanel } from "../moderation/index.ts";
import { OrdersPanel } from "../orders/orders-panel.tsx";
import { PeoplePanel } from "../people/people-panel.tsx";
import { PlayerPanel } from "../player/player-panel.tsx";
import { QuestsPanel } from "../quests/index.ts";
import { RankingsPanel } from "../rankings/rankings-panel.tsx";
import { SettingsPanel } from "../settings/settings-panel.tsx";
import { SimulatorPanel } from "../simulator/simulator-panel.tsx";
import { panel } from "../state/panel.ts";
import { StockPanel } from "../stocks/stock-panel.tsx";
import { TroopPanel } from "../troops/troop-panel.tsx";
import { TroopsPanel } from "../troops/troops-panel.tsx";
import { WorkersPanel } from "../workers/workers-panel.tsx";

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
