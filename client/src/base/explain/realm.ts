/** What the numbers of the map, of other players and of the realm itself say of themselves. */

import type { Constant } from "../api/types.ts";
import { number, percent, realHours } from "../i18n/format.ts";
import { span } from "../i18n/real-time.ts";
import { toBuilding, toCamp, toPanel } from "../shortcuts/shortcuts.ts";
import { MINUTE } from "../state/counting.ts";
import { speed } from "../state/realm.ts";
import type { Why } from "../ui/explained.tsx";
import { text } from "./realm-text.ts";
import { constant } from "./town.ts";

export const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(" ");
const minutes = (key: Constant): string => span(constant(key) * MINUTE);

const TO_SCORE = {
  glory: () => undefined,
  people: () => toBuilding("house"),
  bandits: toCamp,
  enemies: () => toPanel("troops"),
};

export const whyScore =
  (of: "players" | "circles", by: keyof typeof TO_SCORE): Why =>
  () => ({
    text: sentences(
      text().score[by],
      of === "circles" && (by === "glory" ? text().kept : text().sum),
      text().ties,
    ),
    way: TO_SCORE[by](),
  });

export const whySeats =
  (size: number): Why =>
  () => ({
    text: text().seats,
    rows: [
      [text().members, number(size)],
      [text().freeSeats, number(Math.max(0, constant("circle_size") - size))],
    ],
  });

export const whyDeposits: Why = () => ({ text: text().deposits });
export const whySpeed: Why = () => ({ text: text().speed });

export const whyAbsence: Why = () => ({
  text: text().absence(
    span(constant("absence_minutes") * MINUTE * speed.value),
    realHours(constant("max_offline_hours")),
  ),
});

export const whyProtection: Why = () => ({
  text: text().protection(realHours(constant("protection_hours"))),
});
export const whyTruce: Why = () => ({ text: text().truce(realHours(constant("truce_hours"))) });
export const whyIntel: Why = () => ({ text: text().intel });
export const whyIncoming: Why = () => ({ text: text().incoming(minutes("attack_warning_minutes")) });
export const whyRest: Why = () => ({ text: text().rest(minutes("camp_return_minutes")) });
export const whyLuck: Why = () => ({ text: text().luck(percent(constant("luck"))) });
