import { translations } from "../i18n/language.ts";

export const text = translations({
  en: {
    offer:
      "A building needs that many free cells. How many of its kind you may have depends on the Town Hall.",
    quest: "The bar shows how much of the goal is done. The reward is paid once, when you claim it.",
    farmers: "The farmers needed are the fewest who grow as much as the town eats now.",
    eaten: "The town eats",
    needed: "Farmers needed",
    limits:
      "The first number is how many you can pay for. The second is how many idle civilians there are above the civilian reserve.",
    regrowth: "This is how long it takes for as many people to be born.",
    famine: (output: string, power: string) =>
      `In a famine nobody dies, but nobody is born. All work but farming yields ${output} of the usual, and troops fight at ${power} of their power.`,
    yields: (share: string) =>
      `What one fed worker makes in a real hour at a building of level 1. Each further level of the trade's best building adds ${share}.`,
  },
  ru: {
    offer: "Зданию нужно столько свободных клеток. Сколько таких зданий можно построить, зависит от Ратуши.",
    quest: "Полоса показывает, сколько уже сделано. Награду дают один раз — когда вы её заберёте.",
    farmers: "Пахарей нужно столько, чтобы покрыть нынешний расход еды.",
    eaten: "Город съедает",
    needed: "Нужно пахарей",
    limits:
      "Первое число — скольких воинов вы можете оплатить. Нанимают их из свободных жителей сверх гражданского резерва.",
    regrowth: "За это время в городе родится столько же людей.",
    famine: (output, power) =>
      `От голода не умирают, но никто не рождается. Добыча всего, кроме еды, падает до ${output}, а мощь войск — до ${power}.`,
    yields: (share) =>
      `Столько один сытый рабочий добывает за час в здании 1\u2011го уровня. Каждый следующий уровень лучшего здания промысла прибавляет ${share}.`,
  },
});
