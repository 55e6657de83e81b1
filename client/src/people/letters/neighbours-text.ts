/** What neighbours write, each in character. The server keeps only the keys. */
import type { Letter } from "../../base/api/types.ts";
import { translations } from "../../base/i18n/language.ts";
import { isolated, rulerName } from "../../base/i18n/names.ts";

type Voices = Record<NonNullable<Letter["character"]>, string>;

interface Letters extends Record<Exclude<NonNullable<Letter["key"]>, "help">, Voices> {
  readonly help: (raider: string) => Voices;
  /** In place of a raider who has left the realm. */
  readonly stranger: string;
  readonly noReply: string;
}

export const neighboursText = translations<Letters>({
  en: {
    threat: {
      builder:
        "I raised this town log by log, and you came to it with an axe. I keep careful accounts, neighbour, and you are in them now.",
      raider: "So you like riding to other people's gates? So do I. Sleep lightly.",
      guardian: "You have drawn a sword at my gate. The watch is doubled, and my eye is on your road.",
      careless: "In the middle of a feast! Have you no shame? Just wait until I find my boots.",
    },
    answer: {
      builder: "Your debt has fallen due. My men are on their way to collect it.",
      raider: "Hear the hooves? That is me, returning your visit.",
      guardian: "I gave you fair warning. My host is on the road: meet it as you can.",
      careless: "Found my boots! Lay the table, we are all coming over.",
    },
    answer_for_mate: {
      builder: "What you take from my Circle, you take from me. We are coming to settle up.",
      raider: "You picked on one of ours. Good: I was wanting a reason to saddle up.",
      guardian: "I am sworn to stand by my Circle, and you have struck at it. Look to your walls.",
      careless: "Nobody lays a hand on my drinking companions! We march at once.",
    },
    help: (raider) => ({
      builder: `${raider} has attacked my town. I am better with an axe than a sword: will you answer for me?`,
      raider: `${raider} has dared to come at me. Saddle up, friend, while the trail is warm!`,
      guardian: `${raider} has attacked my walls. I call on the Circle to answer, as we are sworn to.`,
      careless: `Help! ${raider} fell on us out of nowhere, and the sentries were at dinner. Do something!`,
    }),
    thanks: {
      builder: "Your people have come, and I thank you. A kindness is the one debt I enjoy repaying.",
      raider: "I would have managed alone. But thank you. I shall not forget it.",
      guardian: "Your help has reached us. I bow to you: my shield is yours when you need it.",
      careless: "You are a treasure! Tonight the whole town drinks your health.",
    },
    welcome: {
      builder: "Welcome to the Circle. Build in peace: a house stands best among good neighbours.",
      raider: "So you ride with us now. Keep your blade sharp, and we shall get along.",
      guardian: "Welcome. We have one law here: when the horn sounds for one, it sounds for all.",
      careless: "A new face! Move up, everyone, and bring another cup.",
    },
    greeting: {
      builder:
        "Your gate stood open, so I have joined your Circle. I am a quiet neighbour, and I keep my word.",
      raider: "They say your Circle could use a fast horse. Here I am.",
      guardian: "I have joined your Circle. From today your enemies must reckon with me too.",
      careless: "I heard there was good company here, so I let myself in. When do we eat?",
    },
    coming: {
      builder: "I hear an enemy is marching on you. My men have put down their axes and are on their way.",
      raider: "A fight, and you did not invite me? My men are on the road. Leave some for us!",
      guardian: "We have seen your beacon. Hold the gate: my host is marching to you.",
      careless: "Who is bothering you? Hold on, we are running over, whoever is on their feet!",
    },
    bread: {
      builder: "I hear your granary is bare. I am sending grain; and do put more hands to the plough.",
      raider: "A hungry friend is no use in a fight. Food is on its way. Never mind where I got it.",
      guardian: "No one in our Circle starves alone. The carts have left. See to your fields.",
      careless: "Nothing to eat? Dreadful! I am sending what was left over from the feast.",
    },
    stranger: "A stranger",
    noReply: "This neighbour is run by the computer, and reads no letters.",
  },
  ru: {
    threat: {
      builder:
        "Этот город строился по брёвнышку, а ты на него с топором. У меня всякий долг записан, и твой теперь тоже.",
      raider: "Любишь наведываться к чужим воротам? Вот и я люблю. Спи вполглаза.",
      guardian: "Твои воины обнажили мечи у моих ворот. Стража удвоена, и с твоей дороги я глаз не спущу.",
      careless: "Прямо посреди пира! Ни стыда ни совести. Ну погоди, дай только сапоги найду.",
    },
    answer: {
      builder: "Долг платежом красен. Мои люди уже идут за ним.",
      raider: "Слышишь топот? Это я к тебе с ответным поклоном.",
      guardian: "Моё слово твёрдо. Дружина выступила — встречай, как сумеешь.",
      careless: "Нашлись сапоги! Накрывай на стол, идём к тебе всем миром.",
    },
    answer_for_mate: {
      builder: "Что взято у моего Круга, то взято у меня. Идём за расчётом.",
      raider: "Наших трогать? Вот и славно: кони как раз застоялись.",
      guardian: "Кто поднял меч на мой Круг, тот поднял его на меня. Береги свои стены.",
      careless: "Моих сотрапезников никто не обидит! Выступаем сей же час.",
    },
    help: (raider) => ({
      builder: `Беда: на мой город напали. Обидчик — ${raider}. Мне топор привычнее меча; не ответишь ли за меня?`,
      raider: `На меня посмели напасть! Имя врагу — ${raider}. Седлай коня, пока след не остыл!`,
      guardian: `К моим стенам приходило войско. Враг — ${raider}. Зову Круг ответить, как уговорено.`,
      careless: `Караул! Налетели, пока стража обедала! Говорят, это ${raider}. Сделай же что-нибудь!`,
    }),
    thanks: {
      builder: "Твои люди пришли, спасибо. Добро — единственный долг, который приятно отдавать.",
      raider: "Мы бы и сами управились. Но спасибо. Не забуду.",
      guardian: "Подмога дошла. Низкий тебе поклон: будет нужда — мой щит твой.",
      careless: "Золотой ты человек! Нынче весь город пьёт за твоё здоровье.",
    },
    welcome: {
      builder: "Добро пожаловать в Круг. Стройся спокойно: дом крепок добрыми соседями.",
      raider: "Стало быть, ты теперь с нами. Держи саблю острой — и поладим.",
      guardian: "Здравствуй. Закон у нас один: рог трубит для одного — встают все.",
      careless: "Новое лицо! А ну потеснитесь да несите ещё чарку.",
    },
    greeting: {
      builder: "Ворота у твоего Круга открыты, вот и я к вам. Живу тихо, слово держу.",
      raider: "Говорят, твоему Кругу не хватает быстрых коней. Принимай!",
      guardian: "Встаю под знамя твоего Круга. Отныне твоим врагам придётся иметь дело и со мной.",
      careless: "Слышно, у вас тут весело, вот и я к вам без стука. Когда обед?",
    },
    coming: {
      builder: "Слышно, на тебя идёт враг. Мои люди отложили топоры и уже в пути.",
      raider: "Драка — и без меня? Мои молодцы уже в дороге. Оставь и нам немного!",
      guardian: "Видим твой сигнальный огонь. Держи ворота: дружина идёт к тебе.",
      careless: "Кто там тебя обижает? Держись, бежим все, кто стоит на ногах!",
    },
    bread: {
      builder: "Слышно, в амбаре у тебя пусто. Шлю зерна, а ты поставь-ка побольше людей на пашню.",
      raider: "С голодного друга в бою толку мало. Хлеб уже в пути, а откуда он — не спрашивай.",
      guardian: "В нашем Круге в одиночку не голодают. Обоз вышел. Позаботься о полях.",
      careless: "Есть нечего? Страсти какие! Шлю всё, что осталось от пира.",
    },
    stranger: "какой-то чужак",
    noReply: "Этим соседом управляет компьютер, и писем он не читает.",
  },
});

/** A person's own words, or a neighbour's in the present language. */
export function wordsOf({ text, key, character, about_name, about_bot }: Letter): string {
  if (!key || !character) return text;
  const letters = neighboursText();
  const raider = about_name === undefined ? letters.stranger : isolated(rulerName(about_name, about_bot));
  return (key === "help" ? letters.help(raider) : letters[key])[character];
}
