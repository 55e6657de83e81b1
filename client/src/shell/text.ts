import { counted } from "../i18n/format.ts";
import { translations } from "../i18n/language.ts";

export const text = translations({
  en: {
    menu: "Menu",
    build: "Build",
    workers: "Workers",
    map: "Map",
    town: "Town",
    troops: "Troops",
    mail: "Mail",
    settings: "Settings",
    unread: (count: number) => counted(count, "unread report", "unread reports"),
    picture: "Your town. Arrow keys pan; plus and minus zoom.",
    buildings: "The town's buildings",
    offline: "No connection to the server. Reconnecting…",
  },
  ru: {
    menu: "Меню",
    build: "Стройка",
    workers: "Рабочие",
    map: "Карта",
    town: "Город",
    troops: "Войска",
    mail: "Почта",
    settings: "Настройки",
    unread: (count) => counted(count, "новое донесение", "новых донесения", "новых донесений"),
    picture: "Ваш город. Стрелки двигают вид, плюс и минус меняют масштаб.",
    buildings: "Здания города",
    offline: "Нет связи с сервером. Подключаемся…",
  },
});
