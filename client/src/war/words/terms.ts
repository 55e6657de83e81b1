import { counted } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";

/** The rules of fair war, where a player is about to meet them. */
export const termsText = translations({
  en: {
    mayAnswer: (time: string) =>
      `This town attacked you or your Circle. You may answer for ${time} more, whatever its truce or size.`,
    answerMark: "may be answered",
    vacationMark: "on vacation",
    noPlunder: (time: string) => `A new town: it yields no plunder for ${time} more.`,
    ownNoPlunder: (time: string) => `You can be attacked, but not plundered for ${time} more.`,
    isAnswer: "This is an answer, and gives no right to answer in return.",
    recovers: "The town is much smaller than yours: you can only take back what it took.",
    provokes: (time: string) =>
      `For ${time} this town and its Circle may answer, whatever your truce or size.`,
    remembers: (days: number, isProtected: boolean) =>
      `A neighbour remembers a raid for ${counted(days, "day", "days")}. It raises its guard, calls on its Circle and strikes back if it can${isProtected ? ", once your protection ends" : ""}.`,
    cancelsNotice: "This cancels the notice of your vacation.",
    bonus: "Bonus to defence",
    whyBonus: (share: string, time: string) =>
      `What the town's own soldiers gain in defence. Those who have stood in its garrison for ${time} bring ${share}.`,
    source: "Garrison",
    seasoned: "Manning the wall",
    seasonedIn: (time: string) => `More will in ${time}.`,
    garrison: (share: string, time: string) =>
      `After ${time} in the garrison, a soldier defends ${share} better.`,
    sendHome: (name: string) => `Send home: ${name}`,
    earlierVisits: (count: string) => `Earlier visits by this town's scouts: ${count}.`,
  },
  ru: {
    mayAnswer: (time) =>
      `Этот город напал на вас или на ваш Круг. Ещё ${time} вы вправе ответить, невзирая на его перемирие и размер.`,
    answerMark: "можно ответить",
    vacationMark: "хозяин в отъезде",
    noPlunder: (time) => `Это новый город: добычи с него не взять ещё ${time}.`,
    ownNoPlunder: (time) => `Напасть на вас можно, но ограбить нельзя ещё ${time}.`,
    isAnswer: "Это ответный удар: права на ответ он врагу не даёт.",
    recovers: "Город намного меньше вашего: вернуть можно лишь то, что он унёс.",
    provokes: (time) =>
      `Этот город и его Круг получат ${time} на ответ, и ни перемирие, ни разница в уровнях вас не укроют.`,
    remembers: (days, isProtected) =>
      `Сосед помнит набег ${counted(days, "день", "дня", "дней")}. Он усилит стражу, кликнет свой Круг и при случае ударит в ответ${isProtected ? ", как только кончится ваша защита" : ""}.`,
    cancelsNotice: "Этот поход отменит ваш отъезд.",
    bonus: "Прибавка к обороне",
    whyBonus: (share, time) =>
      `Насколько сильнее обороняются собственные воины города. Кто простоял в гарнизоне ${time}, получает ${share}.`,
    source: "Гарнизон",
    seasoned: "Освоились на стене",
    seasonedIn: (time) => `Следующие освоятся через ${time}.`,
    garrison: (share, time) => `Простояв в гарнизоне ${time}, воин обороняется на ${share} лучше.`,
    sendHome: (name) => `Отпустить домой: ${name}`,
    earlierVisits: (count) => `Прежних вылазок из этого города: ${count}.`,
  },
});
