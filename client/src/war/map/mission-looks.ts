import type { Mission } from "../../base/api/types.ts";
import type { Feature, MissionLook } from "../../base/features/feature.ts";
import { lookUp } from "../../base/features/registry.tsx";
import { percent } from "../../base/i18n/format.ts";
import { rules } from "../../base/state/realm.ts";
import { mapText, marchText } from "../words/map.ts";
import { warText } from "../words/war.ts";

const aid = (mission: "reinforce" | "transport") => () => ({
  name: marchText()[mission],
  order: warText().order[mission],
  about: warText().about[mission],
});

export const MISSIONS = {
  attack: {
    icon: "war",
    tone: "danger",
    words: () => ({ name: marchText().attack, order: mapText().attack }),
  },
  gather: { icon: "cargo", tone: "go", words: () => ({ name: marchText().gather, order: mapText().gather }) },
  scout: {
    icon: "scout",
    words: () => ({
      name: marchText().scout,
      order: warText().order.scout,
      about: warText().about.scout(percent(rules().constants.scout_share)),
    }),
  },
  reinforce: { icon: "shield", tone: "go", words: aid("reinforce") },
  transport: { icon: "cargo", words: aid("transport") },
} satisfies Feature["missions"];

/** The server may be newer than this page. */
export const missionLook = (mission: Mission): MissionLook =>
  lookUp("missions", mission) ?? { icon: "banner", words: () => ({ name: mission, order: mission }) };
