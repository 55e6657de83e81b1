import type { Forecast, TurnReason } from "../../base/api/types.ts";
import { translations } from "../../base/i18n/language.ts";

type Doubt = NonNullable<Forecast["may_change"]>[number];
type Hindrances = Partial<Record<TurnReason, string>>;

/** What a forecast warns of. */
export const forecastText = translations({
  en: {
    doubt: {
      defenders: "The defenders may change before your army arrives.",
      stores: "The loot is unknown until scouts have seen the stores.",
      own_army: "Another of your armies gets somewhere first, and may change this battle.",
      others_army: "Another army is gathering here. If it stays, yours brings nothing.",
      mates: "The odds are for the whole rally as it stands. Mates may still join it, or turn back.",
      regiment: "If others break this regiment first, your army takes on the next only at good odds.",
    } satisfies Record<Doubt, string>,
    turnsBack: "The army will turn back with nothing.",
    hindrance: {
      node_taken: "Another of your armies will be gathering here.",
      node_dry: "Nothing will be left here.",
      camp_empty: "The camp will stand empty.",
      target_protected: "The target will be protected.",
      host_full: "The town will have no room for more defenders.",
      siege_over: "Kiev will have fallen, unless goods reach it first.",
    } as Hindrances,
    gainLimited:
      "You were Circle-mates lately, so the loot is cut to what your town may still gain from other players.",
    noRoom: (goods: string) => `The stores will have no room for ${goods}.`,
  },
  ru: {
    doubt: {
      defenders: "Пока войско в пути, защитников может стать больше или меньше.",
      stores: "Добыча неизвестна, пока запасы не увидят разведчики.",
      own_army: "Другое ваше войско дойдёт до цели раньше и может изменить исход.",
      others_army: "Здесь ведёт сбор чужое войско. Если оно не уйдёт, ваше вернётся ни с чем.",
      mates:
        "Шансы даны для всего сбора, каков он сейчас. Соратники ещё могут примкнуть или повернуть назад.",
      regiment:
        "Если этот полк раньше разобьют другие, ваше войско пойдёт на следующий лишь при хороших шансах.",
    },
    turnsBack: "Войско вернётся ни с чем.",
    hindrance: {
      node_taken: "Здесь будет вести сбор другое ваше войско.",
      node_dry: "Здесь уже нечего будет собирать.",
      camp_empty: "Лагерь будет пуст.",
      target_protected: "Цель будет под защитой.",
      host_full: "В городе не будет места для новых защитников.",
      siege_over: "К тому времени Киев падёт, если раньше не придут припасы.",
    },
    gainLimited:
      "Вы недавно были в одном Круге, поэтому взять можно лишь столько, сколько ваш город ещё может получить от других игроков.",
    noRoom: (goods) => `В хранилища не поместится: ${goods}.`,
  },
});
