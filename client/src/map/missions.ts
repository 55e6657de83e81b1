/** Which armies may go where. For a city the server is asked; these are its answers in words. */

import type { Intel, MapObject, Mission, Refusal } from "../api/types.ts";
import { rulerOf } from "../art/map/index.ts";
import { timeUntil } from "../i18n/real-time.ts";
import { explain } from "../i18n/refusals.ts";
import { city } from "../state/realm.ts";
import type { Way } from "../ui/button.tsx";
import { wayOut } from "../ways/ways.ts";
import { useAnswer } from "./use-answer.ts";
import { warText } from "./war-text.ts";

export const isAid = (mission: Mission): mission is "reinforce" | "transport" =>
  mission === "reinforce" || mission === "transport";

export const isMate = (landmark: MapObject): boolean => rulerOf(landmark, city()) === "mate";

export const isHuman = ({ kind, bot }: MapObject): boolean => kind === "city" && !bot;

/** Some codes mean one thing for aid and another for war. */
export function explainFor(mission: Mission, cause: Omit<Refusal, "detail">): string {
  const { code, available_at, town_hall_level } = cause;
  const text = warText();
  if (code === "protected" && isAid(mission)) return text.aidTooEarly;
  if (code === "protected" && available_at) return text.protectedFor(timeUntil(available_at));
  if (code === "town_hall_too_low" && town_hall_level) return text.aidNeedsHall(town_hall_level);
  return explain(cause);
}

export interface Obstacle {
  readonly reason: string;
  readonly way: Way | undefined;
}

/** Why no army at all can go to a city on this mission. What stops only some armies is left to the march's window. */
export function useObstacle(landmark: MapObject, mission: Mission): Obstacle | undefined {
  const { x, y } = landmark;
  const suits = isAid(mission) === isMate(landmark);
  const query = suits ? { x, y, mission, infantry: 1 } : null;
  const { refusal } = useAnswer("route", query, JSON.stringify(landmark));
  const cause = suits ? refusal : ({ code: isAid(mission) ? "not_mates" : "circle_mate" } as const);
  return cause && { reason: explainFor(mission, cause), way: wayOut(cause) };
}

/** The last thing learned of another player's city. Nobody has been to a beginner's. */
export function useIntel(landmark: MapObject): Intel | undefined {
  const { player, protected_until } = landmark;
  const asks = player && isHuman(landmark) && player !== city().player && protected_until === undefined;
  return useAnswer("intel", asks ? { player } : null).reply;
}
