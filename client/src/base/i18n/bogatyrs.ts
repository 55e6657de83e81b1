import type { BogatyrId, Foe, Quality } from "../api/types.ts";
import { translations } from "./language.ts";

export const heroWords = translations({
  en: {
    name: {
      ilya: "Ilya Muromets",
      dobrynya: "Dobrynya Nikitich",
      alyosha: "Alyosha Popovich",
      mikula: "Mikula Selyaninovich",
      volga: "Volga Svyatoslavich",
      sadko: "Sadko",
      vasilisa: "Vasilisa Mikulishna",
      nastasya: "Nastasya Mikulishna",
    } satisfies Record<BogatyrId, string>,
    lair: {
      nightingale: "Nightingale's Nest",
      zmey: "Zmey's Cave",
      tugarin: "Tugarin's Tent",
      idolishche: "Idolishche's Den",
    } satisfies Record<Foe, string>,
    quality: { might: "Might", wit: "Wit", heart: "Heart" } satisfies Record<Quality, string>,
    leader: "Who leads",
    nobody: "Nobody",
    leads: (name: string) => `${name} leads the army.`,
    guards: (name: string) => `${name} stands with the defenders.`,
    bonus: "Bonus to power",
    whyBonus:
      "What the bogatyr's might, the gifts and the town's other effects add to these soldiers' power. The chance above counts it already.",
  },
  ru: {
    name: {
      ilya: "Илья Муромец",
      dobrynya: "Добрыня Никитич",
      alyosha: "Алёша Попович",
      mikula: "Микула Селянинович",
      volga: "Вольга Святославич",
      sadko: "Садко",
      vasilisa: "Василиса Микулишна",
      nastasya: "Настасья Микулишна",
    },
    lair: {
      nightingale: "Гнездо Соловья",
      zmey: "Пещера Змея",
      tugarin: "Шатёр Тугарина",
      idolishche: "Логово Идолища",
    },
    quality: { might: "Сила", wit: "Смекалка", heart: "Сердце" },
    leader: "Кто поведёт",
    nobody: "Никто",
    leads: (name) => `Войско ведёт ${name}.`,
    guards: (name) => `С защитниками стоит ${name}.`,
    bonus: "Прибавка к мощи",
    whyBonus:
      "Столько прибавляют к мощи этих воинов сила богатыря, его дар и всё прочее, чем богат город. В шансе на победу это уже учтено.",
  },
});

export const firstName = (id: BogatyrId): string => heroWords().name[id].replace(/ .*/, "");
