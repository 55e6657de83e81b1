import { counted, countedLiving } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";

export const rallyingText = translations({
  en: {
    heading: "Rally your Circle",
    alone: "Alone",
    invitation: "Too strong for one town? Set a time for the blow, and your mates can join.",
    opened: (time: string, mates: number) =>
      `The blow falls in ${time}, and up to ${counted(mates, "mate", "mates")} can join. The odds shown are for your army alone. Recall it, and all turn back.`,
    open: "Call the rally",
    join: "Join the rally",
    rally: "Rally",
    blowIn: "The blow in",
    whyWait: "The army walks there, and waits for the time of the blow. Waiting does not tire it.",
    waiting: (time: string) => `The blow falls in ${time}`,
  },
  ru: {
    heading: "Общий сбор Круга",
    alone: "Без сбора",
    invitation: "Одному городу не одолеть? Назначьте час удара, и соратники смогут примкнуть.",
    opened: (time, mates) =>
      `Удар через ${time}. Можно принять ${countedLiving(mates, "соратника", "соратников")}. Шансы показаны для одного вашего войска. Отзовёте его — повернут назад все.`,
    open: "Созвать сбор",
    join: "Примкнуть к сбору",
    rally: "Общий сбор",
    blowIn: "Удар через",
    whyWait: "Войско доходит до места и ждёт часа удара. От ожидания оно не устаёт.",
    waiting: (time) => `Удар через ${time}`,
  },
});
