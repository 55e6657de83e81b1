import type { Report } from "../../base/api/types.ts";
import type { ReportLook } from "../../base/features/feature.ts";
import { rulerName } from "../../base/i18n/names.ts";
import { resourcesIn, words } from "../../base/i18n/words.ts";
import { Haul } from "../../war/mail/haul.tsx";
import { MarketVista } from "./pictures.tsx";
import { text } from "./text.ts";

function Story({ report: { trade } }: { report: Report }) {
  if (!trade) return null;
  return (
    <>
      {trade.partner ? <Haul name={text().gave} goods={trade.give} /> : <p>{text().nobodyTook}</p>}
      <Haul name={trade.partner ? text().brought : text().returned} goods={trade.stored} />
      <Haul name={text().lost} goods={trade.lost} bad />
    </>
  );
}

export const TRADE_REPORT: ReportLook = {
  summary: ({ trade, name, bot }) => ({
    title: trade?.partner ? text().arrived : text().expired,
    subject: trade?.partner ? (name ? rulerName(name, bot) : text().departed) : words().building.market,
    icon: "scales",
    isLoss: resourcesIn(trade?.lost ?? {}).length > 0,
  }),
  Story,
  Picture: MarketVista,
};
