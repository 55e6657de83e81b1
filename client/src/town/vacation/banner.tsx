import { translations } from "../../base/i18n/language.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { openOver, openPanel } from "../../base/state/panel.ts";
import { city } from "../../base/state/realm.ts";
import type { Way } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import "./vacation.css";

export const headline = translations({
  en: {
    title: "Vacation",
    notice: (time: string) => `Your vacation begins in ${time}`,
    asleep: (time: string) => `On vacation: the town sleeps for ${time} more`,
  },
  ru: {
    title: "Отъезд",
    notice: (time) => `До отъезда ${time}`,
    asleep: (time) => `Вы в отъезде: город спит ещё ${time}`,
  },
});

export const toVacation = (): Way => ({ label: headline().title, go: () => openOver({ kind: "vacation" }) });

export function VacationBanner() {
  const { vacation } = city();
  if (!vacation) return null;
  const { begun, from, until } = vacation;
  return (
    <button
      type="button"
      class={begun ? "vacation-banner asleep" : "vacation-banner"}
      onClick={() => openPanel({ kind: "vacation" })}
    >
      <Icon name="hourglass" />
      <b>{begun ? headline().asleep(timeUntil(until)) : headline().notice(timeUntil(from))}</b>
      <Icon name="arrow" />
    </button>
  );
}
