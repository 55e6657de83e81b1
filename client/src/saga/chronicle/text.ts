/** Russian entries are in the chronicler's present tense, which has no gender. */
import type { ViewReply } from "../../base/api/types.ts";
import { counted, number } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";

type Chronicle = ViewReply<"chronicle">;
export type Entry = Chronicle["entries"][number];
export type Place = Chronicle["places"][number];

/** The names in an entry, ready to be shown. */
export interface Terms {
  readonly who: string;
  readonly other: string;
  readonly circle: string;
  readonly subject: string;
  readonly where: string;
  readonly amount: number;
}

type Deeds = Record<Entry["deed"], (terms: Terms) => string>;
type Titles = Record<Place["title"], readonly [name: string, reason: string]>;

export const text = translations({
  en: {
    title: "Chronicle",
    day: (day: number) => `Day ${number(day)}`,
    before: "Before the seasons",
    blank: "The page is still blank. The first great deed will be written here.",
    nameless: "one whose name is lost",
    namelessRow: "A name that is lost",
    goneCircle: "that is no more",
    goneCircleRow: "A Circle that is no more",
    winner: (name: string) => `Before all others the singers name ${name}.`,
    yours: "Your title",
    place: (rank: number, players: number, glory: number) =>
      `Place ${number(rank)} of ${number(players)}, with ${number(glory)} glory.`,
    roll: "The roll of honour",
    circles: "The best Circles",
    annals: "The annals",
    seasons: "Other pages",
    glory: "Glory",
    whyGlory: "Glory as it stood when the season ended. Later deeds do not change this page.",
    deeds: {
      peace: () =>
        "Here begins the tale of the towns of Rus, and of how they were raised while the steppe lay quiet.",
      raids: () => "Dust rose over the steppe, and Tsar Kalin loosed his Horde upon the towns.",
      siege: () =>
        "With the first snow Kalin came before Kiev, and his tents stood as far as the eye could see.",
      saved: () => "Kiev stood. Kalin fled into the steppe, and the bells rang for three days.",
      fallen: () =>
        "Kiev fell, for the host before it was not broken in time. Let those who come after do better.",
      town_hall: ({ who, amount }) => `Before any other, ${who} raised a Town Hall of level ${amount}.`,
      camp: ({ who, amount }) => `None had beaten bandits of level ${amount} until ${who} burned their camp.`,
      circle: ({ who, circle }) => `Oaths were sworn, and ${who} founded the Circle ${circle}.`,
      great_battle: ({ who, other, amount }) =>
        `There was great strife when ${who} marched on ${other}, and ${counted(amount, "soldier", "soldiers")} fell.`,
      raid_repelled: ({ who, amount }) =>
        `Against ${counted(amount, "raider", "raiders")}, more than any had withstood, ${who} held the town.`,
      rescue: ({ who, other, amount }) =>
        `Riding to the aid of ${other}, ${who} broke a camp of the Horde and freed ${counted(amount, "captive", "captives")}.`,
      bylina: ({ who, subject }) => `Singers have a new bylina, of ${subject}, who serves ${who}.`,
      outpost_taken: ({ who, circle, where }) =>
        `Led by ${who}, the Circle ${circle} took the outpost at ${where}.`,
      outpost_lost: ({ circle, where }) =>
        `Fire took the outpost at ${where}: the Circle ${circle} lost it to the Horde.`,
      regiment: ({ who, amount }) =>
        `Under the walls of Kiev ${who} broke a regiment, and Kalin had ${number(amount)} left.`,
      host_broken: ({ who }) => `Last of all ${who} struck, and Kalin's host was no more.`,
    } satisfies Deeds as Deeds,
    titles: {
      champion: ["First Sword of Rus", "For the most glory in a season that saved Kiev."],
      pillar: ["Pillar of Kiev", "For deeds at Kiev."],
      shield: ["Shield of Rus", "For raids repelled."],
      warden: ["Warden of the Fords", "For outposts held."],
      liberator: ["Breaker of Chains", "For captives freed."],
      wanderer: ["Pride of the Roads", "For the bogatyrs' journeys."],
      feast_giver: ["Soul of the Feast", "For feasts given."],
      voivode: ["Voivode", "For a place in the first tenth."],
      druzhinnik: ["Of the Druzhina", "For a place in the first half."],
      townsman: ["Of the Townsfolk", "For keeping a town through the season."],
    } satisfies Titles as Titles,
  },
  ru: {
    title: "Летопись",
    day: (day) => `День ${number(day)}‑й`,
    before: "До сезонов",
    blank: "Страница пока чиста. Первое великое дело будет записано здесь.",
    nameless: "некто безымянный",
    namelessRow: "Имя утрачено",
    goneCircle: "без имени",
    goneCircleRow: "Круг, которого больше нет",
    winner: (name) => `Прежде всех имён сказители поют одно: ${name}.`,
    yours: "Ваш титул",
    place: (rank, players, glory) =>
      `${number(rank)}‑е место из ${number(players)}, слава — ${number(glory)}.`,
    roll: "Славные имена",
    circles: "Лучшие Круги",
    annals: "Повесть дней",
    seasons: "Другие страницы",
    glory: "Слава",
    whyGlory: "Слава на час окончания сезона. Позднейшие дела эту страницу не меняют.",
    deeds: {
      peace: () => "Начинается повесть о городах русских и о том, как ставили их, пока в степи было тихо.",
      raids: () => "Встаёт пыль над степью: Калин-царь пускает Орду на города.",
      siege: () => "По первому снегу приходит Калин под Киев, и шатрам его не видно края.",
      saved: () => "Устоял Киев. Бежит Калин в степь, и три дня не молкнут колокола.",
      fallen: () => "Пал Киев, ибо не разбили войско к сроку. Пусть те, кто придёт следом, будут дружнее.",
      town_hall: ({ who, amount }) => `Прежде всех ${who} возводит Ратушу ${amount}‑го уровня.`,
      camp: ({ who, amount }) =>
        `Никто не одолевал разбойников ${amount}‑го уровня, а ${who} сжигает их лагерь.`,
      circle: ({ who, circle }) => `Даны клятвы, и ${who} собирает Круг ${circle}.`,
      great_battle: ({ who, other, amount }) =>
        `Великая усобица: ${who} идёт войной, ${other} принимает бой. Счёт павшим — ${number(amount)}.`,
      raid_repelled: ({ who, amount }) =>
        `Такой силы не отбивал ещё никто: у стен ${counted(amount, "ордынец", "ордынца", "ордынцев")}, но ${who} держит город.`,
      rescue: ({ who, other, amount }) =>
        `Зовёт на помощь ${other}, и ${who} громит ордынский стан. Из полона выходит ${counted(amount, "человек", "человека", "человек")}.`,
      bylina: ({ who, subject }) => `Сложена новая былина. Герой её — ${subject}, а дружину ведёт ${who}.`,
      outpost_taken: ({ who, circle, where }) =>
        `Заставу на ${where} берёт Круг ${circle}, а ведёт его ${who}.`,
      outpost_lost: ({ circle, where }) => `Горит застава на ${where}: Круг ${circle} уступает её Орде.`,
      regiment: ({ who, amount }) =>
        `Под стенами Киева ${who} разбивает полк, и остаётся их у Калина ${number(amount)}.`,
      host_broken: ({ who }) => `Последний удар наносит ${who}, и нет больше войска у Калина.`,
    },
    titles: {
      champion: ["Первый меч Руси", "За наибольшую славу в сезоне, когда Киев был спасён."],
      pillar: ["Опора Киева", "За дела под Киевом."],
      shield: ["Щит Руси", "За отбитые набеги."],
      warden: ["Страж бродов", "За удержанные заставы."],
      liberator: ["Надежда пленных", "За отбитый полон."],
      wanderer: ["Слава дорог", "За странствия богатырей."],
      feast_giver: ["Душа пира", "За пиры."],
      voivode: ["Воевода", "За место в первой десятой части."],
      druzhinnik: ["Из дружины", "За место в первой половине."],
      townsman: ["Из посада", "За город, простоявший сезон."],
    },
  },
});
