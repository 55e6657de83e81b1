import { counted, countedLiving, number } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";
import { fairEn, fairRu, type Page } from "./fair-text.ts";

export const CHAPTERS = [
  "town",
  "people",
  "troops",
  "battle",
  "map",
  "war",
  "fair_war",
  "neighbours",
  "circles",
] as const;
export type Chapter = (typeof CHAPTERS)[number];

const en: Record<Chapter, Page> = {
  ...fairEn,
  town: {
    title: "Your town",
    about: "Building, work and stores",
    lessons: (realm) => [
      [
        "build",
        "Build, then upgrade",
        `A new building stands at once, and moving it is free. Upgrades take time: you can order ${number(realm.queue)}, and they run in turn. The Town Hall's level limits all the others.`,
      ],
      [
        "crystals",
        "Hurry",
        `Pay ${counted(realm.hurryPrice, "crystal", "crystals")} to take ${realm.hurrySaves} off an order.`,
      ],
      [
        "workers",
        "Workers make the goods",
        `Each level of a trade's best building adds ${realm.yieldPerLevel} to what its workers make.`,
      ],
      [
        "cargo",
        "Stores fill up",
        "Whatever does not fit is lost. A Granary holds more food, and a Warehouse more of the rest.",
      ],
      [
        "hourglass",
        "It works without you",
        `After ${realm.sleepsAfter} without you, the town sleeps: nothing is made or eaten until you return.`,
      ],
    ],
  },
  people: {
    title: "People and food",
    about: "Births, meals and famine",
    lessons: (realm) => [
      [
        "people",
        "Births",
        realm.birthEvery && `While there is food and housing, somebody is born every ${realm.birthEvery}.`,
      ],
      [
        "house",
        "Housing",
        `Each level of a House has room for ${counted(realm.housingPerLevel, "person", "people")}. Soldiers need room too.`,
      ],
      [
        "food",
        "Everyone eats",
        `In an hour a civilian eats ${realm.civilianEats} food and a soldier ${realm.soldierEats}, while a farmer grows ${realm.farmerGrows}.`,
      ],
      [
        "famine",
        "Famine",
        `Nobody dies, but nobody is born. All work but farming yields ${realm.famineOutput}, and troops fight at ${realm.faminePower}. It ends the moment there is food.`,
      ],
    ],
  },
  troops: {
    title: "Troops",
    about: "Who beats whom",
    lessons: (realm) => [
      [
        "bogatyr",
        "Soldiers are people",
        `Each takes ${counted(realm.peoplePerSoldier, "civilian", "civilians")} from the town's work. Train them in the Barracks, and keep enough farmers to feed them.`,
      ],
      [
        "war",
        "Pick the right troops",
        `Against the type that they beat, troops gain up to ${realm.counterBonus} in power.`,
      ],
      [
        "shield",
        "The garrison",
        `It never marches. Everyone who is at home defends the town, and those who have stood in the garrison for ${realm.seasoning} do so ${realm.garrisonBonus} better.`,
      ],
    ],
  },
  battle: {
    title: "Battle",
    about: "What decides it",
    lessons: (realm) => [
      [
        "scales",
        "The greater power wins",
        "The closer the two sides, the more the winner loses. No battle falls outside the forecast in the attack window, unless the enemy has changed since.",
      ],
      [
        "wall",
        "Walls",
        `Each level adds ${realm.wallBonus} to the defenders. It takes ${counted(realm.enginesPerWall, "siege engine", "siege engines")} to cancel a level.`,
      ],
      [
        "hourglass",
        "A long road tires",
        `After more than ${realm.tiredAfter} on the road, an army fights at ${realm.tiredPower}.`,
      ],
      ["luck", "Luck", `It moves the attacker's power by up to ${realm.luck} either way.`],
    ],
  },
  map: {
    title: "The map",
    about: "Bandits and gathering",
    lessons: (realm) => [
      [
        "camp",
        "Bandit camps",
        `Beat one for loot and crystals. The bandits are back after ${realm.campReturns}.`,
      ],
      [
        "wood",
        "Gathering",
        `Soldiers work a forest, a field or a deposit for up to ${realm.gathersFor}, or until they can carry no more.`,
      ],
      [
        "banner",
        "On the march",
        "An army moves at the pace of its slowest troops, and can be recalled. Its load is yours only once it is home.",
      ],
    ],
  },
  war: {
    title: "War",
    about: "Raids, and what protects you",
    lessons: (realm) => [
      [
        "shield",
        "A safe start",
        realm.protection &&
          `Nobody can attack a new town for ${realm.protection}, unless it attacks or scouts a player. Even then it yields no plunder.`,
      ],
      ["scout", "Scout first", "Another player's troops are hidden until your scouts have seen them."],
      [
        "horn",
        "You are warned",
        `An attack takes at least ${realm.warning} to reach a player. Turn on notifications in Settings to hear of it in time.`,
      ],
      [
        "gold",
        "Plunder",
        `The winner takes up to ${realm.plunder} of the stocks, but never crystals. Goods up to ${realm.safeShare} of a store's size are safe.`,
      ],
      [
        "wounded",
        "The wounded",
        `Of the defenders who fall, ${realm.wounded} are only wounded, and are back in ${realm.healsIn}.`,
      ],
    ],
  },
  circles: {
    title: "Circles",
    about: "Allies and aid",
    lessons: (realm) => [
      [
        "circle",
        "Stand together",
        `A Circle is an alliance of up to ${counted(realm.circleSize, "player", "players")}, with a chat of its own. Join one, or found your own.`,
      ],
      [
        "cargo",
        "Aid",
        `Mates can send each other goods and defenders, once both towns are past protection and at Town Hall ${realm.aidLevel}.`,
      ],
      [
        "crown",
        "Ranks",
        "The leader appoints elders, who admit newcomers and expel members. One who has lately attacked a member gets in only with their leave.",
      ],
    ],
  },
};

