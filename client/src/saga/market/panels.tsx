import "./market.css";
import { explain } from "../../base/i18n/refusals.ts";
import { words } from "../../base/i18n/words.ts";
import { toBuilding } from "../../base/shortcuts/shortcuts.ts";
import { openPanel, type Panels } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Choice } from "../../base/ui/choice.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Empty, Loading } from "../../base/ui/states.tsx";
import { Merchant } from "./merchant.tsx";
import { NewOffer } from "./new-offer.tsx";
import { Offers } from "./offers.tsx";
import { OwnTrade } from "./own.tsx";
import { text } from "./panel-text.ts";
import { MarketVista } from "./pictures.tsx";

export function MarketPanel({ tab }: Panels["market"]) {
  const building = city().buildings.find(({ type }) => type === "market");
  const { reply: market } = useView("market", { query: building ? undefined : null });
  const merchant = !building ? (
    <Empty icon="scales" way={toBuilding("market")}>
      {explain({ code: "no_market" })}
    </Empty>
  ) : market ? (
    <Merchant merchant={market.merchant} />
  ) : (
    <Loading />
  );
  return (
    <Sheet
      title={words().building.market}
      icon="scales"
      height="full"
      picture={<MarketVista />}
      onBack={building && (() => openPanel({ kind: "building", id: building.id }))}
    >
      <Choice
        guide="trade"
        label={words().building.market}
        options={text().tabs}
        chosen={tab}
        onChoose={(next) => openPanel({ kind: "market", tab: next })}
      />
      {tab === "merchant" && merchant}
      {tab === "offers" && <Offers />}
      {tab === "own" && <OwnTrade market={market} />}
    </Sheet>
  );
}

export function OfferPanel() {
  return (
    <Sheet title={text().newOffer} icon="scales" height="full" picture={<MarketVista />}>
      <NewOffer />
    </Sheet>
  );
}
