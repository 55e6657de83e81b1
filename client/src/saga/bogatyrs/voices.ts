/** Who each bogatyr is, what their gift is called, and what they say. */
import type { Bogatyr, BogatyrId } from "../../base/api/types.ts";
import { translations } from "../../base/i18n/language.ts";

interface Voice {
  readonly who: string;
  readonly gift: string;
  /** Before they are called, and in each place after it. */
  readonly says: Record<"stranger" | Bogatyr["place"], string>;
}

export const voices = translations<Record<BogatyrId, Voice>>({
  en: {
    ilya: {
      who: "A peasant's son, and the eldest of them all. Men on foot stand firm beside him.",
      gift: "The Shield Wall",
      says: {
        stranger: "Thirty years I sat on the stove. I have had all the rest I need.",
        home: "Sleep, all of you. I shall sit by the gate a while.",
        march: "Keep close, lads. We go by the straight road.",
        journey: "There is a longer way round, they tell me. There always is.",
        resting: "It is nothing. Only let me lie on the bare earth a little.",
      },
    },
    dobrynya: {
      who: "Courteous, lettered and stubborn. He brings people home, and the wounded mend in his care.",
      gift: "Nobody Left Behind",
      says: {
        stranger: "A good word opens more gates than a ram. I carry both.",
        home: "I have counted everyone twice. They are all here.",
        march: "We go out together, and I mean us to come back so.",
        journey: "Mother told me not to ride this way. Do not tell her.",
        resting: "Hand me the gusli. The fingers, at least, are whole.",
      },
    },
    alyosha: {
      who: "The youngest, and the quickest of tongue and heel. His raids are over before the dogs bark.",
      gift: "There and Back by Supper",
      says: {
        stranger: "Stronger men there are. Ask them where their purses went.",
        home: "I am on guard. With my eyes shut, to fool the enemy.",
        march: "Bring spare sacks. No, more than that.",
        journey: "I have a plan. I shall know what it is when I get there.",
        resting: "I fell on purpose. You should have seen how it puzzled them.",
      },
    },
    mikula: {
      who: "The ploughman whom a prince's whole company could not overtake. Moist Mother Earth loves him.",
      gift: "The Long Furrow",
      says: {
        stranger: "I shall grow rye, brew beer and call the neighbours. Have you a field?",
        home: "Good soil you have. It only wants talking to.",
        march: "Let us be quick about it. The hay will not wait.",
        journey: "I left the plough in the furrow. Nobody will lift it.",
        resting: "A field lies fallow, and is the better for it.",
      },
    },
    volga: {
      who: "A prince who runs as a wolf, flies as a falcon and swims as a pike. His men never come back empty-handed.",
      gift: "The Great Hunt",
      says: {
        stranger: "We have met. I was the falcon on your roof.",
        home: "The mice say that your granary has a hole in it.",
        march: "Spread the nets. I shall drive the forest into them.",
        journey: "Four legs would be quicker, but the horse would take offence.",
        resting: "Do not step on the ermine by the stove. That is me.",
      },
    },
    sadko: {
      who: "The gusli player who nearly bought all Novgorod. Merchants weep, and give him his price.",
      gift: "A Merchant's Luck",
      says: {
        stranger: "I have nothing but my gusli. That is how I began last time.",
        home: "That merchant asked for three. Now he owes us two.",
        march: "I shall play, and you keep step. The rest is haggling.",
        journey: "Any road you like, so long as it is dry.",
        resting: "I have been at the bottom before. One comes up.",
      },
    },
    vasilisa: {
      who: "She cut off her braids and outwitted a prince. Little happens that she has not heard of first.",
      gift: "Three Moves Ahead",
      says: {
        stranger: "You were about to ask whether I play chess. Sit down.",
        home: "I have read your builders' accounts. They will be quicker now.",
        march: "First we look, then we think. Often that is enough.",
        journey: "If anyone asks, I am the envoy Vasily.",
        resting: "One gives up a pawn. The game is not over.",
      },
    },
    nastasya: {
      who: "The rider of the open field, who once put a bogatyr in her pocket. Horsemen follow her anywhere.",
      gift: "The Open Field",
      says: {
        stranger: "I thought that a gnat had bitten me. Was that your champion?",
        home: "Your walls are very nice. When may I go outside them?",
        march: "Mount up! The last one there grooms the horses.",
        journey: "Wind, grass and no roof. At last.",
        resting: "The horse is tired. I am only keeping her company.",
      },
    },
  },
  ru: {
    ilya: {
      who: "Крестьянский сын, старший из богатырей. Рядом с ним пешая рать стоит как вкопанная.",
      gift: "Стена щитов",
      says: {
        stranger: "Тридцать лет я на печи сидел. Наотдыхался.",
        home: "Спите, люди добрые. Я у ворот посижу.",
        march: "Держитесь кучнее, ребятушки. Пойдём дорогой прямоезжей.",
        journey: "Говорят, есть путь в объезд. Он всегда есть.",
        resting: "Пустое. Дайте только на сырой земле полежать.",
      },
    },
    dobrynya: {
      who: "Учтив, учён и упрям. Он приводит людей домой, а раненые при нём быстрее встают на ноги.",
      gift: "Своих не бросать",
      says: {
        stranger: "Доброе слово отворяет больше ворот, чем таран. У меня при себе и то и другое.",
        home: "Всех пересчитал дважды. Все на месте.",
        march: "Вместе уходим — вместе и воротимся.",
        journey: "Не велела матушка ездить в эту сторону. Вы уж ей не сказывайте.",
        resting: "Подайте гусли. Пальцы-то целы.",
      },
    },
    alyosha: {
      who: "Младший из троих, скор на язык и на ногу. Из набега он возвращается раньше, чем залают собаки.",
      gift: "Обернуться к ужину",
      says: {
        stranger: "Есть и посильнее меня. Спросите-ка, где их кошельки.",
        home: "Я на страже. А глаза закрыл, чтобы врага обмануть.",
        march: "Мешков берите про запас. Нет, ещё больше.",
        journey: "Есть у меня задумка. Доеду — узнаю какая.",
        resting: "Это я нарочно упал. Видели бы вы, как они растерялись.",
      },
    },
    mikula: {
      who: "Пахарь, которого не догнала вся княжья дружина. Его любит мать сыра земля.",
      gift: "Долгая борозда",
      says: {
        stranger: "Ржи напашу, пива наварю, соседей созову. Поле-то у вас есть?",
        home: "Земля у вас добрая. С ней только поговорить надо.",
        march: "Давайте поживее. Сено ждать не станет.",
        journey: "Сошку я в борозде оставил. Всё одно никто не поднимет.",
        resting: "И поле под паром лежит — только лучше родит.",
      },
    },
    volga: {
      who: "Князь, что рыщет волком, летает соколом и ходит щукой. Его люди с пустыми руками не возвращаются.",
      gift: "Великая охота",
      says: {
        stranger: "А мы знакомы. Сокол у вас на крыше — это был я.",
        home: "Мыши говорят, в амбаре у вас дыра.",
        march: "Ставьте сети. Я весь лес в них загоню.",
        journey: "На четырёх лапах вышло бы скорее, да конь обидится.",
        resting: "На горностая у печи не наступите. Это я.",
      },
    },
    sadko: {
      who: "Гусляр, который едва не скупил весь Новгород. Купцы плачут, а цену его дают.",
      gift: "Купеческое счастье",
      says: {
        stranger: "Всего добра у меня — одни гусли. С того и в прошлый раз начинал.",
        home: "Просил купец три гривны. Теперь две нам должен.",
        march: "Я играю, вы шагаете. А там сторгуемся.",
        journey: "Любой дорогой поеду, лишь бы посуху.",
        resting: "Бывал я и на дне. Ничего, выплывают.",
      },
    },
    vasilisa: {
      who: "Срезала косы и перехитрила самого князя. Что бы ни случилось, она узнаёт об этом первой.",
      gift: "На три хода вперёд",
      says: {
        stranger: "Вы хотели спросить, играю ли я в шахматы. Садитесь.",
        home: "Я прочла счета ваших плотников. Теперь дело пойдёт быстрее.",
        march: "Сперва поглядим, потом подумаем. Часто этого и довольно.",
        journey: "Если спросят, я посол Василий.",
        resting: "Пешку отдали. Игра не кончена.",
      },
    },
    nastasya: {
      who: "Поляница, что однажды сунула богатыря в карман. Конница идёт за ней хоть на край света.",
      gift: "Чисто поле",
      says: {
        stranger: "Я думала, комарик укусил. А это ваш поединщик?",
        home: "Стены у вас славные. А за стены когда?",
        march: "По коням! Кто последний, тому коней чистить.",
        journey: "Ветер, ковыль и никакой крыши. Наконец-то.",
        resting: "Это лошадь устала. Я с ней за компанию.",
      },
    },
  },
});
