import { translations } from "../i18n/language.ts";
export const text = translations({
  en: {
    price:
      "The whole price is paid at once. Cancel an order and it comes back, as far as the stores have room.",
    need: (price: string, have: string) => `${price}, you have ${have}`,
    goods: "Goods go to the town's stores. Whatever passes a store's limit is lost.",
    room: (amount: string, room: string) => `${amount}, room for ${room}`,
    cap: "Whatever comes in above this limit is lost.",
    stores:
      "What the town made without you, what armies and mates brought, and how much of both found no room. The stores now hold up to:",
    stock: (safe: string) => `What is in store now. A raider cannot touch the first ${safe} of the limit.`,
    crystals: "Crystals come from bandit camps and quests. Nobody can plunder them.",
    job: "Each worker adds to the output. The best building of the trade sets how much.",
    workers: "Workers",
    places: "Places",
    each: "Each yields",
    output: "Together",
    hunger: (share: string) => `In a famine all work but farming yields ${share} of the usual.`,
    dues: "The Town Hall collects this by itself, with no workers.",
    meals: "Everyone eats, at home or on a march.",
    eater: {
      civilian: "A civilian",
      recruit: "A recruit",
      soldier: "A soldier",
      wounded: "A wounded soldier",
    },
    everyone: "The whole town",
    rate: "What comes in, less what is eaten, in a real hour.",
    fullIn: "At the present rate. After that, whatever more comes in is lost.",
    emptyIn:
      "If nothing is done, a famine begins then. Nobody dies of it, but nobody is born, and work and troops are weaker.",
    total: "Civilians, recruits and soldiers together. All of them need housing and food.",
    group: {
      workers: "Civilians who have a job. Only they bring in goods.",
      idle: "Civilians with no job. They eat and make nothing, but can be put to work or recruited.",
      in_training: "Recruits stop working when the order is given, and become soldiers when it ends.",
      soldiers: "Every soldier was a townsman. Dismiss one and he can work again.",
    },
    housing: "People are born only while there is housing to spare. Soldiers take up housing too.",
    housingOf: { base: "A new town", hall: "Each Town Hall upgrade", house: "Each level of each House" },
    growth: (births: string) =>
      `A fed town with housing to spare gains ${births}. Newborns are idle until you give them work.`,
    recruitable:
      "Only idle civilians above the civilian reserve can be recruited. The reserve grows with the Town Hall.",
    reserve: "Civilian reserve",
    idle: "Idle civilians",
    level:
      "No building can be raised above the level of the Town Hall. After the arrow is what the next level gives.",
    gives: {
      places: "Jobs at all buildings of this kind. New places fill from the idle by themselves.",
      per_worker: "What one fed worker makes. Your best building of this kind sets it for them all.",
      reserve: "This many idle civilians can never be recruited.",
      cap: "Whatever comes in above this limit is lost.",
      march_slots: "How many armies can be away at once.",
      training_cut: "The share of training time that these Barracks save.",
      wall_bonus: "Added to the power of everyone who defends the town. Siege engines can cancel it.",
    },
    order: (saved: string, price: string) =>
      `Orders of one kind run one after another. The running one can be hurried: ${saved} for ${price}.`,
    paid: "Paid",
  },
  ru: {
    price:
      "Цену платят сразу и целиком. Если отменить работу, затраты вернутся — сколько поместится в хранилища.",
    need: (price, have) => `${price}, есть ${have}`,
    goods: "Припасы попадают в городские хранилища. Всё, что не поместится, пропадёт.",
    room: (amount, room) => `${amount}, места на ${room}`,
    cap: "Всё, что поступает сверх этого предела, пропадает.",
    stores:
      "Сколько город добыл без вас, сколько привезли войска и соратники и сколько из этого не поместилось. Сейчас хранилища вмещают:",
    stock: (safe) =>
      `Столько сейчас в хранилище. Неприкосновенный запас — ${safe} от его вместимости: это врагу не достанется.`,
    crystals: "Кристаллы достаются за лагеря разбойников и задания. Отнять их у вас нельзя.",
    job: "Чем больше рабочих, тем больше добыча. Выработку одного задаёт лучшее из зданий этого промысла.",
    workers: "Рабочих",
    places: "Мест",
    each: "Один даёт",
    output: "Все вместе",
    hunger: (share) => `В голод все, кроме пахарей, дают лишь ${share} обычного.`,
    dues: "Столько Ратуша собирает сама, без рабочих.",
    meals: "Едят все — и дома, и в походе.",
    eater: { civilian: "Житель", recruit: "Новобранец", soldier: "Воин", wounded: "Раненый" },
    everyone: "Весь город",
    rate: "Приход за вычетом расхода — за час реального времени.",
    fullIn: "Если приход не изменится. Потом всё лишнее будет пропадать.",
    emptyIn:
      "Если ничего не делать, начнётся голод. От него не умирают, но никто не рождается, а рабочие и воины слабеют.",
    total: "Жители, новобранцы и воины вместе. Всем нужны жильё и еда.",
    group: {
      workers: "Жители, занятые делом. Припасы добывают только они.",
      idle: "Жители без работы. Они едят и ничего не добывают, зато им можно дать работу или оружие.",
      in_training: "Новобранцы оставляют работу сразу, а воинами становятся, когда закончат обучение.",
      soldiers: "Каждый воин — бывший житель. Распустите его, и он снова сможет работать.",
    },
    housing: "Люди рождаются, только пока есть свободное жильё. Воины тоже его занимают.",
    housingOf: { base: "В новом городе", hall: "За улучшение Ратуши", house: "За каждый уровень Дома" },
    growth: (births) =>
      `Пока город сыт и в нём есть жильё, прирост — ${births}. Новые жители свободны, пока вы не дадите им работу.`,
    recruitable:
      "Нанимать можно только свободных жителей сверх гражданского резерва. Резерв растёт вместе с Ратушей.",
    reserve: "Гражданский резерв",
    idle: "Свободные жители",
    level: "Ни одно здание не поднять выше уровня Ратуши. После стрелки — то, что даст следующий уровень.",
    gives: {
      places: "Места во всех таких зданиях. На новые места свободные жители выходят сами.",
      per_worker:
        "Столько добывает один сытый рабочий. Выработку для всех задаёт лучшее из таких зданий в городе.",
      reserve: "Столько свободных жителей нельзя взять в войско.",
      cap: "Всё, что поступает сверх этого предела, пропадает.",
      march_slots: "Столько войск может быть в походах одновременно.",
      training_cut: "На столько эти Казармы сокращают время обучения.",
      wall_bonus: "Прибавка к мощи всех защитников города. Осадные орудия могут свести её на нет.",
    },
    order: (saved, price) =>
      `Работы одного рода идут по очереди. Начатую можно ускорить: на ${saved} за ${price}.`,
    paid: "Уплачено",
  },
});
