import type { Lesson } from "../../base/features/feature.ts";
import { counted } from "../../base/i18n/format.ts";
import type { Figures } from "./figures.ts";

export interface Page {
  readonly title: string;
  readonly about: string;
  readonly lessons: (realm: Figures) => readonly Lesson[];
}

type Pages = Record<"fair_war" | "neighbours", Page>;

export const fairEn: Pages = {
  fair_war: {
    title: "Fair war",
    about: "Answers, truces and vacations",
    lessons: (realm) => [
      [
        "war",
        "The right to answer",
        `Whoever is attacked may answer for ${realm.answer}, and so may their Circle, whatever truce or gap in levels. An answer gives no such right in return.`,
      ],
      [
        "town",
        "No bullying",
        `You cannot attack a player whose Town Hall is ${counted(realm.sizeGap, "level", "levels")} or more below yours, except in answer. Even then you can only take back what they took.`,
      ],
      [
        "truce",
        "Truce",
        realm.truce &&
          `After a real defeat a town is safe from new attacks for ${realm.truce}. The goods and people lost must be worth what it can make in ${realm.defeat}. One attacker gives a player one truce in ${counted(realm.truceAgainDays, "day", "days")}, and a newcomer gives none.`,
      ],
      [
        "cargo",
        "Plunder runs dry",
        `In ${realm.plunderSpan}, all plunderers together take from a town at most ${realm.plunderLimit} of what the first serious raid could have.`,
      ],
      [
        "crystals",
        "Armies are raised in peace",
        "Training cannot be hurried while another town's attack is on the road to you.",
      ],
      [
        "hourglass",
        "Vacation",
        realm.vacationDays > 0
          ? `Going away? In Settings you can put your town to sleep, safe from attack, for up to ${counted(realm.longestVacation, "day", "days")}. Give notice ${realm.vacationNotice} ahead.`
          : undefined,
      ],
      [
        "crown",
        "Those who are gone",
        `After ${counted(realm.goneDays, "day", "days")} away, not counting a vacation, a player leads no Circle and stands in no ranking. The town waits for their return.`,
      ],
    ],
  },
  neighbours: {
    title: "Neighbours",
    about: "Run by the computer, and long of memory",
    lessons: (realm) => [
      [
        "shield",
        "They keep a guard",
        "Part of a neighbour's army is always at home. The map shows its troops and wall; scouts see its stores.",
      ],
      [
        "horn",
        "They remember",
        `A raided neighbour raises its guard and calls on its Circle. For ${counted(realm.grudgeDays, "day", "days")} it watches for a chance to strike back, so leave soldiers at home.`,
      ],
      [
        "circle",
        "They make good mates",
        "Join their Circle, or keep yours open to them. They send soldiers when you are attacked, and food when you starve.",
      ],
    ],
  },
};

export const fairRu: Pages = {
  fair_war: {
    title: "Честная война",
    about: "Ответный удар, перемирие и отъезд",
    lessons: (realm) => [
      [
        "war",
        "Право на ответ",
        `Тот, на кого напали, и весь его Круг получают ${realm.answer} на ответ, невзирая на перемирие и разницу в уровнях. Сам ответ такого права не даёт.`,
      ],
      [
        "town",
        "Слабых не бьют",
        `На игрока, чья Ратуша ниже вашей на ${counted(realm.sizeGap, "уровень", "уровня", "уровней")} и больше, можно напасть только в ответ. Да и тогда вы вернёте лишь то, что он унёс.`,
      ],
      [
        "truce",
        "Перемирие",
        realm.truce &&
          `После настоящего разгрома город получает передышку на ${realm.truce}. Для этого потерянные люди и припасы должны стоить не меньше, чем он может добыть за ${realm.defeat}. Один и тот же враг даёт игроку перемирие раз в ${counted(realm.truceAgainDays, "день", "дня", "дней")}, а новичок не даёт вовсе.`,
      ],
      [
        "cargo",
        "Добыча иссякает",
        `За ${realm.plunderSpan} все грабители вместе унесут из города не больше, чем ${realm.plunderLimit} от того, что можно было взять в первом серьёзном набеге.`,
      ],
      [
        "crystals",
        "Войско растят в мирное время",
        "Пока на вас идёт войско другого города, обучение ускорить нельзя.",
      ],
      [
        "hourglass",
        "Отъезд",
        realm.vacationDays > 0
          ? `Уезжаете? В настройках можно усыпить город, самое большее на ${counted(realm.longestVacation, "день", "дня", "дней")}, и никто его не тронет. Сборы длятся ${realm.vacationNotice}.`
          : undefined,
      ],
      [
        "crown",
        "Кого нет, тот не в счёт",
        `Кто не заходил ${counted(realm.goneDays, "день", "дня", "дней")}, не считая отъезда, тот не возглавляет Круг и не стоит в рейтинге. Город дождётся хозяина.`,
      ],
    ],
  },
  neighbours: {
    title: "Соседи",
    about: "Ими правит компьютер, и память у них долгая",
    lessons: (realm) => [
      [
        "shield",
        "Держат стражу",
        "Часть соседской дружины всегда дома. Войско и стену видно на карте, а запасы покажет разведка.",
      ],
      [
        "horn",
        "Помнят обиды",
        `После набега сосед усиливает стражу и зовёт свой Круг. Ещё ${counted(realm.grudgeDays, "день", "дня", "дней")} он ждёт случая ударить в ответ, так что оставляйте воинов дома.`,
      ],
      [
        "circle",
        "Не бросают своих",
        "Вступите в их Круг или откройте для них свой. Они пришлют воинов, когда на вас нападут, и еды, когда настанет голод.",
      ],
    ],
  },
};
