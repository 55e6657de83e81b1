import type { Feature } from "../../base/features/feature.ts";
import { number, percent } from "../../base/i18n/format.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { toBuilding } from "../../base/shortcuts/shortcuts.ts";
import { openOver } from "../../base/state/panel.ts";
import { rules } from "../../base/state/realm.ts";
import { text } from "./text.ts";

const toMarket = () => toBuilding("market");
const toOwnTrade = () => ({ label: text().ownTrade, go: () => openOver({ kind: "market", tab: "own" }) });
const ratio = (): string => percent(rules().constants.offer_ratio);

export const REFUSALS = {
  no_market: { en: "Trade needs a Market.", ru: "Для торговли нужен Торг.", remedy: toMarket },
  not_traded: { en: "The Market does not deal in that.", ru: "Этим на Торгу не торгуют.", remedy: "amend" },
  same_goods: { en: "Choose two different goods.", ru: "Выберите два разных товара.", remedy: "amend" },
  empty_trade: { en: "That is too little for a trade.", ru: "Для мены этого слишком мало.", remedy: "amend" },
  lopsided: {
    en: () => `Too uneven: one side may be worth at most ${ratio()} of the other.`,
    ru: () => `Слишком неравная мена: одна сторона может стоить не больше ${ratio()} от другой.`,
    remedy: "amend",
  },
  no_room: {
    en: ({ limit }) =>
      limit
        ? `No room for so much. Give ${number(limit)} at most.`
        : "That store is full. Choose other goods.",
    ru: ({ limit }) =>
      limit
        ? `Столько не поместится. Отдайте не больше ${number(limit)}.`
        : "Места нет. Выберите другой товар.",
    remedy: "amend",
  },
  merchant_limit: {
    en: ({ limit = 0, available_at: at = 0 }) =>
      `${limit ? `The merchant buys only ${number(limit)} more` : "The merchant is out of money"}. He has more in ${timeUntil(at)}.`,
    ru: ({ limit = 0, available_at: at = 0 }) =>
      `${limit ? `Купец возьмёт ещё не больше ${number(limit)}` : "У купца кончились деньги"}. Новые будут через ${timeUntil(at)}.`,
    remedy: "wait",
  },
  too_many_offers: {
    en: "The Market holds no more offers.",
    ru: "На Торгу нет места для новых предложений.",
    remedy: toMarket,
  },
  offer_too_large: {
    en: ({ limit = 0 }) => `The Market has room only for goods worth ${number(limit)}.`,
    ru: ({ limit = 0 }) => `На Торгу поместится товар ценой не больше ${number(limit)}.`,
    remedy: toMarket,
  },
  too_many_caravans: {
    en: "Too many caravans are on the road. Wait for one.",
    ru: "В пути слишком много караванов. Дождитесь одного.",
    remedy: toOwnTrade,
  },
  unknown_offer: { en: "That offer is no longer open.", ru: "Этого предложения уже нет.", remedy: "told" },
  own_offer: { en: "That is your own offer.", ru: "Это ваше собственное предложение.", remedy: "told" },
  gain_limit: {
    en: "This is more than your town may still gain from other players.",
    ru: "Это больше, чем ваш город ещё может получить от других игроков.",
    remedy: toOwnTrade,
  },
  their_gain_limit: {
    en: ({ limit }) =>
      `This is more than that town may still gain from other players${limit ? `: goods worth ${number(limit)}` : ""}.`,
    ru: ({ limit }) =>
      `Это больше, чем тот город ещё может получить от других игроков${limit ? `: товара ценой ${number(limit)}` : ""}.`,
    remedy: "amend",
  },
  trade_open: {
    en: "First cancel your offers and wait for your caravans.",
    ru: "Сначала снимите свои предложения и дождитесь караванов.",
    remedy: toOwnTrade,
  },
} satisfies Feature["refusals"];
