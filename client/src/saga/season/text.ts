import { translations } from "../../base/i18n/language.ts";

export const text = translations({
  en: {
    season: (number: number) => `Season ${number}`,
    name: {
      peace: "Peace",
      raids: "The raids",
      siege: "The siege of Kiev",
      saved: "Kiev is saved",
      fallen: "Kiev has fallen",
    },
    short: { peace: "Peace", raids: "Raids", siege: "Siege" },
    tale: {
      peace:
        "The steppe is quiet, but travellers say that Tsar Kalin is gathering his Horde. Raise a wall, put a fifth of your people under arms, and find a Circle.",
      raids:
        "The Horde has crossed the border. Its raids come at every town, each stronger than the last. Fight for glory or pay for peace, and take the outposts with your Circle.",
      siege:
        "Kalin's host stands before Kiev. Strike its regiments, alone or in a rally, and break them all while the city holds. Goods sent there buy it time.",
      saved: "Kalin's host is broken, and the bells of Kiev are ringing. The chronicle has every name.",
      fallen:
        "Help came too late, and Kalin sits in Kiev. Nobody is called the winner, but the chronicle remembers who fought.",
    },
    until: { peace: "Until the raids", raids: "Until the siege", siege: "Until the end" },
    untilEnd: "Until the season ends",
    whyTime:
      "Each act begins at its hour, whoever is online. At the end the chronicle gives everyone a place and a title, by glory.",
    chronicle: "Chronicle",
    lastPage: "Read the last page",
    look: "What to do",
    later: "Later",
    playOn:
      "The towns stay as they are, and play goes on without the Horde until the host or a moderator begins the next season.",
    next: "Begin the next season",
    nextAbout:
      "Everyone gets a new town on a new map. Accounts, Circles and the chronicle stay. The realm is backed up first.",
    playOnAlone:
      "The towns stay as they are, and play goes on without the Horde until you begin the next season.",
    nextAlone: "Everyone gets a new town on a new map. Circles and the chronicle stay.",
    notYet: "Not yet",
    latecomer: "A latecomer's help",
    raidIn: "Raid",
    odds: (chance: string) => `You hold: ${chance}`,
    paying: "You pay tribute",
    captives: "Captives wait",
  },
  ru: {
    season: (number) => `Сезон ${number}`,
    name: {
      peace: "Мирная пора",
      raids: "Набеги",
      siege: "Осада Киева",
      saved: "Киев спасён",
      fallen: "Киев пал",
    },
    short: { peace: "Мир", raids: "Набеги", siege: "Осада" },
    tale: {
      peace:
        "В степи тихо, но странники говорят: Калин-царь собирает Орду. Поднимите стену, поставьте в строй пятую часть жителей и найдите свой Круг.",
      raids:
        "Орда перешла рубеж. Набеги идут на каждый город, один другого злее. Бейтесь ради славы или откупайтесь данью, а заставы берите всем Кругом.",
      siege:
        "Войско Калина стоит под Киевом. Бейте его полки, в одиночку или сообща: разбить надо все, пока город держится. С припасами он простоит дольше.",
      saved: "Войско Калина разбито, и в Киеве звонят колокола. Каждое имя вписано в летопись.",
      fallen: "Помощь не поспела, и Калин сел в Киеве. Победителя нет, но летопись помнит тех, кто бился.",
    },
    until: { peace: "До набегов", raids: "До осады", siege: "До развязки" },
    untilEnd: "До конца сезона",
    whyTime:
      "Каждая пора приходит в свой час, кто бы ни был в игре. В конце летопись даёт каждому место и титул — по славе.",
    chronicle: "Летопись",
    lastPage: "Последняя страница",
    look: "Что делать",
    later: "Позже",
    playOn:
      "Города остаются как есть, и игра идёт без Орды, пока хозяин сервера или модератор не начнёт новый сезон.",
    next: "Начать новый сезон",
    nextAbout:
      "Каждый получит новый город на новой карте. Учётные записи, Круги и летопись останутся. Сначала будет сделана резервная копия.",
    playOnAlone: "Города остаются как есть, и игра идёт без Орды, пока вы не начнёте новый сезон.",
    nextAlone: "Каждый получит новый город на новой карте. Круги и летопись останутся.",
    notYet: "Пока нет",
    latecomer: "Помощь опоздавшему",
    raidIn: "Набег",
    odds: (chance) => `Устоите: ${chance}`,
    paying: "Платите дань",
    captives: "Пленные ждут",
  },
});
