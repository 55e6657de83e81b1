import { number } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";

export const text = translations({
  en: {
    townHall: (level: number) => `Town Hall, level ${level}`,
    cap: "The store holds",
    rate: "Rate",
    meals: "Meals",
    fullIn: "Full in",
    emptyIn: "Empty in",
    full: "The store is full: whatever more comes in is lost.",
    empty: "The store is empty.",
    workersAt: (job: string, count: number) => `${job} (${number(count)})`,

    crystals: (saved: string, price: string) => `Crystals hurry work: ${saved} sooner for ${price}.`,
  },
  ru: {
    townHall: (level) => `Ратуша, ур. ${level}`,
    cap: "Вместимость",
    rate: "Итого",
    meals: "Расход еды",
    fullIn: "Заполнится через",
    emptyIn: "Кончится через",
    full: "Хранилище заполнено: излишки пропадают.",
    empty: "Хранилище пусто.",
    workersAt: (job, count) => `${job} (${number(count)})`,

    crystals: (saved, price) => `Кристаллы ускоряют работу: за ${price} она закончится на ${saved} раньше.`,
  },
});
