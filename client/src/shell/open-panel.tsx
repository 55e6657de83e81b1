import type { VNode } from "preact";
import { CatalogPanel } from "../build/catalog-panel.tsx";
import { BuildingPanel } from "../building/building-panel.tsx";
import { DevPanel } from "../dev/dev-panel.tsx";
import { MailPanel } from "../mail/mail-panel.tsx";
import { ReportPanel } from "../mail/report-panel.tsx";
import { MapPanels } from "../map/index.ts";
import { OrdersPanel } from "../orders/orders-panel.tsx";
import { PeoplePanel } from "../people/people-panel.tsx";
import { PlayerPanel } from "../player/player-panel.tsx";
import { SettingsPanel } from "../settings/settings-panel.tsx";
import { panel } from "../state/panel.ts";
import { StockPanel } from "../stocks/stock-panel.tsx";
import { TroopPanel } from "../troops/troop-panel.tsx";
import { TroopsPanel } from "../troops/troops-panel.tsx";
import { WorkersPanel } from "../workers/workers-panel.tsx";

const WITHOUT_SUBJECT = {
  catalog: CatalogPanel,
  dev: DevPanel,
  mail: MailPanel,
  orders: OrdersPanel,
  people: PeoplePanel,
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
      return <PlayerPanel key={open.player} player={open.player} />;
    case "report":
      return <ReportPanel key={open.id} id={open.id} />;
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
