import { translations } from "../../base/i18n/language.ts";

/** The words of war and aid between players. */
export const warText = translations({
  en: {
    order: { scout: "Scout", reinforce: "Reinforce", transport: "Send goods" },
    horde: "The Horde",
    circle: "Circle",
    mark: { protection: "under protection", truce: "in a truce" },
    shelter: { protection: "Protection", truce: "Truce" },
    protectedFor: (time: string) => `A new town: it is protected for ${time} more.`,
    ownProtection: (time: string) =>
      `Nobody can attack or scout your new town for ${time} more, unless you do so to a player first.`,
    ownTruce: (time: string) =>
      `Truce: no new attack can be sent at you for ${time} more, unless you attack a player first. Those whom you have attacked may still answer.`,
    aidTooEarly: (time: string) => `Both towns must be past a beginner's protection: ${time} to go.`,
    aidNeedsHall: (level: number) => `Both towns need Town Hall level ${level}.`,
    learned: (ago: string) => `Last seen ${ago}`,
    blind: "Nothing is known of the defenders: you attack blind. Scout first to get a forecast.",
    stale: (ago: string) => `The forecast rests on what was seen ${ago}. Much may have changed.`,
    about: {
      scout: (share: string) =>
        `Scouts fight no battle. They see troops, wall and stores if they number at least ${share} of the defenders. The town learns of them either way.`,
      reinforce:
        "The army defends this town until you recall it. You still feed it, and it fights hungry if your town starves.",
      transport:
        "The soldiers carry the goods there and come back. What the stores have no room for is lost.",
    },
    load: "Cargo",
    carriers: "Who carries it",
    endsProtection: "This ends your protection for good: players and neighbours will be able to attack you.",
    endsTruce: "This ends your truce: you can be attacked again at once.",
    giveUp: "Give up your protection?",
    stay: "Stay home",
    goAnyway: "Send anyway",
    alarm: "To arms!",
    alarmFrom: "Marching on you:",
    alarmNotice: (name: string) => `To arms! ${name} is marching on your town.`,
    more: (count: number) => `and ${count} more`,
    inTime: "in",
    coming: { attack: "Attacking you", reinforce: "Sending you troops", transport: "Sending you goods" },
    aidComing: "Aid on its way to you",
    guests: "Mates' troops in your town",
    guestsHelp:
      "They defend your town, and their own towns feed them. If one starves, its soldiers fight hungry.",
  },
  ru: {
    order: { scout: "Разведать", reinforce: "Подкрепление", transport: "Обоз" },
    horde: "Орда",
    circle: "Круг",
    mark: { protection: "под защитой", truce: "перемирие" },
    shelter: { protection: "Защита новичка", truce: "Перемирие" },
    protectedFor: (time) => `Это новый город: он под защитой ещё ${time}.`,
    ownProtection: (time) =>
      `Ваш город под защитой от нападений и разведки ещё ${time}, если вы сами не тронете другого игрока.`,
    ownTruce: (time) =>
      `Перемирие: ещё ${time} на вас нельзя послать войско, если вы сами не нападёте на игрока. Те, на кого вы нападали, всё равно вправе ответить.`,
    aidTooEarly: (time) => `У обоих городов должна закончиться защита новичка. Осталось ждать ${time}.`,
    aidNeedsHall: (level) => `Обоим городам нужна Ратуша ${level}\u2011го уровня.`,
    learned: (ago) => `Сведения получены ${ago}`,
    blind: "О защитниках ничего не известно: вы идёте вслепую. Прогноз появится после разведки.",
    stale: (ago) => `Прогноз — по сведениям, полученным ${ago}. Многое могло измениться.`,
    about: {
      scout: (share) =>
        `Разведчики не вступают в бой. Если их не меньше ${share} от числа защитников, они увидят войско, стену и запасы. Город узнает о них в любом случае.`,
      reinforce:
        "Войско будет защищать этот город, пока вы его не отзовёте. Кормите его по-прежнему вы, и если у вас голод, оно бьётся голодным.",
      transport: "Воины отвезут груз и вернутся. Что не поместится в хранилища, пропадёт.",
    },
    load: "Груз",
    carriers: "Кто повезёт",
    endsProtection: "Вы навсегда лишитесь защиты новичка: на вас смогут нападать игроки и соседи.",
    endsTruce: "Ваше перемирие закончится: на вас сразу снова смогут напасть.",
    giveUp: "Отказаться от защиты?",
    stay: "Остаться",
    goAnyway: "Всё равно идти",
    alarm: "Тревога!",
    alarmFrom: "На вас идёт",
    alarmNotice: (name) => `Тревога! На ваш город идёт ${name}.`,
    more: (count) => `и ещё ${count}`,
    inTime: "через",
    coming: { attack: "Идёт на вас войной", reinforce: "Шлёт вам подкрепление", transport: "Шлёт вам обоз" },
    aidComing: "К вам идёт подмога",
    guests: "Войска соратников в городе",
    guestsHelp:
      "Они защищают ваш город, а кормят их сами соратники. Если у соратника голод, его воины бьются голодными.",
  },
});
