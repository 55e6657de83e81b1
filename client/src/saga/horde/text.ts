import { counted } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";

const enPeople = (count: number): string => counted(count, "person", "people");
const ruPeople = (count: number): string => counted(count, "человек", "человека", "человек");

export const text = translations({
  en: {
    raid: "The Horde's raid",
    lands: "Lands in",
    raiders: "Raiders",
    defenders: "Your defenders then",
    nobody: "nobody",
    chance: "Chance to hold",
    verdict: { safe: "The town will hold", unsure: "It could go either way", lost: "The town will fall" },
    powers: (own: string, theirs: string) => `Your power ${own}, theirs ${theirs}`,
    whyChance:
      "Counted for the moment when the raid lands, with your wall, your guests, and all who will be trained, healed or home by then. It changes only if the defence does.",
    losses: "Fallen and wounded",
    short: (count: number) =>
      `${counted(count, "more foot soldier", "more foot soldiers")} would make it certain.`,
    hungry: "The town will be starving by then, and hungry soldiers fight badly.",
    mayChange: "Another army arrives first, which may change this.",
    train: "Train",
    wall: "Wall",
    show: "On the map",
    ifWon: "If you win",
    glory: (amount: string) => `${amount} glory`,
    whyWon:
      "Glory and the raiders' baggage. What the stores have no room for is lost. Guests earn a part of the glory, if your own soldiers are too few.",
    ifLost: "If you lose",
    lostCost: (count: number) => `Plunder, and ${enPeople(count)} led away`,
    whyCaptives: (time: string) =>
      `Captives wait in a camp nearby for ${time}, and their houses are kept for them. Whoever beats the camp sends them home and earns glory.`,
    tribute: "Tribute",
    whyTribute: (rise: string) =>
      `It is paid when the raid lands, if the stores hold all of it. Each payment adds ${rise} of the first price, and earns no glory.`,
    pay: "Pay tribute instead of fighting",
    payAbout: "A standing order, for this raid and the next ones.",
    cannotPay: "The stores will not hold the tribute by then, so the town will fight.",
    next: "The next raid",
    setsOut: "Sets out in",
    whyNext: (time: string) =>
      `A raid is ${time} on the road. Its size follows your Town Hall and grows through the season; your army has no part in it. A town that sleeps is passed by.`,
    captives: "Captives",
    camp: "Horde camp",
    yourPeople: "Your people",
    peopleOf: (name: string) => `People of ${name}`,
    people: enPeople,
    guards: "Guards",
    leaves: "Moves on in",
    reward: "For the rescue",
    whyReward: (most: string) =>
      `Rescues and defending mates earn one player at most ${most} glory in a week of the season.`,
    rescue: "Rescue",
    outcome: {
      repelled: "Spoils of the raid",
      tribute_paid: "Tribute paid",
      captives_taken: "Led away",
      captives_home: "Captives are home",
      captives_freed: "Captives freed",
      captives_lost: "Captives lost",
      mate_defended: "Glory for your aid",
    },
    story: {
      repelled: "The raiders broke on your defence and left their baggage behind.",
      tribute_paid: "The raiders took their tribute and turned back. They will ask for more next time.",
      captives_taken:
        "The raiders drove your people to their camp. Beat it before it moves on, or ask your Circle to.",
      captives_home: "Another's army broke the Horde's camp, and your people have come home.",
      captives_freed: "The Horde's camp is broken, and its captives have gone home.",
      captives_lost:
        "Nobody came in time, and the camp has moved on into the steppe. Their houses are free for others.",
      mate_defended: "Without your soldiers, your mate's town might not have held.",
    },
    spoils: "Spoils",
    noRoom: "No room for",
    gloryName: "Glory",
    freedBy: "Freed by",
    guide: {
      title: "The season and the Horde",
      about: "Raids, tribute, captives and the chronicle",
      acts: [
        "Three acts",
        "A season goes from peace through the raids to the siege of Kiev. The card at the top left shows the act, and what is coming.",
      ],
      chronicle: [
        "The chronicle",
        "At the end it gives everyone a place and a title, by glory. The next season brings a new map and new towns.",
      ],
    },
  },
  ru: {
    raid: "Набег Орды",
    lands: "Ударит через",
    raiders: "Ордынцы",
    defenders: "Защитники к тому часу",
    nobody: "никого",
    chance: "Шанс устоять",
    verdict: { safe: "Город устоит", unsure: "Исход неясен", lost: "Город не устоит" },
    powers: (own, theirs) => `Ваша сила ${own}, их — ${theirs}`,
    whyChance:
      "Расчёт сделан на час удара: со стеной, гостями и всеми, кто к тому времени обучится, вылечится или вернётся. Он изменится, только если изменится оборона.",
    losses: "Павшие и раненые",
    short: (count) =>
      `Для верной победы нужно ещё: ${counted(count, "пехотинец", "пехотинца", "пехотинцев")}.`,
    hungry: "К тому часу в городе будет голод, а голодные воины бьются плохо.",
    mayChange: "Раньше придёт другое войско, и расклад может измениться.",
    train: "Обучить",
    wall: "Стена",
    show: "На карте",
    ifWon: "За победу",
    glory: (amount) => `${amount} славы`,
    whyWon:
      "Слава и ордынский обоз. Что не поместится в хранилища, пропадёт. Если своих воинов мало, часть славы достанется гостям.",
    ifLost: "При поражении",
    lostCost: (count) => `Грабёж и полон: ${ruPeople(count)}`,
    whyCaptives: (time) =>
      `Пленных держат в стане неподалёку ${time}, и их дома никто не займёт. Кто разобьёт стан, вернёт их домой и добудет славу.`,
    tribute: "Дань",
    whyTribute: (rise) =>
      `Её платят в час удара, если запасов хватает сполна. Каждая выплата прибавляет ${rise} первой цены и не приносит славы.`,
    pay: "Платить дань, а не биться",
    payAbout: "Наказ на этот набег и на все следующие.",
    cannotPay: "К тому часу запасов на дань не хватит, и город примет бой.",
    next: "Следующий набег",
    setsOut: "Выступит через",
    whyNext: (time) =>
      `Набег проводит в пути ${time}. Его сила зависит от Ратуши и растёт к концу сезона; от вашего войска она не зависит. Спящий город Орда обходит.`,
    captives: "Пленные",
    camp: "Ордынский стан",
    yourPeople: "Ваши люди",
    peopleOf: (name) => `Люди из города ${name}`,
    people: ruPeople,
    guards: "Стража",
    leaves: "Откочует через",
    reward: "За спасение",
    whyReward: (most) =>
      `Спасая пленных и защищая соратников, игрок получает не больше ${most} славы за неделю сезона.`,
    rescue: "Отбить",
    outcome: {
      repelled: "Ордынский обоз",
      tribute_paid: "Дань уплачена",
      captives_taken: "Угнаны в полон",
      captives_home: "Пленные дома",
      captives_freed: "Полон отбит",
      captives_lost: "Пленные потеряны",
      mate_defended: "Слава за подмогу",
    },
    story: {
      repelled: "Набег разбился о вашу оборону, и ордынцы бросили обоз.",
      tribute_paid: "Ордынцы взяли дань и повернули назад. В другой раз они запросят больше.",
      captives_taken:
        "Ордынцы угнали ваших людей в свой стан. Разбейте его, пока он не откочевал, или зовите Круг.",
      captives_home: "Чужая дружина разбила ордынский стан, и ваши люди вернулись.",
      captives_freed: "Ордынский стан разбит, и пленные вернулись домой.",
      captives_lost: "Никто не поспел, и стан откочевал в степь. Их дома свободны для других.",
      mate_defended: "Без ваших воинов город соратника мог и не устоять.",
    },
    spoils: "Добыча",
    noRoom: "Не поместилось",
    gloryName: "Слава",
    freedBy: "Спаситель",
    guide: {
      title: "Сезон и Орда",
      about: "Набеги, дань, пленные и летопись",
      acts: [
        "Три поры",
        "Сезон идёт от мира через набеги к осаде Киева. Табличка слева вверху показывает, какая сейчас пора и чего ждать.",
      ],
      chronicle: [
        "Летопись",
        "В конце она даёт каждому место и титул — по славе. Новый сезон — это новая карта и новые города.",
      ],
    },
  },
});
