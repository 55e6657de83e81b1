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
    atGate: "Waiting at the gate",
    whyGate:
      "Settlers and freed captives. They come in as soon as there is housing, and until then neither eat nor work.",
    ledAway: "In captivity",
    whyLedAway: "They were led away in a raid. Their housing is kept for them until they are freed or lost.",
    housing: "Housing",
    growth: "Growth",
    nextBirth: "Next birth in",
    fullIn: "Housing full in",
    meals: "Everyone eats",
    recruitable: (reserve: number) => `Can be recruited (reserve\u00a0${number(reserve)})`,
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
    atGate: "Ждут у ворот",
    whyGate:
      "Переселенцы и освобождённые пленники. Они войдут, как только найдётся жильё, а до тех пор не едят и не работают.",
    ledAway: "В полоне",
    whyLedAway: "Их угнали в набеге. Жильё ждёт их, пока их не освободят или не уведут насовсем.",
    housing: "Жильё",
    growth: "Прирост",
    nextBirth: "Новый житель через",
    fullIn: "Жильё заполнится через",
    meals: "Расход еды",
    recruitable: (reserve) => `Можно нанять из жителей (резерв\u00a0${number(reserve)})`,
    starving: "В голод никто не рождается.",
    crowded: "Всё жильё занято, и никто не рождается. Постройте или улучшите Дом.",
    soldiersArePeople: (soldier, civilian) =>
      `Каждый воин — это житель, который больше не работает, а съедает ${soldier} вместо ${civilian}.`,
  },
});
