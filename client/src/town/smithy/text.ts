import type { Craft } from "../../base/api/types.ts";
import { number } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";

export const text = translations({
  en: {
    title: "Crafts",
    craft: {
      ploughshares: "Ploughshares",
      axes: "Axes",
      chisels: "Chisels",
      swords: "Swords",
      mail: "Chain mail",
      arrowheads: "Arrowheads",
      horseshoes: "Horseshoes",
      wheel_rims: "Wheel rims",
      nails: "Nails",
      locks: "Locks",
      filigree: "Filigree",
      bells: "Bells",
    } satisfies Record<Craft, string>,
    level: (level: number, of: number) => `Level ${level} of ${of}`,
    learn: "Learn",
    mastered: "Mastered",
    smiths: "Smiths",
    whySmiths:
      "Smiths are townspeople: the idle go first, and farmers last. The Smithy keeps the crew of its largest order, and they are idle again when that ends.",
    learned: (name: string, level: number) => `The smiths have learned level ${level} of ${name}.`,
    chapter: "The Smithy",
    about: "Crafts and smiths",
    crafts: (level: number) =>
      `From Town Hall ${level} you can build a Smithy. Each level of a craft improves one thing for good. Higher levels need a higher Smithy.`,
    choose: "Choose what suits you",
    time: (queue: number, all: string) =>
      `Crafts have a queue of their own, which holds ${number(queue)}. Learning them all would take ${all}, before any bonus.`,
  },
  ru: {
    title: "Ремёсла",
    craft: {
      ploughshares: "Лемехи",
      axes: "Топоры",
      chisels: "Зубила",
      swords: "Мечи",
      mail: "Кольчуги",
      arrowheads: "Наконечники",
      horseshoes: "Подковы",
      wheel_rims: "Ободья",
      nails: "Гвозди",
      locks: "Замки",
      filigree: "Скань",
      bells: "Колокола",
    },
    level: (level, of) => `Уровень ${level} из ${of}`,
    learn: "Освоить",
    mastered: "Освоено полностью",
    smiths: "Кузнецы",
    whySmiths:
      "Кузнецы — это жители: сначала идут свободные, а пахари в последнюю очередь. Кузница держит столько людей, сколько нужно самому большому заказу, и отпускает их, когда он готов.",
    learned: (name, level) => `Кузнецы освоили ремесло: ${name}, уровень ${level}.`,
    chapter: "Кузница",
    about: "Ремёсла и кузнецы",
    crafts: (level) =>
      `С Ратуши ${level}\u2011го уровня можно построить Кузницу. Каждый уровень ремесла навсегда что-нибудь улучшает. Для высоких уровней нужна и Кузница повыше.`,
    choose: "Выбирайте своё",
    time: (queue, all) =>
      `У ремёсел своя очередь, мест в ней: ${number(queue)}. Чтобы освоить их все, без прибавок понадобится ${all}.`,
  },
});
