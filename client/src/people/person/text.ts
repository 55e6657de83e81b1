import { translations } from "../../base/i18n/language.ts";

export const text = translations({
  en: {
    title: "Player",
    bot: "bot",
    you: "you",
    neighbour: "The computer runs this town.",
    gone: "This player has left the realm.",
    circle: "Circle",
    noCircle: "In no Circle",
    onMap: "Show on the map",
    write: "Write a letter",
    block: "Block",
    unblock: "Unblock",
    isBlocked:
      "You have blocked this player: you see none of their messages, and no letters pass between you.",
    blockedTooMany: "Your list of blocked players is full.",
  },
  ru: {
    title: "Игрок",
    bot: "бот",
    you: "вы",
    neighbour: "Этим городом правит компьютер.",
    gone: "Этот игрок покинул здешние земли.",
    circle: "Круг",
    noCircle: "Не состоит в Круге",
    onMap: "Показать на карте",
    write: "Написать письмо",
    block: "Заблокировать",
    unblock: "Разблокировать",
    isBlocked: "Игрок в чёрном списке: вы не видите его сообщений, и письма между вами не ходят.",
    blockedTooMany: "Ваш чёрный список заполнен.",
  },
});
