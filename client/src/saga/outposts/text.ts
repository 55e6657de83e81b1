import { translations } from "../../base/i18n/language.ts";

export const text = translations({
  en: {
    outpost: "Outpost",
    outposts: "Outposts",
    kind: { ford: "Outpost at a ford", pass: "Outpost in a pass", abatis: "Outpost in a forest" },
    near: "An outpost nearby",
    horde: "The Horde",
    nobody: "Nobody",
    yours: "Your Circle",
    heldBy: "Held by",
    defenders: "Defenders",
    glory: "Glory",
    whyGlory: "Every hour that a Circle holds it, this is shared by head among the soldiers stationed there.",
    gives: "It gives its Circle",
    whyGives:
      "Every town of the Circle has this while the outpost is held. A second outpost of the same kind adds nothing.",
    wallNeeds: "Goods to the next level",
    whyWallNeeds:
      "Send any goods but crystals. The wall falls back to its first level when the outpost is lost or given up.",
    hordeBack: (time: string) => `The Horde will have filled it again in ${time}.`,
    garrison: "Garrison",
    coming: (time: string) => `there in ${time}`,
    attacks: "Marching on it",
    inTime: (time: string) => `in ${time}`,
    holds: "Chance to hold against the Horde",
    whyHolds:
      "With the garrison and the wall as they are now. Reinforce it, or raise its wall, before the raid arrives.",
    recall: "Recall your army",
    needsCircle: "Only a Circle can hold an outpost.",
    threatened: "Outpost in danger",
    notice: {
      outpost_taken: "Your Circle has taken an outpost!",
      outpost_lost: "Your Circle no longer holds an outpost that it had.",
      outpost_threatened: "An army is marching on your Circle's outpost!",
    },
    briefing: {
      attack: "If they win, the survivors stay and hold the outpost for your Circle until you recall them.",
      reinforce:
        "The army holds the outpost until you recall it, and earns its share of the glory. You still feed it.",
      transport: "The goods raise the outpost's wall. What it does not need comes home again.",
    },
    guide: {
      about: "What Circles ally and fight for",
      take: "Take one",
      howToTake:
        "Outposts open with the Horde's raids. Beat the defenders, alone or in a rally, and your survivors stay. A Circle holds an outpost while any of its soldiers are there.",
      howItPays: (glory: string) => `It earns ${glory} glory, shared by the soldiers stationed.`,
      howItHelps:
        "Each kind gives every town of the Circle a bonus, and the Horde's raids on towns near it are weaker.",
      wall: "Its wall",
      howToWall: "Members raise it by sending goods. It is lost with the outpost.",
      defend: "Defend it",
      howToDefend: (rival: string, horde: string) =>
        `A rival Circle's attack is seen at least ${rival} ahead, and the Horde's ${horde}. Beating a Circle earns no glory by itself.`,
    },
  },
  ru: {
    outpost: "Застава",
    outposts: "Заставы",
    kind: { ford: "Застава у брода", pass: "Застава на перевале", abatis: "Застава на засеке" },
    near: "Застава поблизости",
    horde: "Орда",
    nobody: "Никто",
    yours: "Ваш Круг",
    heldBy: "Кто держит",
    defenders: "Защитники",
    glory: "Слава",
    whyGlory:
      "Пока Круг держит заставу, эта слава каждый час делится между стоящими там войсками по числу воинов.",
    gives: "Что она даёт Кругу",
    whyGives:
      "Это есть у каждого города Круга, пока застава в его руках. Вторая такая же застава ничего не добавляет.",
    wallNeeds: "Припасов до нового уровня",
    whyWallNeeds:
      "Годятся любые припасы, кроме кристаллов. Если заставу отобьют или оставят, стена станет прежней.",
    hordeBack: (time) => `Орда снова займёт её в полной силе через ${time}.`,
    garrison: "Гарнизон",
    coming: (time) => `будет через ${time}`,
    attacks: "На неё идут",
    inTime: (time) => `через ${time}`,
    holds: "Шанс устоять против Орды",
    whyHolds: "При нынешних гарнизоне и стене. Пока набег в пути, пришлите подкрепление или поднимите стену.",
    recall: "Отозвать своё войско",
    needsCircle: "Держать заставу может только Круг.",
    threatened: "Застава в опасности",
    notice: {
      outpost_taken: "Ваш Круг взял заставу!",
      outpost_lost: "Ваш Круг лишился заставы.",
      outpost_threatened: "На заставу вашего Круга идёт войско!",
    },
    briefing: {
      attack: "После победы уцелевшие останутся держать заставу для вашего Круга, пока вы их не отзовёте.",
      reinforce:
        "Войско стоит на заставе, пока вы его не отзовёте, и получает свою долю славы. Кормите его по-прежнему вы.",
      transport: "Припасы пойдут на стену заставы. Лишнее вернётся домой.",
    },
    guide: {
      about: "За что Круги дружат и воюют",
      take: "Как взять",
      howToTake:
        "Заставы открываются с набегами Орды. Разбейте защитников сами или общим сбором, и уцелевшие останутся там. Круг держит заставу, пока на ней стоит хоть один его воин.",
      howItPays: (glory) => `Застава приносит славу, ${glory}. Её делят стоящие там воины.`,
      howItHelps:
        "Застава каждого вида даёт свой бонус всем городам Круга, а набеги Орды на ближние города слабеют.",
      wall: "Стена",
      howToWall: "Её поднимают припасами из городов Круга. Вместе с заставой теряется и она.",
      defend: "Как отстоять",
      howToDefend: (rival, horde) =>
        `Нападение чужого Круга видно самое меньшее за ${rival}, набег Орды — за ${horde}. Сама победа над Кругом славы не приносит.`,
    },
  },
});
