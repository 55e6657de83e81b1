/** The words that the first load needs. Those of the panels come with them. */
import { translations } from "../../base/i18n/language.ts";

export const text = translations({
  en: {
    stone: "The Crossroads Stone",
    bogatyrs: "Bogatyrs",
    toStone: "To the stone",
    waits: "A choice waits",
    rides: (name: string) => `${name} rides`,
    reached: (name: string) => `${name} waits for your word on the road.`,
    rose: (name: string, level: number) => `${name} reaches level ${level}, and has a point to spend.`,
    offered: "A new journey is written on the stone.",
    guard: "Bogatyr on guard",
    lair: "Lair",
    guide: {
      about: "Heroes, their journeys and glory",
      keeping: [
        "Keeping",
        (second: number, third: number) =>
          `A town keeps one bogatyr, two from Town Hall ${second} and three from ${third}. Each has a gift. Another comes when their bylina is ridden to its end.`,
      ],
      fighting: [
        "In battle",
        (rest: string) =>
          `One who leads a march adds might to its attack and wit to its pace. At home, heart helps the defenders. A bogatyr never dies, but after a defeat rests ${rest} for each level.`,
      ],
      riding: [
        "Journeys",
        (most: number, wait: string) =>
          `The stone offers up to ${most}, and gains one every ${wait}. They risk no townsman, and a scene waits for your answer for ever.`,
      ],
      testing: [
        "Tests",
        (even: string, step: string) =>
          `A quality that equals the difficulty passes ${even} of the time. Each point above or below moves that by ${step}.`,
      ],
      glory: [
        "Glory",
        () =>
          "It comes from journeys, from your Town Hall, from camps and from fighting the Horde. Attacking a person's town earns none.",
      ],
    } as Guide,
  },
  ru: {
    stone: "Камень на распутье",
    bogatyrs: "Богатыри",
    toStone: "К камню",
    waits: "Ждёт решения",
    rides: (name) => `${name} в пути`,
    reached: (name) => `${name} ждёт в пути вашего слова.`,
    rose: (name, level) => `${name} достигает ${level}-го уровня: можно развить одно из качеств.`,
    offered: "На камне появилась новая надпись.",
    guard: "Богатырь на страже",
    lair: "Логово",
    guide: {
      about: "Герои, их странствия и слава",
      keeping: [
        "Сколько их",
        (second, third) =>
          `В городе живёт один богатырь, с ${second}-го уровня Ратуши — двое, с ${third}-го — трое. У каждого свой дар. Новый приходит, когда его былина пройдена до конца.`,
      ],
      fighting: [
        "В бою",
        (rest) =>
          `В походе сила богатыря помогает в нападении, а смекалка — в дороге. Дома его сердце укрепляет защитников. Богатырь не гибнет, но после поражения отдыхает: ${rest} за каждый уровень.`,
      ],
      riding: [
        "Странствия",
        (most, wait) =>
          `Дорог на камне не больше ${most}, новая появляется раз в ${wait}. Жители в них не гибнут, а встреча в пути ждёт вашего решения сколько угодно.`,
      ],
      testing: [
        "Испытания",
        (even, step) =>
          `Если качество равно трудности, шанс на удачу — ${even}. Каждое очко выше или ниже меняет его на ${step}.`,
      ],
      glory: [
        "Слава",
        () =>
          "Её приносят странствия, Ратуша, лагеря разбойников и бои с Ордой. За нападение на город игрока славы не дают.",
      ],
    },
  },
});

type Lesson<Figures extends unknown[]> = readonly [name: string, words: (...figures: Figures) => string];

interface Guide {
  readonly about: string;
  readonly keeping: Lesson<[number, number]>;
  readonly fighting: Lesson<[string]>;
  readonly riding: Lesson<[number, string]>;
  readonly testing: Lesson<[string, string]>;
  readonly glory: Lesson<[]>;
}
