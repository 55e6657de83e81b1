import type { Feature } from "../../base/features/feature.ts";
import { number } from "../../base/i18n/format.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { toAnotherTarget, toPanel } from "../../base/shortcuts/shortcuts.ts";
import { lazySheet } from "../../base/ui/lazy.tsx";
import { toVacation, VacationBanner } from "./banner.tsx";

declare module "../../base/state/panel.ts" {
  interface Panels {
    vacation: object;
  }
}

export const vacation = {
  panels: { vacation: lazySheet(async () => (await import("./vacation-panel.tsx")).VacationPanel) },
  slots: { banner: VacationBanner },
  commands: {
    vacation_start: { en: "Notice of a vacation", ru: "Сборы в отъезд" },
    vacation_end: { en: "Ending the vacation", ru: "Конец отъезда" },
  },
  refusals: {
    on_vacation: {
      en: ({ available_at: at }) =>
        `The town is on vacation${at ? ` for ${timeUntil(at)} more` : ""}: it takes no orders, armies or goods.`,
      ru: ({ available_at: at }) =>
        `Хозяин в отъезде${at ? ` ещё ${timeUntil(at)}` : ""}: город не принимает ни приказов, ни войск, ни обозов.`,
      remedy: ({ landmark }) => (landmark ? toAnotherTarget() : toVacation()),
    },
    has_guests: {
      en: "Your mates' soldiers are stationed in your town. Send them home first.",
      ru: "В вашем городе стоят воины соратников. Сначала отпустите их домой.",
      remedy: () => toPanel("troops"),
    },
    no_vacation: { en: "The town is not on vacation.", ru: "Вы не в отъезде.", remedy: "told" },
    vacation_planned: {
      en: "You have already given notice of a vacation.",
      ru: "Отъезд уже назначен.",
      remedy: "told",
    },
    no_vacation_days: {
      en: ({ limit = 0, available_at: at }) =>
        `Days of vacation left: ${number(limit)}.${at ? ` More come in ${timeUntil(at)}.` : ""}`,
      ru: ({ limit = 0, available_at: at }) =>
        `Осталось дней отъезда: ${number(limit)}.${at ? ` Новые появятся через ${timeUntil(at)}.` : ""}`,
      remedy: "wait",
    },
  },
} satisfies Feature;
