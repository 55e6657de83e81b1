import { number } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";

export const text = translations({
  en: {
    group: {
      workers: "Workers",
      idle: "Idle",
      in_training: "Training in the Barracks",
      soldiers: "Soldiers",
    },
    housing: "Housing",
    growth: "Growth",
    nextBirth: "Next birth in",
    fullIn: "Housing full in",
    meals: "Everyone eats",
    recruitable: (reserve: number) => `Can be recruited (reserve ${number(reserve)})`,
    starving: "Nobody is born during a famine.",
    crowded: "Every home is full, so nobody is born. Build or upgrade a House.",
    soldiersArePeople: (soldier: string, civilian: string) =>
      `Every soldier is a townsman who no longer works, and who eats ${soldier} instead of ${civilian}.`,
  },
  ru: {
    group: {
      workers: "Рабочие",
      idle: "Свободные жители",
      in_training: "Обучаются в Казармах",
      soldiers: "Воины",
    },
    housing: "Жильё",
    growth: "Прирост",
    nextBirth: "Новый житель через",
    fullIn: "Жильё заполнится через",
    meals: "Расход еды",
    recruitable: (reserve) => `Можно нанять из жителей (резерв ${number(reserve)})`,
    starving: "В голод никто не рождается.",
    crowded: "Всё жильё занято, и никто не рождается. Постройте или улучшите Дом.",
    soldiersArePeople: (soldier, civilian) =>
      `Каждый воин — это житель, который больше не работает, а съедает ${soldier} вместо ${civilian}.`,
  },
});
