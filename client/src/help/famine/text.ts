import { counted, number } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";

const farmers = (count: number) => counted(count, "farmer", "farmers");

export const text = translations({
  en: {
    famine: "Famine!",
    harm: (output: number, strength: number) =>
      `Nobody is born, output is ×${number(output)}, troops fight at ×${number(strength)}.`,
    warning: (time: string) => `Food runs out in ${time}`,
    send: (needed: number, working: number) =>
      `It takes ${farmers(needed)} to feed the town; you have ${number(working)}.`,
    reassign: (needed: number) =>
      `It takes ${farmers(needed)} to feed everyone. Move people from other jobs.`,
    expand: (needed: number, places: number) =>
      `It takes ${farmers(needed)}, but there is room for ${number(places)}. Upgrade or build a Farm.`,
    spare: (count: number) => `With ${number(count)} there is food to spare.`,
    growing: "The town is growing, and will need more farmers.",
    sendButton: (count: number) => `Send ${farmers(count)}`,
    workersButton: "Assign workers",
    roomButton: "Make room",
  },
  ru: {
    famine: "Голод!",
    harm: (output, strength) =>
      `Никто не рождается, добыча\u00a0×${number(output)}, мощь войск\u00a0×${number(strength)}.`,
    warning: (time) => `Еда кончится через ${time}`,
    send: (needed, working) =>
      `Пахарей нужно ${number(needed)}, а\u00a0в\u00a0поле\u00a0—\u00a0${number(working)}.`,
    reassign: (needed) => `Пахарей нужно ${number(needed)}. Снимите людей с других работ.`,
    expand: (needed, places) =>
      `Пахарей нужно ${number(needed)}, а мест\u00a0—\u00a0${number(places)}. Улучшите или постройте Ферму.`,
    spare: (count) => `С\u00a0запасом\u00a0—\u00a0${number(count)}.`,
    growing: "Город растёт, и пахарей понадобится больше.",
    sendButton: (count) => `Отправить ${number(count)} в поле`,
    workersButton: "К рабочим",
    roomButton: "Добавить мест",
  },
});
