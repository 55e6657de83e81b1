import { number } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";

export const text = translations({
  en: {
    kiev: "Kiev",
    state: {
      none: "",
      quiet:
        "The bells of Saint Sophia still ring in peace. When the siege begins, Tsar Kalin's host will stand before these walls.",
      besieged: "Tsar Kalin's host stands before the walls. Break every regiment while Kiev still holds.",
      saved: "The host is broken, and Kiev is saved!",
      fallen: "Kiev has fallen.",
    },
    host: "Kalin's host",
    soldiersLeft: "Soldiers left",
    whyHost: (towns: number) =>
      `The host was sized when the siege began, by the people of the grown towns visited that week: ${number(towns)}. Its losses last from battle to battle.`,
    regimentsLeft: "Regiments left",
    holds: "Kiev holds for",
    whyHolds:
      "If any regiment still stands by then, Kiev falls. Goods let it hold longer, up to the end of the season.",
    goods: "Goods sent",
    whyGoods: "Any goods but crystals. With all that it needs, Kiev holds until the season ends.",
    regiment: { spears: "Spearmen", bows: "Bowmen", riders: "Riders", kalin: "Kalin's own guard" },
    front: "In front",
    next: "Behind it",
    last: "The last",
    whyRegiment:
      "An attack strikes the regiment in front. Beat it, and what is left of it flees for good. Each is larger than the one before, so call a rally.",
    yourPart: "Your part",
    felled: "Foes beaten",
    whyPart: "Foes beaten and goods sent both earn glory.",
    toKiev: "To Kiev",
    briefing: {
      attack:
        "The army strikes the regiment in front, and comes home. Its part in the foe's losses earns glory.",
      transport: "The goods let Kiev hold longer, and earn glory. What it does not need comes home again.",
    },
    guide: {
      about: "The season is won or lost here",
      howItStands:
        "In the season's last act Tsar Kalin besieges Kiev. His host is as large as the realm is strong.",
      strike: "Strike",
      howToStrike:
        "Any army or rally strikes the regiment in front. Losses last, and a beaten regiment is gone. Kalin's own guard comes last.",
      supply: "Supply",
      howToSupply: (share: string) =>
        `Alone, Kiev holds for ${share} of the siege. Goods sent to it buy the rest, so a builder serves as well as a warrior.`,
      end: "The end",
      howItEnds: "Break the whole host in time, and Kiev is saved. If it falls, nobody is called the winner.",
    },
  },
  ru: {
    kiev: "Киев",
    state: {
      none: "",
      quiet:
        "Колокола Софии пока звонят мирно. Когда начнётся осада, под этими стенами встанет войско Калина-царя.",
      besieged: "Под стенами стоит войско Калина-царя. Разбейте все его полки, пока Киев держится.",
      saved: "Вражья сила разбита, Киев спасён!",
      fallen: "Киев пал.",
    },
    host: "Войско Калина",
    soldiersLeft: "Осталось воинов",
    whyHost: (towns) =>
      `Его численность определилась в начале осады по числу жителей в окрепших городах, куда заглядывали на той неделе: их ${number(towns)}. Потери врага не восполняются.`,
    regimentsLeft: "Осталось полков",
    holds: "Киев продержится",
    whyHolds:
      "Если к этому сроку уцелеет хоть один полк, Киев падёт. С припасами он продержится дольше, вплоть до конца сезона.",
    goods: "Прислано припасов",
    whyGoods: "Годятся любые, кроме кристаллов. Получив всё нужное, Киев продержится до конца сезона.",
    regiment: { spears: "Копейщики", bows: "Лучники", riders: "Конники", kalin: "Стража самого Калина" },
    front: "Впереди",
    next: "За ним",
    last: "Последний",
    whyRegiment:
      "Удар приходится по переднему полку. Разбитый полк бежит и не возвращается. Каждый следующий больше прежнего, так что созывайте сбор.",
    yourPart: "Ваш вклад",
    felled: "Побито врагов",
    whyPart: "Славу приносят и побитые враги, и присланные припасы.",
    toKiev: "К Киеву",
    briefing: {
      attack:
        "Войско ударит по переднему полку и вернётся домой. За свою долю побитых врагов вы получите славу.",
      transport: "С припасами Киев продержится дольше, а вы получите славу. Лишнее вернётся домой.",
    },
    guide: {
      about: "Здесь решается судьба сезона",
      howItStands:
        "В последнюю пору сезона Калин-царь осаждает Киев. Чем сильнее города, тем больше его войско.",
      strike: "Удар",
      howToStrike:
        "Любое войско или сбор бьёт по переднему полку. Потери врага не восполняются, а разбитый полк не возвращается. Последней выходит стража самого Калина.",
      supply: "Припасы",
      howToSupply: (share) =>
        `Сам Киев выдержит ${share} осады. Остальное дадут присланные припасы, так что строитель нужен не меньше воина.`,
      end: "Исход",
      howItEnds: "Разбейте всё войско вовремя — и Киев спасён. Если он падёт, победителя не будет.",
    },
  },
});
