/** Which armies may go where. For a city the server is asked; these are its answers in words. */

import type { Intel, MapObject, Mission } from "../../base/api/types.ts";
import { rulerOf } from "../../base/art/map/index.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { explain } from "../../base/i18n/refusals.ts";
import type { Cause } from "../../base/shortcuts/remedies.ts";
import { wayOut } from "../../base/shortcuts/remedies.ts";
import { toLetter, toPanel } from "../../base/shortcuts/shortcuts.ts";
import { city } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import type { Forward } from "../../base/ui/button.tsx";
import { warText } from "../words/war.ts";

export const isAid = (mission: Mission): mission is "reinforce" | "transport" =>
  mission === "reinforce" || mission === "transport";

export const isMate = (landmark: MapObject): boolean => rulerOf(landmark, city()) === "mate";

export const isHuman = ({ kind, bot }: MapObject): boolean => kind === "city" && !bot;

export interface Obstacle {
  readonly reason: string;
  readonly way: Forward;
}

/** Some codes mean one thing for aid and another for war. */
export function obstacleOf(landmark: MapObject, mission: Mission, cause: Cause): Obstacle {
  const { code, available_at, town_hall_level } = cause;
  const { player, bot, protected_until = 0 } = landmark;
  const text = warText();
  const way = wayOut({ ...cause, landmark });
  if (code === "protected" && available_at) {
    // The refusal names the first of the two towns that is still protected.
    return isAid(mission)
      ? { reason: text.aidTooEarly(timeUntil(Math.max(available_at, protected_until))), way: "wait" }
      : { reason: text.protectedFor(timeUntil(available_at)), way };
  }
  if (code === "town_hall_too_low" && town_hall_level) {
    const reason = text.aidNeedsHall(town_hall_level);
    if (city().town_hall_level < town_hall_level) return { reason, way };
    return { reason, way: player && !bot ? toLetter(player) : toPanel("circle") };
  }
  return { reason: explain(cause), way };
}

/** Why no army at all can go to a city on this mission. What stops only some armies is left to the march's window. */
export function useObstacle(landmark: MapObject, mission: Mission): Obstacle | undefined {
  const { x, y } = landmark;
  const { refusal } = useView("route", { query: { x, y, mission, infantry: 1 }, about: landmark });
  return refusal && obstacleOf(landmark, mission, refusal);
}

/** The last thing learned of another player's city. Nobody has been to a beginner's. */
export function useIntel(landmark: MapObject): Intel | undefined {
  const { player, protected_until } = landmark;
  const asks = player && isHuman(landmark) && player !== city().player && protected_until === undefined;
  return useView("intel", { query: asks ? { player } : null }).reply;
}
