import { translations } from "../../base/i18n/language.ts";

/** The words that are needed outside the Market's own panels. */
export const text = translations({
  en: {
    trade: "Trade",
    ownTrade: "Your trade",
    rate: "Merchant gives back",
    limit: "He buys in a day",
    offers: "Offers at once",
    held: "Worth on offer",
    worth: "Worth",
    whyWorth: "Goods are compared by their worth, which is about the work that goes into them.",
    whyRate: (best: string) =>
      `The merchant gives back this share of your goods' worth, in whole units. A better Market raises it, but never above ${best}.`,
    whyLimit: "The worth of goods that the merchant buys in a day. A better Market raises it.",
    whyOffers: "A Market holds only so many offers, of so much worth in all. A better one holds more.",
    levelGives: (level: number) => `Market, level ${level}`,
    taken: (goods: string) => `Your offer is taken. A caravan is bringing ${goods}.`,
    arrived: "A caravan has come",
    expired: "An offer has expired",
    departed: "A town that is gone",
    gave: "Given",
    brought: "Brought",
    returned: "Back in store",
    lost: "Lost for lack of room",
    nobodyTook: "Nobody took the offer, so its goods came back.",
    guide: {
      title: "The Market",
      about: "The merchant, offers and caravans",
      worth: ["Worth", (list: string) => `Goods are compared by worth: ${list}. Crystals are never traded.`],
      merchant: [
        "The merchant",
        (low: string, high: string) =>
          `He exchanges goods at once, and gives back from ${low} to ${high} of their worth, by the Market's level. He buys only so much in a day.`,
      ],
      offers: [
        "Offers",
        (ratio: string, time: string) =>
          `Offer your goods for what you need. Neither side may be worth more than ${ratio} of the other. The Market holds your goods until a town takes the offer, or gives them back after ${time}. Neighbours take only even or better offers.`,
      ],
      caravans: [
        "Caravans",
        () =>
          "When an offer is taken, a caravan leaves for each town. Nobody can rob it. Leave room in your stores: what does not fit is lost.",
      ],
      gains: [
        "A limit on gains",
        (time: string, output: string) =>
          `In ${time}, a town may gain from other players at most what it makes in ${output}. Uneven trades, transports and the plunder of former Circle-mates all count.`,
      ],
    } satisfies Guide as Guide,
  },
  ru: {
    trade: "Торговать",
    ownTrade: "Ваша торговля",
    rate: "Купец возвращает",
    limit: "За день берёт на сумму",
    offers: "Предложений разом",
    held: "Цена товара в рядах",
    worth: "Цена товара",
    whyWorth: "Товары сравнивают по цене: она примерно равна вложенному в них труду.",
    whyRate: (best) =>
      `Такую долю от цены вашего товара купец возвращает другим товаром, в целых мерах. С уровнем Торга она растёт, но не выше ${best}.`,
    whyLimit: "На такую сумму купец берёт товара за день. С уровнем Торга она растёт.",
    whyOffers:
      "Торг вмещает не больше стольких предложений и товара на такую сумму. С уровнем места прибавляется.",
    levelGives: (level) => `Торг, ур. ${level}`,
    taken: (goods) => `Ваше предложение приняли. Караван везёт: ${goods}.`,
    arrived: "Пришёл караван",
    expired: "Срок предложения вышел",
    departed: "Город, которого больше нет",
    gave: "Отдано",
    brought: "Привезено",
    returned: "Вернулось",
    lost: "Не поместилось",
    nobodyTook: "Предложение никто не принял, и товар вернулся.",
    guide: {
      title: "Торг",
      about: "Купец, предложения и караваны",
      worth: ["Цена товара", (list) => `Товары сравнивают по цене: ${list}. Кристаллами не торгуют.`],
      merchant: [
        "Купец",
        (low, high) =>
          `Он меняет товар сразу и возвращает от ${low} до ${high} его цены, смотря по уровню Торга. За день он берёт не больше положенного.`,
      ],
      offers: [
        "Предложения",
        (ratio, time) =>
          `Выставьте свой товар в обмен на нужный. Одна сторона может стоить не больше ${ratio} от другой. Товар лежит на Торгу, пока его не возьмут, а через ${time} возвращается. Соседи соглашаются только на равную или выгодную им мену.`,
      ],
      caravans: [
        "Караваны",
        () =>
          "Когда предложение принято, в каждый из двух городов выходит караван. Ограбить его нельзя. Оставьте место: что не поместится, пропадёт.",
      ],
      gains: [
        "Всему есть мера",
        (time, output) =>
          `За ${time} город может получить от других игроков не больше, чем сам производит за ${output}. В счёт идут неравные сделки, обозы и добыча у бывших товарищей по Кругу.`,
      ],
    },
  },
});

type Lesson = readonly [name: string, words: (first: string, second: string) => string];
type Guide = Record<"title" | "about", string> &
  Record<"worth" | "merchant" | "offers" | "caravans" | "gains", Lesson>;
