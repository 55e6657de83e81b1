import { translations } from "../i18n/language.ts";

export const text = translations({
  en: {
    score: {
      glory:
        "Journeys, Town Hall levels, the first win over each level of camp, feasts and all that is done against the Horde earn glory. Attacking a person's town earns none.",
      people:
        "Everyone in a town counts, so recruiting changes nothing here. Births raise the score; deaths in battle lower it.",
      bandits: "Each bandit who falls to your armies at a camp is one point.",
      enemies:
        "Each enemy soldier who falls is one point. Defenders share the points in proportion to their numbers.",
    },
    kept: "A Circle keeps what its members earned while they were in it.",
    sum: "A Circle's score is the sum of its present members' scores.",
    ties: "In a tie, the one founded earlier ranks higher.",
    seats:
      "The first number counts the members, the leader included; the second is the most that a Circle can hold.",
    members: "Members",
    freeSeats: "Free seats",
    coordinates: "Coordinates count tiles of the map: first across, then down.",
    straight: "Armies march in a straight line, at the pace of their slowest soldiers. One tile takes:",
    camp: "The higher a camp's level, the more bandits and loot it holds.",
    hall: "The Town Hall's level shows how far a town has grown.",
    deposits:
      "A mine can be built only for an ore that lies under the town. The other can be gathered on the map.",
    speed:
      "How many hours of the game pass in a real hour. The host sets it. Every time and rate that you see already allows for it.",
    absence: (least: string, sleep: string) =>
      `The time since your last visit. This summary appears after ${least} or more. The town works without you for ${sleep}, then sleeps.`,
    protection: (time: string) =>
      `A new town cannot be attacked or scouted for ${time}, nor can it send or receive aid. Attacking or scouting a player ends this at once. Whatever it does, it yields no plunder for as long.`,
    truce: (time: string) =>
      `After a real defeat, no new attack can be sent at a town for ${time}. Armies that are already on the road still arrive, and those whom it has attacked may still answer.`,
    intel:
      "This is what your army saw when it was last there. It does not update: scout again for fresh figures.",
    march: "The time left in this stage of the march. In brackets are the coordinates of its target.",
    incoming: (time: string) =>
      `The time until this army reaches your town. In brackets is where it comes from. An attack is on the road for at least ${time}.`,
    rest: (time: string) => `A camp is back at full strength ${time} after a battle.`,
    sides:
      "Type any numbers for either side. A bonus adds that percentage to a side's power. Each of these multiplies it too:",
    luck: (share: string) =>
      `Each roll fights the same battle with new luck, which moves the attacker's power by up to ${share} either way.`,
  },
  ru: {
    score: {
      glory:
        "Славу приносят странствия, уровни Ратуши, первая победа над лагерем каждого уровня, пиры и всё, что сделано против Орды. За нападение на город игрока славы не дают.",
      people:
        "Считаются все люди в городе, поэтому наём воинов счёта не меняет. Рождения его повышают, а гибель в бою снижает.",
      bandits: "За каждого разбойника, поверженного в лагере, даётся одно очко.",
      enemies:
        "За каждого поверженного вражеского воина даётся одно очко. Защитники делят очки по числу своих воинов.",
    },
    kept: "За Кругом остаётся вся слава, которую добыли, состоя в нём.",
    sum: "Счёт Круга — это сумма очков всех, кто в нём сейчас состоит.",
    ties: "При равном счёте выше тот, кто появился раньше.",
    seats: "Первое число — сколько в Круге соратников вместе с главой, второе — сколько в нём всего мест.",
    members: "Соратников",
    freeSeats: "Свободных мест",
    coordinates: "Координаты — это номер клетки на карте: сначала по горизонтали, потом по вертикали.",
    straight: "Войско идёт по прямой и равняется на самых медленных. Время на одну клетку:",
    camp: "Чем выше уровень лагеря, тем больше в нём разбойников и добычи.",
    hall: "По уровню Ратуши видно, насколько развит город.",
    deposits:
      "Рудник или прииск можно построить, только если под городом есть залежи. Недостающее можно собрать на карте.",
    speed:
      "Столько игровых часов проходит за час реального времени. Скорость задаёт хозяин сервера. Во всех сроках и в приросте она уже учтена.",
    absence: (least, sleep) =>
      `Столько прошло с вашего последнего визита. Сводка появляется, если отлучка длилась не меньше ${least}. Без вас город работает ${sleep}, а потом засыпает.`,
    protection: (time) =>
      `Защита новичка длится ${time}. Всё это время к городу не подпускают ни врагов, ни лазутчиков, но и обмениваться подмогой он не может. Напав на игрока или послав к нему разведку, город лишается защиты, но ограбить его до конца этого срока всё равно нельзя.`,
    truce: (time) =>
      `После настоящего разгрома город получает передышку на ${time}: послать на него новое войско нельзя. Но войска, которые уже в пути, дойдут, а те, на кого он нападал, вправе ответить.`,
    intel:
      "Вот что увидело ваше войско, когда было там в последний раз. Сами сведения не обновляются: за свежими отправьте разведку.",
    march: "Сколько осталось до конца этой части похода. В скобках — координаты цели.",
    incoming: (time) =>
      `Столько этому войску осталось идти до вашего города. В скобках — откуда оно идёт. Путь врага занимает не меньше ${time}.`,
    rest: (time) => `Лагерь полностью восстанавливается через ${time} после боя.`,
    sides:
      "Задайте сторонам любые числа. Бонус прибавляет к мощи стороны столько процентов. Ещё на мощь влияют:",
    luck: (share) =>
      `При каждом повторе удача выпадает заново. Она меняет мощь нападающих не больше чем на ${share}.`,
  },
});
