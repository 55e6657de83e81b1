import { translations } from "../../base/i18n/language.ts";
export const text = translations({
  en: {
    place: {
      free: "At home and ready to march. They defend the town until they leave.",
      garrison: "They never march, so the town is never left empty.",
      marching: "On the road, gathering, or guarding a Circle-mate. They still eat from your stores.",
    },
    wounded: (share: string, time: string) =>
      `Of those who fall defending a town, ${share} are only wounded, and are back in ${time}.`,
    strength: (bonus: string) =>
      `What one soldier adds to an army's power. Against the type that they beat it is up to ${bonus} more.`,
    carries: "How much loot or cargo can be carried. Only those who survive carry anything home.",
    pace: "The time to cross one tile. An army moves at the pace of its slowest soldiers.",
    road: (limit: string, cut: string) =>
      `An army moves at the pace of its slowest soldiers. After more than ${limit} on the road it fights ${cut} weaker.`,
    work: (most: string) =>
      `The army gathers until it is laden or the place runs dry, for ${most} at most. Recall it sooner and it keeps what it has.`,
    haul: "What the army should bring. Whatever passes a store's limit is lost.",
    chance: (luck: string) =>
      `The greater power wins. Luck moves the attacker's by up to ${luck} either way; this is the share of outcomes in which the attacker wins.`,
    attack: "Attacker's power",
    defence: "Defender's power",
    losses:
      "The least and the most who can fall, whatever the luck. The greater a side's advantage, the fewer it loses.",
    force: "Soldiers by type. Each type fights better against the one that it beats.",
    left: (time: string) => `One army gathers here at a time. Once dry, the place is full again in ${time}.`,
    perSoldier: "One soldier gathers",
    wall: (bonus: string, engines: string) =>
      `Each level adds ${bonus} to the defenders' power. It takes ${engines} to cancel one level.`,
    hidden: "Another player's troops stay hidden until your scouts have counted them.",
    hall: "The Town Hall's level shows how far a town has grown. A player far below your level cannot be attacked.",
    exposed: (share: string, safe: string) =>
      `A victor takes up to ${share} of each stock above ${safe} of its limit, and never crystals.`,
    goods: "Goods by kind.",
    slots: "How many armies can be away at once. A higher Town Hall allows more.",
    home: "Free soldiers and the garrison who stay to defend the town while this army is away.",
    muster:
      "Who came to the battle, who fell and who lived. The closer the two powers, the more the winner loses.",
    reckoning: "Power is the soldiers' strength, multiplied by each of the rows beneath it.",
    upTo: (share: string) => `up to ${share}`,
    perLevel: (share: string) => `${share} a level`,
    effect: "Before and after this order. Recruits leave their jobs at once, and eat more than civilians.",
  },
  ru: {
    place: {
      free: "Они дома и готовы к походу. Пока не ушли, защищают город.",
      garrison: "Они не ходят в походы, так что город не останется без защиты.",
      marching: "Они в пути, на сборе или на страже у соратника. Кормит их по-прежнему ваш город.",
    },
    wounded: (share, time) =>
      `Из павших при обороне города ${share} только ранены и вернутся в строй через ${time}.`,
    strength: (bonus) =>
      `Столько один воин прибавляет к мощи войска. Против тех, кого он бьёт, мощь выше: прибавка — до ${bonus}.`,
    carries: "Столько добычи или груза можно унести. После боя добычу несут только уцелевшие.",
    pace: "Время пути через одну клетку. Войско равняется на самых медленных.",
    road: (limit, cut) =>
      `Войско равняется на самых медленных. Если путь дольше ${limit}, оно устанет и будет слабее на ${cut}.`,
    work: (most) =>
      `Сбор идёт, пока воины не наберут полную ношу или не иссякнет запас, но не дольше ${most}. Если отозвать войско раньше, собранное не пропадёт.`,
    haul: "Столько войско должно принести. Всё, что не поместится в хранилища, пропадёт.",
    chance: (luck) =>
      `Побеждает тот, чья мощь больше. Удача меняет мощь нападающего не больше чем на ${luck}; шанс — это доля исходов, в которых он побеждает.`,
    attack: "Мощь атаки",
    defence: "Мощь обороны",
    losses: "Наименьшие и наибольшие потери при любой удаче. Чем больше перевес, тем меньше потерь.",
    force: "Состав войска. У каждого рода войск есть противник, против которого он сильнее.",
    left: (time) =>
      `Собирать здесь может только одно войско за раз. Иссякший запас восстановится через ${time}.`,
    perSoldier: "Один воин собирает",
    wall: (bonus, engines) =>
      `Каждый уровень прибавляет защитникам ${bonus} мощи. Чтобы свести на нет один уровень, выставьте ${engines}.`,
    hidden: "Войска другого игрока скрыты, пока их не пересчитают ваши разведчики.",
    hall: "По уровню Ратуши видно, насколько развит город. На игрока, который сильно отстал от вас, напасть нельзя.",
    exposed: (share, safe) =>
      `Запас до ${safe} вместимости неприкосновенен, из остального победитель уносит до ${share}. Кристаллы отнять нельзя.`,
    goods: "Припасы по видам.",
    slots: "Столько войск может быть в походах одновременно. С ростом Ратуши их становится больше.",
    home: "Свободные воины и гарнизон, которые будут защищать город, пока войско в походе.",
    muster: "Кто вышел на бой, кто пал и кто уцелел. Чем меньше перевес, тем больше теряет победитель.",
    reckoning: "Мощь — это сила воинов, умноженная на каждую из поправок.",
    upTo: (share) => `до ${share}`,
    perLevel: (share) => `${share} за уровень`,
    effect: "Сейчас и после найма. Новобранцы сразу оставляют работу, а едят больше жителей.",
  },
});
