import type { Incoming } from "../../base/api/types.ts";
import { rulerName } from "../../base/i18n/names.ts";
import { warText } from "../words/war.ts";

/** An army that is coming has no id. */
export const keyOf = ({ player, since, arrives_at }: Incoming): string => [player, since, arrives_at].join();

/** The Horde's army is no player's. */
export const isRaid = ({ player }: Incoming): boolean => player === undefined;

export const senderOf = (army: Incoming): string =>
  isRaid(army) ? warText().horde : rulerName(army.from, army.bot);
