import type { Feature } from "../../base/features/feature.ts";
import { goodsInWords } from "../../base/i18n/words.ts";
import { notify } from "../../base/state/notices.ts";
import { onEvent } from "../../base/state/sync.ts";
import { lazySheet } from "../../base/ui/lazy.tsx";
import { MarketBusiness } from "./building.tsx";
import { marketChapter } from "./guide.ts";
import { REFUSALS } from "./refusals.ts";
import { TRADE_REPORT } from "./report.tsx";
import { text } from "./text.ts";

export const market = {
  panels: {
    market: lazySheet(async () => (await import("./panels.tsx")).MarketPanel),
    offer: lazySheet(async () => (await import("./panels.tsx")).OfferPanel),
  },
  buildings: { market: MarketBusiness },
  reports: { trade: TRADE_REPORT },
  refusals: REFUSALS,
  commands: {
    exchange: { en: "Sale to the merchant", ru: "Мена у купца" },
    offer: { en: "New offer", ru: "Новое предложение" },
    offer_take: { en: "Taking an offer", ru: "Сделка" },
    offer_cancel: { en: "Withdrawing an offer", ru: "Снятие предложения" },
  },
  guide: { market: marketChapter },
  watch: () =>
    onEvent((name, event) => {
      if (name === "offer_taken" && !event.taker) notify(text().taken(goodsInWords(event.get ?? {})));
    }),
} satisfies Feature;
