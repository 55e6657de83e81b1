import type { BuildingType, Quest, Troop } from "../../base/api/types.ts";
import { counted, countedLiving, number } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";
import { RU_ACCUSATIVE, words } from "../../base/i18n/words.ts";

type Goal = Quest["goal"];
type Title = (terms: { amount: number; building: BuildingType; troop?: Troop }) => string;

const named = (type: BuildingType): string => words().building[type];

const RU_RECRUITS: Record<Troop | "any", (count: number) => string> = {
  any: (count) => countedLiving(count, "воина", "воинов"),
  infantry: (count) => countedLiving(count, "пехотинца", "пехотинцев"),
  archer: (count) => countedLiving(count, "лучника", "лучников"),
  cavalry: (count) => countedLiving(count, "всадника", "всадников"),
  siege: (count) => words().troopCount.siege(count),
};

const enTimes = (count: number): string => (count > 1 ? ` ${counted(count, "time", "times")}` : "");
const ruTimes = (count: number): string => (count > 1 ? ` ${counted(count, "раз", "раза", "раз")}` : "");

export const text = translations({
  en: {
    title: "Quests",
    all: "All quests",
    claim: "Claim",
    claimReward: "Claim the reward",
    claimed: "Claimed",
    received: (goods: string) => `Received ${goods}.`,
    reward: "Reward",
    lost: "Would be lost",
    noRoom: "The stores are full",
    itWaits: "The reward will wait. Spend something first, or enlarge the Warehouse or the Granary.",
    claimAnyway: "Claim anyway",
    later: "Later",
    go: "Go",
    allDone: "Every quest is done. The rest of the tale is yours.",
    pointer: "Point at what to tap",
    buildFirst: (type: BuildingType) => `First build the ${named(type)}.`,
    upgradeFirst: (type: BuildingType) => `First upgrade the ${named(type)}.`,
    trainFirst: "Too few soldiers at home. First train more.",
    waiting: {
      orders: (time: string) => `Under way: ${time} left.`,
      marches: (time: string) => `The army is out: ${time} left.`,
      riders: (time: string) => `The bogatyr is on the road: ${time} left.`,
      rest: (time: string) => `The bogatyr is resting: ${time} left.`,
      gatherers: (time: string) => `The army is gathering: ${time} left. You can recall it sooner.`,
    },
    goals: {
      build: ({ amount, building }) =>
        amount > 1
          ? `Build ${named(building)} no. ${number(amount)}`
          : `Build ${building === "barracks" || building === "wall" ? "the" : "a"} ${named(building)}`,
      level: ({ amount, building }) => `Raise the ${named(building)} to level ${amount}`,
      mine: ({ amount }) => (amount > 1 ? `Build ${counted(amount, "mine", "mines")}` : "Build a mine"),
      workers: ({ amount }) => `Put ${counted(amount, "person", "people")} to work`,
      people: ({ amount }) => `Grow to ${counted(amount, "person", "people")}`,
      train: ({ amount, troop }) => `Train ${(troop ? words().troopCount[troop] : words().soldiers)(amount)}`,
      garrison: ({ amount }) => `Garrison ${words().soldiers(amount)}`,
      camps: ({ amount }) => (amount > 1 ? `Beat ${number(amount)} bandit camps` : "Beat a bandit camp"),
      camp_level: ({ amount }) => `Beat a camp of level ${amount}`,
      send_gatherers: ({ amount }) => `Send out gatherers${enTimes(amount)}`,
      gather: ({ amount }) => `Gather ${number(amount)} goods on the map`,
      scout: ({ amount }) => `Scout a town${enTimes(amount)}`,
      raid: ({ amount }) => (amount > 1 ? `Win ${number(amount)} raids on towns` : "Win a raid on a town"),
      repel: ({ amount }) =>
        amount > 1 ? `Repel ${number(amount)} raids of the Horde` : "Repel a raid of the Horde",
      rescue: ({ amount }) => `Free captives from the Horde${enTimes(amount)}`,
      rally: ({ amount }) => `Fight in a rally with a Circle-mate${enTimes(amount)}`,
      outpost_glory: ({ amount }) => `Earn ${number(amount)} glory at outposts`,
      kiev_glory: ({ amount }) => `Earn ${number(amount)} glory at Kiev`,
      charter: ({ amount }) =>
        amount > 1 ? `Take ${number(amount)} charters` : "Take a charter at the veche",
      craft: ({ amount }) => (amount > 1 ? `Learn ${number(amount)} levels of crafts` : "Learn a craft"),
      feast: ({ amount }) => `Hold a feast${enTimes(amount)}`,
      bogatyr: () => "Choose your bogatyr",
      bogatyr_level: ({ amount }) => `Bring a bogatyr to level ${amount}`,
      journeys: ({ amount }) => (amount > 1 ? `Finish ${number(amount)} journeys` : "Finish a journey"),
      bylinas: ({ amount }) =>
        `Ride ${amount > 1 ? `${number(amount)} bylinas to their` : "a bylina to its"} end`,
      circle: () => "Join or found a Circle",
      exchange: ({ amount }) => `Sell ${number(amount)} goods to the merchant`,
      offer: ({ amount }) => `Make an offer at the Market${enTimes(amount)}`,
    } satisfies Record<Goal, Title> as Record<Goal, Title>,
    lessons: {
      mine: "Troops cost metal and gold. At least one of them lies under your town.",
      workers: "Idle people eat, but only workers bring anything in.",
      people: "People are born while there is food and room in the Houses.",
      train: "Each soldier is a townsman who no longer works.",
      garrison: "The garrison never marches: it stays to guard the town.",
      camps: "Bandits hoard loot. The forecast shows your chances.",
      camp_level: "Stronger camps hold more. Bring the troops that beat theirs.",
      send_gatherers: "Free soldiers can fetch goods from the map.",
      gather: "The more soldiers go, the more they carry home.",
      scout: "Scouts count a town's defenders before you risk an army.",
      raid: "The winner carries off a share of the town's stores.",
      repel:
        "A raid shows a day ahead, with your exact odds. A fifth of your people behind a good wall should hold.",
      rescue: "A lost raid leaves a camp beside the town. Beat yours or a mate's before it moves on.",
      rally: "Set a time for an attack, and your mates can join it. Or join one of theirs.",
      outpost_glory: "An outpost earns glory for the soldiers who hold it. Take one with your Circle.",
      kiev_glory: "Strike Kalin's regiments, or send goods to the city.",
      charter: "The veche meets in the Town Hall. Each charter has a gain and a price.",
      craft: "Crafts turn metal and gold into lasting gains.",
      feast: "A feast in the Town Hall brings settlers and glory.",
      bogatyr: "Three wait by the stone. Each has a gift of their own.",
      bogatyr_level: "Journeys and victories bring experience, and each level a point to spend.",
      journeys: "A journey risks no townsman. You see each chance before you choose.",
      bylinas: "A bylina is several journeys about one bogatyr, who then comes to your town.",
      circle: "A Circle's members talk, share goods and defend each other.",
      exchange: "The merchant turns what you have to spare into what you lack, in one sale.",
      offer: "Towns give a better price than the merchant. Neighbours take only fair offers.",
    } satisfies Record<Exclude<Goal, "build" | "level">, string>,
  },
  ru: {
    title: "Задания",
    all: "Все задания",
    claim: "Забрать",
    claimReward: "Заберите награду",
    claimed: "Награда получена",
    received: (goods) => `Получено: ${goods}.`,
    reward: "Награда",
    lost: "Пропадёт",
    noRoom: "Не хватит места",
    itWaits: "Награда подождёт. Сначала потратьте что-нибудь или расширьте Склад либо Амбар.",
    claimAnyway: "Всё же забрать",
    later: "Позже",
    go: "Перейти",
    allDone: "Все задания выполнены. Дальше былину слагаете вы.",
    pointer: "Показывать, куда нажать",
    buildFirst: (type) => `Сначала постройте ${RU_ACCUSATIVE[type]}.`,
    upgradeFirst: (type) => `Сначала улучшите ${RU_ACCUSATIVE[type]}.`,
    trainFirst: "Дома мало воинов. Сначала обучите ещё.",
    waiting: {
      orders: (time) => `Работа идёт: ещё ${time}.`,
      marches: (time) => `Войско в походе: ещё ${time}.`,
      riders: (time) => `Богатырь в пути: ещё ${time}.`,
      rest: (time) => `Богатырь отдыхает: ещё ${time}.`,
      gatherers: (time) => `Войско на сборе: ещё ${time}. Его можно вернуть раньше.`,
    },
    goals: {
      build: ({ amount, building }) =>
        amount > 1
          ? `Постройте ещё ${RU_ACCUSATIVE[building]}, чтобы их стало ${number(amount)}`
          : `Постройте ${RU_ACCUSATIVE[building]}`,
      level: ({ amount, building }) => `Улучшите ${RU_ACCUSATIVE[building]} до ${amount}\u2011го уровня`,
      mine: ({ amount }) =>
        amount > 1 ? `Постройте рудники или прииски, всего ${number(amount)}` : "Постройте рудник или прииск",
      workers: ({ amount }) => `Дайте работу ${counted(amount, "жителю", "жителям", "жителям")}`,
      people: ({ amount }) => `Доведите население до ${counted(amount, "человека", "человек", "человек")}`,
      train: ({ amount, troop }) =>
        `${troop === "siege" ? "Постройте" : "Обучите"} ${RU_RECRUITS[troop ?? "any"](amount)}`,
      garrison: ({ amount }) => `Поставьте в гарнизон ${RU_RECRUITS.any(amount)}`,
      camps: ({ amount }) =>
        `Разбейте ${amount > 1 ? counted(amount, "лагерь", "лагеря", "лагерей") : "лагерь"} разбойников`,
      camp_level: ({ amount }) => `Разбейте лагерь ${amount}\u2011го уровня`,
      send_gatherers: ({ amount }) => `Отправьте сборщиков${ruTimes(amount)}`,
      gather: ({ amount }) => `Соберите на карте ${counted(amount, "меру", "меры", "мер")} припасов`,
      scout: ({ amount }) => `Разведайте город${ruTimes(amount)}`,
      raid: ({ amount }) => `Победите в набеге на город${ruTimes(amount)}`,
      repel: ({ amount }) => `Отбейте набег Орды${ruTimes(amount)}`,
      rescue: ({ amount }) => `Отбейте у Орды пленных${ruTimes(amount)}`,
      rally: ({ amount }) => `Сразитесь в общем сборе с соратником${ruTimes(amount)}`,
      outpost_glory: ({ amount }) => `Добудьте ${number(amount)} славы на заставах`,
      kiev_glory: ({ amount }) => `Добудьте ${number(amount)} славы под Киевом`,
      charter: ({ amount }) =>
        `Примите на вече ${amount > 1 ? counted(amount, "уклад", "уклада", "укладов") : "уклад"}`,
      craft: ({ amount }) =>
        amount > 1 ? `Освойте ${counted(amount, "уровень", "уровня", "уровней")} ремёсел` : "Освойте ремесло",
      feast: ({ amount }) => `Устройте пир${ruTimes(amount)}`,
      bogatyr: () => "Выберите богатыря",
      bogatyr_level: ({ amount }) => `Доведите богатыря до ${amount}-го уровня`,
      journeys: ({ amount }) =>
        `Пройдите ${amount > 1 ? counted(amount, "странствие", "странствия", "странствий") : "странствие"}`,
      bylinas: ({ amount }) =>
        `Пройдите до конца ${amount > 1 ? counted(amount, "былину", "былины", "былин") : "былину"}`,
      circle: () => "Вступите в Круг или основайте свой",
      exchange: ({ amount }) => `Продайте купцу ${counted(amount, "меру", "меры", "мер")} припасов`,
      offer: ({ amount }) => `Выставьте товар на Торгу${ruTimes(amount)}`,
    },
    lessons: {
      mine: "Войску нужны металл и золото. Хотя бы что-то одно есть под городом.",
      workers: "Едят все, а припасы приносят только рабочие.",
      people: "Люди рождаются, пока есть еда и место в Домах.",
      train: "Каждый воин — это житель, который больше не работает.",
      garrison: "Гарнизон не ходит в походы: он стережёт город.",
      camps: "У разбойников есть добыча. Прогноз покажет ваши шансы.",
      camp_level: "Чем сильнее лагерь, тем он богаче. Подберите войска под врага.",
      send_gatherers: "Свободные воины могут привозить припасы с карты.",
      gather: "Чем больше воинов пойдёт, тем больше они унесут.",
      scout: "Разведка сосчитает защитников, прежде чем вы рискнёте войском.",
      raid: "Победитель уносит часть городских запасов.",
      repel:
        "Набег виден заранее, с точным раскладом сил. Пятая часть жителей за доброй стеной должна устоять.",
      rescue:
        "После проигранного набега у города встаёт стан. Разбейте его, у себя или у соратника, пока он не откочевал.",
      rally: "Назначьте час удара, и соратники смогут примкнуть. Или сами примкните к их сбору.",
      outpost_glory: "Застава приносит славу тем, чьи воины её держат. Возьмите её вместе с Кругом.",
      kiev_glory: "Бейте полки Калина или шлите городу припасы.",
      charter: "Вече собирается в Ратуше. У каждого уклада своя выгода и своя цена.",
      craft: "Ремёсла обращают металл и золото в пользу на весь сезон.",
      feast: "Пир в Ратуше приносит переселенцев и славу.",
      bogatyr: "У камня ждут трое. У каждого свой дар.",
      bogatyr_level: "Странствия и победы дают опыт, а каждый уровень — очко на развитие.",
      journeys: "В странствии жители не гибнут, а шанс виден до выбора.",
      bylinas: "Былина — это несколько странствий об одном богатыре. После неё он придёт в ваш город.",
      circle: "В Круге беседуют, делятся припасами и защищают друг друга.",
      exchange: "За одну продажу купец обменяет лишнее на то, чего недостаёт.",
      offer: "Города дают больше, чем купец. Соседи соглашаются только на честную мену.",
    },
  },
});