const ru: Record<Chapter, Page> = {
  ...fairRu,
  town: {
    title: "Ваш город",
    about: "Стройка, работа и запасы",
    lessons: (realm) => [
      [
        "build",
        "Стройте и улучшайте",
        `Новое здание встаёт сразу, а передвинуть его можно даром. Улучшения требуют времени и идут одно за другим; в очереди ${counted(realm.queue, "место", "места", "мест")}. Выше Ратуши ни одно здание не поднять.`,
      ],
      [
        "crystals",
        "Ускорение",
        `За ${counted(realm.hurryPrice, "кристалл", "кристалла", "кристаллов")} работа закончится на ${realm.hurrySaves} раньше.`,
      ],
      [
        "workers",
        "Всё добывают рабочие",
        `Каждый уровень лучшего здания промысла прибавляет к их добыче ${realm.yieldPerLevel}.`,
      ],
      [
        "cargo",
        "Закрома не бездонны",
        "Что не поместилось, то пропало. Еду хранит Амбар, остальное — Склад.",
      ],
      [
        "hourglass",
        "Город живёт и без вас",
        `Но через ${realm.sleepsAfter} он уснёт: до вашего возвращения никто не работает и не ест.`,
      ],
    ],
  },
  people: {
    title: "Люди и еда",
    about: "Прирост, прокорм и голод",
    lessons: (realm) => [
      [
        "people",
        "Прирост",
        realm.birthEvery && `Пока хватает еды и жилья, раз в ${realm.birthEvery} рождается новый житель.`,
      ],
      [
        "house",
        "Жильё",
        `Каждый уровень Дома даёт кров ${counted(realm.housingPerLevel, "жителю", "жителям", "жителям")}. Воинам тоже нужно где-то жить.`,
      ],
      [
        "food",
        "Едят все",
        `За час житель съедает ${realm.civilianEats} еды, воин — ${realm.soldierEats}, а пахарь выращивает ${realm.farmerGrows}.`,
      ],
      [
        "famine",
        "Голод",
        `Никто не умирает, но никто и не рождается. Добыча всего, кроме еды, падает до ${realm.famineOutput}, а мощь войск — до ${realm.faminePower}. Появится еда — и голод сразу кончится.`,
      ],
    ],
  },
  troops: {
    title: "Войска",
    about: "Кто кого бьёт",
    lessons: (realm) => [
      [
        "bogatyr",
        "Воины — те же люди",
        `Каждый воин отрывает от работы ${countedLiving(realm.peoplePerSoldier, "жителя", "жителей")}. Обучайте дружину в Казармах и следите, чтобы хватало пахарей её прокормить.`,
      ],
      [
        "war",
        "Подбирайте войска под врага",
        `В бою с теми, кого они бьют, воины получают прибавку к мощи — до ${realm.counterBonus}.`,
      ],
      [
        "shield",
        "Гарнизон",
        `Он не ходит в походы. Город защищают все, кто остался дома, а кто простоял в гарнизоне ${realm.seasoning}, бьётся на ${realm.garrisonBonus} лучше.`,
      ],
    ],
  },
  battle: {
    title: "Битва",
    about: "Что решает исход",
    lessons: (realm) => [
      [
        "scales",
        "Побеждает сильнейший",
        "Чем меньше перевес, тем дороже победа. Исход не выйдет за рамки прогноза, если только у врага с тех пор ничего не изменилось.",
      ],
      [
        "wall",
        "Стена",
        `Каждый её уровень прибавляет защитникам ${realm.wallBonus}. Один уровень можно свести на нет, выставив ${counted(realm.enginesPerWall, "осадное орудие", "осадных орудия", "осадных орудий")}.`,
      ],
      [
        "hourglass",
        "Дальняя дорога утомляет",
        `Если войско шло дольше ${realm.tiredAfter}, его мощь падает до ${realm.tiredPower}.`,
      ],
      ["luck", "Удача", `Она меняет мощь нападающих в любую сторону, но не больше чем на ${realm.luck}.`],
    ],
  },
  map: {
    title: "Карта",
    about: "Разбойники и сбор припасов",
    lessons: (realm) => [
      [
        "camp",
        "Лагеря разбойников",
        `За победу достаются добыча и кристаллы. Через ${realm.campReturns} разбойники вернутся.`,
      ],
      [
        "wood",
        "Сбор припасов",
        `В лесу, в поле или на залежах воины трудятся, пока не наберут полную ношу, но не дольше ${realm.gathersFor}.`,
      ],
      [
        "banner",
        "В походе",
        "Войско равняется на самых медленных, и его можно вернуть с пути. Добыча станет вашей, только когда оно придёт домой.",
      ],
    ],
  },
  war: {
    title: "Война",
    about: "Набеги и защита от них",
    lessons: (realm) => [
      [
        "shield",
        "Защита новичка",
        realm.protection &&
          `Она длится ${realm.protection}. На новый город нельзя напасть, пока он сам не нападёт на игрока или не пошлёт к нему разведку. Но и тогда ограбить его нельзя.`,
      ],
      ["scout", "Сначала разведка", "Войска другого игрока скрыты, пока их не пересчитают ваши разведчики."],
      [
        "horn",
        "Врасплох не застанут",
        `Вражеское войско идёт к вам не меньше ${realm.warning}. Включите уведомления в настройках, чтобы узнать о нём вовремя.`,
      ],
      [
        "gold",
        "Грабёж",
        `Победитель уносит до ${realm.plunder} запасов, кроме кристаллов. Неприкосновенный запас — ${realm.safeShare} от вместимости хранилища.`,
      ],
      [
        "wounded",
        "Раненые",
        `Из павших защитников ${realm.wounded} лишь ранены и вернутся в строй через ${realm.healsIn}.`,
      ],
    ],
  },
  circles: {
    title: "Круги",
    about: "Союзники и подмога",
    lessons: (realm) => [
      [
        "circle",
        "Один в поле не воин",
        `Круг — это союз со своим чатом, в нём ${counted(realm.circleSize, "место", "места", "мест")}. Вступите в чужой или основайте свой.`,
      ],
      [
        "cargo",
        "Подмога",
        `Соратники шлют друг другу обозы и подкрепления. Для этого обоим городам нужна Ратуша ${realm.aidLevel}\u2011го уровня, а защита новичка должна закончиться.`,
      ],
      [
        "crown",
        "Старшинство",
        "Глава назначает старейшин, а те принимают новичков и изгоняют неугодных. Кто недавно нападал на Круг, войдёт в него только с их согласия.",
      ],
    ],
  },
};

export const text = translations({
  en: {
    chapters: en,
    source: "Every figure here comes from this realm's rules, and times are in real time.",
    next: (title: string) => `Next: ${title}`,
    contents: "Contents",
    output: "One worker",
    perHour: "Per hour",
    strength: "Strength",
    carries: "Carries",
    tile: "Per tile",
    beats: "Beats",
    needs: (level: number) => `Barracks ${level}`,
  },
  ru: {
    chapters: ru,
    source: "Все числа здесь взяты из правил этого мира, а сроки даны в реальном времени.",
    next: (title) => `Дальше: ${title}`,
    contents: "К оглавлению",
    output: "Один рабочий",
    perHour: "В час",
    strength: "Сила",
    carries: "Ноша",
    tile: "На клетку",
    beats: "Бьёт",
    needs: (level) => `Казармы ${level}\u2011го уровня`,
  },
});
