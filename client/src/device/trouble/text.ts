import { translations } from "../../base/i18n/language.ts";

export const text = translations({
  en: {
    loading: "Opening the gates…",
    offline: {
      title: "No connection",
      about:
        "This device is offline. Your town works on without you, and the game will open as soon as you are back online.",
    },
    down: {
      title: "The gates are shut",
      about: "The server does not answer. It may be restarting; the game will open as soon as it is back.",
    },
    busy: {
      title: "A crowd at the gates",
      about: "The server cannot let you in just now. The game keeps knocking, and will open by itself.",
    },
    fault: {
      title: "Trouble at the server",
      about: "It could not show your town. The game keeps trying; if this lasts, tell the realm's host.",
    },
    crash: {
      title: "The game stumbled",
      about: "Something broke on this page. Your town is safe, and a reload should put things right.",
    },
    incomplete: {
      title: "The cart is lost on the road",
      about: "Part of the game did not load. Your town is safe: check the connection and reload the page.",
    },
    outdated: {
      title: "A new version is here",
      about: "The game has been updated, and this page is too old for it. Your town is safe.",
    },
    retry: "Try now",
    reload: "Reload",
    details: "For the host",
    later: "Later",
    reconnecting: "No connection to the server. Reconnecting…",
    unsettled: "Your orders",
    state: { waiting: "Waiting", cancelling: "Cancelling", failed: "Not done", unknown: "Outcome unknown" },
    why: {
      waiting: "It will be done once the server answers, unless five minutes pass first.",
      cancelling: "It will be taken back once the server answers, unless it was done already.",
      cancelled: "You cancelled it.",
      expired: "The server could not be reached for five minutes, so it was dropped.",
      other_town: "It was meant for the town that you had before.",
      unknown: "It is too old for the server to say. It will not be sent again; look whether it was done.",
    },
    takeBack: "Take back",
    close: "Close",
    bar: {
      outdated: "A new version of the game is ready.",
      crash: "Something went wrong on this page.",
      busy: "The server is busy. Trying again…",
      fault: "The server ran into an error. Trying again…",
    },
  },
  ru: {
    loading: "Отворяем ворота…",
    offline: {
      title: "Нет связи",
      about: "Устройство не в сети. Город трудится и без вас, а игра откроется, как только связь появится.",
    },
    down: {
      title: "Ворота заперты",
      about: "Сервер не отвечает. Возможно, он перезапускается. Игра откроется, как только он вернётся.",
    },
    busy: {
      title: "У ворот толпа",
      about: "Сервер пока не может вас впустить. Мы продолжаем стучаться, игра откроется сама.",
    },
    fault: {
      title: "Сбой на сервере",
      about:
        "Ему не удалось показать ваш город. Мы пробуем снова; если это надолго, сообщите хозяину сервера.",
    },
    crash: {
      title: "Игра споткнулась",
      about: "На этой странице что-то сломалось. Ваш город цел. Обновите страницу.",
    },
    incomplete: {
      title: "Обоз отстал в пути",
      about: "Часть игры не загрузилась. Ваш город цел: проверьте связь и обновите страницу.",
    },
    outdated: {
      title: "Вышла новая версия",
      about: "Игра обновилась, и эта страница устарела. Ваш город цел.",
    },
    retry: "Попробовать сейчас",
    reload: "Обновить",
    details: "Для хозяина сервера",
    later: "Позже",
    reconnecting: "Нет связи с сервером. Подключаемся…",
    unsettled: "Ваши приказы",
    state: {
      waiting: "Ждёт ответа",
      cancelling: "Отменяется",
      failed: "Не выполнено",
      unknown: "Исход неизвестен",
    },
    why: {
      waiting: "Приказ выполнится, если сервер ответит в течение пяти минут.",
      cancelling: "Приказ отменится, как только ответит сервер, если ещё не выполнен.",
      cancelled: "Вы отменили этот приказ.",
      expired: "Сервер не отвечал пять минут, и приказ снят.",
      other_town: "Приказ был отдан в вашем прежнем городе.",
      unknown:
        "Приказ слишком давний, и сервер его не помнит. Повторять его не будем; проверьте, выполнен ли он.",
    },
    takeBack: "Отозвать",
    close: "Закрыть",
    bar: {
      outdated: "Готова новая версия игры.",
      crash: "На странице что-то пошло не так.",
      busy: "Сервер занят. Пробуем снова…",
      fault: "На сервере сбой. Пробуем снова…",
    },
  },
});
