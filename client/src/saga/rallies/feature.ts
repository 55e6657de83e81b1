import type { Feature } from "../../base/features/feature.ts";
import { span } from "../../base/i18n/real-time.ts";
import { CircleRallies, OpenRallies, RalliesHere, RallyChip } from "./cards.tsx";
import { chapter } from "./chapter.ts";
import { watchRallies } from "./watch.ts";

export const rallies = {
  slots: { circleNews: CircleRallies, season: OpenRallies, target: RalliesHere, overlay: RallyChip },
  guide: { rallies: chapter },
  watch: watchRallies,
  refusals: {
    unknown_rally: {
      en: "That rally is over, or was called off.",
      ru: "Этот сбор уже окончен или отменён.",
      remedy: "told",
    },
    rally_full: { en: "That rally is full.", ru: "В этом сборе больше нет мест.", remedy: "told" },
    in_rally: {
      en: "You already have an army in that rally.",
      ru: "Ваше войско уже участвует в этом сборе.",
      remedy: "told",
    },
    too_late: {
      en: ({ limit }) =>
        limit
          ? `This army needs at least ${span(limit)} before it can strike.`
          : "This army would be late for the blow.",
      ru: ({ limit }) =>
        limit
          ? `Это войско сможет ударить не раньше чем через ${span(limit)}.`
          : "Это войско не поспеет к удару.",
      remedy: "amend",
    },
    unprovoked: {
      en: "A rally goes against a player's town only in answer to its attack on your Circle.",
      ru: "На город игрока сбор созывают только в ответ на его нападение на ваш Круг.",
      remedy: "amend",
    },
  },
} satisfies Feature;
