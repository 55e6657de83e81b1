import { counted } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";

export const text = translations({
  en: {
    pace: "Pace",
    paces: { calm: "Calm", brisk: "Brisk", swift: "Swift" },
    length: "Length of the season",
    lengths: { 14: "14 days", 28: "28 days", 42: "42 days" },
    neighbours: "Neighbours",
    difficulties: { easy: "Easy", normal: "Normal", hard: "Hard" },
    difficultyAbout: {
      easy: "The neighbours seldom look in, and few of them raid.",
      normal: "The neighbours are builders, raiders, guardians and revellers.",
      hard: "The neighbours play for glory, and by the same rules as you.",
    },
    paceAbout: (hour: string, hours: number) =>
      `A game hour takes ${hour}, and the season about ${counted(hours, "hour", "hours")}. You can pause and skip ahead.`,
    begin: "Play alone",
    import: "Import a save",
    goOn: "Back to my town",
    replaceTitle: "Replace the saved game?",
    replaceAbout: "This browser keeps one game. The present one will be gone, unless you have exported it.",
    replace: "Replace it",
    keep: "Keep it",
    notImported: {
      newer_save: "This save comes from a newer version of the game. Nothing was changed.",
      not_allowed: "A game played alone has one person's town, and this save does not. Nothing was changed.",
      other: "This file is damaged, or is no save of this game. Nothing was changed.",
    },
    unreadable: {
      newer: "The saved game comes from a newer version. It is kept: reload the page once you are online.",
      damaged: "The saved game is damaged, and cannot be opened. You can import a save that you exported.",
    },
    halted: {
      elsewhere: { title: "Open in another tab", about: "The game goes on there. Only one tab can play it." },
      no_store: {
        title: "Nowhere to save",
        about: "The browser does not let this site store a game. Allow its data, or free some space.",
      },
      no_rules: {
        title: "The game did not load",
        about: "It needs the network the first time, and a browser that allows WebAssembly.",
      },
      crashed: { title: "The game stumbled", about: "All that was shown as done is saved." },
    },
    playHere: "Play here",
    catchingUp: "While you were away…",
    pause: "Pause",
    paused: "Time stands still",
    resume: "Resume",
    skip: "Skip to the next event",
    unsaved: "The browser cannot save, so no order is taken. What was saved is safe.",
    saved: "Saved game",
    kept: "The game is saved in this browser. Export it to move to another device, or to a server with friends.",
    notKept:
      "The game is saved in this browser, which may clear it to make room. Export a copy now and then; it also opens on another device, or on a server with friends.",
    export: "Export",
    another: "Another game",
  },
  ru: {
    pace: "Темп",
    paces: { calm: "Не спеша", brisk: "Бодро", swift: "Вскачь" },
    length: "Длина сезона",
    lengths: { 14: "14 дней", 28: "28 дней", 42: "42 дня" },
    neighbours: "Соседи",
    difficulties: { easy: "Слабые", normal: "Обычные", hard: "Сильные" },
    difficultyAbout: {
      easy: "Соседи редко берутся за дела, и мало кто из них ходит в набеги.",
      normal: "Среди соседей есть строители, налётчики, стражи и гуляки.",
      hard: "Соседи бьются за славу — по тем же правилам, что и вы.",
    },
    paceAbout: (hour, hours) =>
      `Игровой час идёт ${hour}, а сезон — примерно ${counted(hours, "час", "часа", "часов")}. Время можно остановить и промотать.`,
    begin: "Играть в одиночку",
    import: "Загрузить из файла",
    goOn: "В мой город",
    replaceTitle: "Заменить сохранённую игру?",
    replaceAbout: "В браузере хранится одна игра. Нынешняя пропадёт, если вы не сохранили её в файл.",
    replace: "Заменить",
    keep: "Оставить",
    notImported: {
      newer_save: "Это сохранение из более новой версии игры. Ничего не изменилось.",
      not_allowed:
        "В одиночной игре должен быть ровно один игрок, а в этом сохранении не так. Ничего не изменилось.",
      other: "Файл повреждён, или это не сохранение «Богатырей». Ничего не изменилось.",
    },
    unreadable: {
      newer: "Игра сохранена более новой версией. Она цела: обновите страницу, когда появится связь.",
      damaged: "Сохранённая игра повреждена и не открывается. Можно загрузить её копию из файла.",
    },
    halted: {
      elsewhere: {
        title: "Открыто в другой вкладке",
        about: "Игра продолжается там: вести её может только одна вкладка.",
      },
      no_store: {
        title: "Негде сохранить",
        about: "Браузер не даёт сайту хранить игру. Разрешите ему хранить данные или освободите место.",
      },
      no_rules: {
        title: "Игра не загрузилась",
        about: "В первый раз ей нужна сеть, а в браузере должен быть разрешён WebAssembly.",
      },
      crashed: { title: "Игра споткнулась", about: "Все выполненные приказы сохранены." },
    },
    playHere: "Играть здесь",
    catchingUp: "Пока вас не было…",
    pause: "Пауза",
    paused: "Время стоит",
    resume: "Продолжить",
    skip: "Промотать до следующего события",
    unsaved: "Браузер не может сохранять, и приказы не принимаются. Всё сохранённое цело.",
    saved: "Сохранённая игра",
    kept: "Игра хранится в этом браузере. Сохраните её в файл, чтобы перенести на другое устройство или на сервер к друзьям.",
    notKept:
      "Игра хранится в этом браузере, и он может стереть её, если не хватит места. Время от времени сохраняйте её в файл: он откроется и на другом устройстве, и на сервере у друзей.",
    export: "Сохранить в файл",
    another: "Другая игра",
  },
});
