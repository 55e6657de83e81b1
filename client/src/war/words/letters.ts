import { counted } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";

export const text = translations({
  en: {
    mail: "Mail",
    folder: "Folder",
    reports: "Reports",
    letters: "Letters",
    unreadReports: (count: number) => counted(count, "unread report", "unread reports"),
    unread: (count: number) => counted(count, "unread letter", "unread letters"),
    empty: "No letters yet. To write one, tap a player in the chat, in the rankings or on the map.",
    choose: "Choose whom to write to",
    first: "No letters between you yet.",
    departed: "A departed player",
    you: "You:",
    write: "Your letter",
  },
  ru: {
    mail: "Почта",
    folder: "Папка",
    reports: "Донесения",
    letters: "Письма",
    unreadReports: (count) => counted(count, "новое донесение", "новых донесения", "новых донесений"),
    unread: (count) => counted(count, "новое письмо", "новых письма", "новых писем"),
    empty: "Писем пока нет. Чтобы написать игроку, нажмите на него в чате, в рейтинге или на карте.",
    choose: "Выбрать, кому написать",
    first: "Вы ещё не переписывались.",
    departed: "Бывший игрок",
    you: "Вы:",
    write: "Ваше письмо",
  },
});
