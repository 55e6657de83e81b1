import { counted } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";

const days = (count: number): string => counted(count, "day", "days");
const daysRu = (count: number): string => counted(count, "день", "дня", "дней");

export const text = translations({
  en: {
    length: (count: number) => `Away for ${days(count)}`,
    days: "Days away",
    beginsIn: "Begins in",
    endsIn: "Ends in",
    daysLeft: "Days left to use",
    allowance: (count: number) =>
      `You may be away for ${days(count)} in a season, or in a year where there are no seasons.`,
    safe: "No new attack, raid of the Horde or load of goods can reach the town. An army that is already on the road still arrives.",
    asleep:
      "The town sleeps: nothing is made, eaten or born, and it takes no orders. You can still write to people.",
    notice: (wait: string, afterAttack: string) =>
      `It begins ${wait} after you give notice, and no sooner than ${afterAttack} after your last attack on a town. A march or an offer cancels the notice.`,
    early: (least: number) =>
      `You can come back at any time. That uses up the days begun, and at least ${days(least)}.`,
    start: "Give notice",
    started: "Notice is given. Send no march or offer until it begins.",
    withdraw: "Withdraw the notice",
    withdrawn: "The notice is withdrawn.",
    comeBack: "Come back now",
    comeBackTitle: "Wake the town?",
    comeBackWarning: "It can be attacked again at once, and another vacation needs a new notice.",
    stay: "Stay away",
    back: "Welcome back! The town is awake.",
  },
  ru: {
    length: (count) => `Уехать на ${daysRu(count)}`,
    days: "Дней в отъезде",
    beginsIn: "Начнётся через",
    endsIn: "Кончится через",
    daysLeft: "Дней в запасе",
    allowance: (count) => `На отъезды даётся ${daysRu(count)} за сезон, а там, где сезонов нет, — за год.`,
    safe: "К городу не пустят ни новое войско, ни Орду, ни обоз. Враг, который уже в пути, всё равно дойдёт.",
    asleep:
      "Город спит: никто не работает, не ест и не рождается, приказы не принимаются. Переписываться можно.",
    notice: (wait, afterAttack) =>
      `Сборы длятся ${wait}, а после вашего нападения на город должно пройти ${afterAttack}. Новый поход или предложение на Торге отменяют отъезд.`,
    early: (least) =>
      `Вернуться можно в любую минуту. Спишутся все начатые дни, самое меньшее — ${daysRu(least)}.`,
    start: "Назначить отъезд",
    started: "Отъезд назначен. До него не ходите в походы и не выставляйте товар.",
    withdraw: "Отменить отъезд",
    withdrawn: "Отъезд отменён.",
    comeBack: "Вернуться сейчас",
    comeBackTitle: "Разбудить город?",
    comeBackWarning: "На него сразу снова смогут напасть, а к новому отъезду придётся собираться заново.",
    stay: "Пусть спит",
    back: "С возвращением! Город проснулся.",
  },
});
