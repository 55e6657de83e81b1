import { counted } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";

export const text = translations({
  en: {
    rallies: "Rallies",
    none: "No rally is open. To call one, choose a target on the map, tap Attack and set a time for the blow.",
    called: (name: string, target: string) => `${name} calls a rally: ${target}`,
    chance: "Chance to win now",
    unknown: "not scouted",
    whyChance: "For the armies that have joined so far, against the target as you know it now.",
    places: (count: number) =>
      count > 0 ? `Room for ${counted(count, "more army", "more armies")}.` : "It is full.",
    yours: "Your army is in it.",
    join: "Join",
    recall: "Recall",
    callOff: "Call off",
    show: "Show",
    guide: {
      title: "Rallies",
      about: "Several towns, one battle",
      open: "Call one",
      howToOpen: (longest: string) =>
        `In a Circle, any attack can be a rally: set the time of the blow, up to ${longest} ahead. Against a player's town, only in answer to its attack.`,
      join: "Join",
      howToJoin: (mates: number) =>
        `Up to ${counted(mates, "mate", "mates")} send armies from their own towns, if those can be there in time. Open rallies are in the Circle's window.`,
      wait: "On the road",
      howToWait:
        "An army in a rally has left its town, and does not defend it. Waiting does not tire. If the one who called the rally turns back, all do.",
      share: "One battle",
      howToShare:
        "Each army fights with its own hunger, fatigue and bonuses. Losses are shared by head, and loot by what the survivors carry.",
    },
  },
  ru: {
    rallies: "Общие сборы",
    none: "Сборов сейчас нет. Чтобы созвать, выберите цель на карте, нажмите «Напасть» и назначьте час удара.",
    called: (name, target) => `${name} созывает сбор: ${target}`,
    chance: "Шанс победить сейчас",
    unknown: "нет разведки",
    whyChance: "Для тех войск, что уже примкнули, против цели, какой вы знаете её сейчас.",
    places: (count) =>
      count > 0 ? `Примкнуть могут ещё ${counted(count, "войско", "войска", "войск")}.` : "Мест больше нет.",
    yours: "Ваше войско в сборе.",
    join: "Примкнуть",
    recall: "Отозвать",
    callOff: "Отменить",
    show: "Показать",
    guide: {
      title: "Общий сбор",
      about: "Несколько городов — один бой",
      open: "Созвать",
      howToOpen: (longest) =>
        `В Круге любое нападение может стать сбором: назначьте час удара, самое позднее — через ${longest}. На город игрока — только в ответ на его нападение.`,
      join: "Примкнуть",
      howToJoin: (mates) =>
        `Соратники шлют войска из своих городов, если те поспевают к удару. Мест для них: ${mates}. Открытые сборы видны в окне Круга.`,
      wait: "В пути",
      howToWait:
        "Войско в сборе ушло из города и не защищает его. От ожидания оно не устаёт. Если созвавший повернёт назад, повернут все.",
      share: "Один бой",
      howToShare:
        "У каждого войска свои голод, усталость и бонусы. Потери делятся по числу воинов, а добыча — по тому, сколько унесут уцелевшие.",
    },
  },
});
