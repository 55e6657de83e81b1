import { buildingPicture } from "../../base/art/buildings/index.ts";
import { constant } from "../../base/explain/town.ts";
import type { Chapter, Feature } from "../../base/features/feature.ts";
import { span } from "../../base/i18n/real-time.ts";
import { toBuilding, toQueue } from "../../base/shortcuts/shortcuts.ts";
import { notify } from "../../base/state/notices.ts";
import { rules } from "../../base/state/realm.ts";
import { onEvent } from "../../base/state/sync.ts";
import { lazySheet } from "../../base/ui/lazy.tsx";
import { workersPicture } from "../../base/ui/pictures.ts";
import { craftPicture } from "./icons.ts";
import { Door, orderLook } from "./parts.tsx";
import { text } from "./text.ts";

declare module "../../base/state/panel.ts" {
  interface Panels {
    crafts: object;
  }
}

function chapter(): Chapter {
  const allSeconds = Object.values(rules().crafts)
    .flatMap(({ levels, seconds, time_growth }) =>
      Array.from({ length: levels }, (_, i) => seconds * time_growth ** i),
    )
    .reduce((sum, seconds) => sum + seconds, 0);
  return {
    title: text().chapter,
    about: text().about,
    pictures: {
      left: workersPicture("stonecutter", "stonecutter"),
      centre: buildingPicture("smithy", 5),
      right: craftPicture("swords"),
    },
    lessons: [
      ["anvil", text().title, text().crafts(rules().buildings.smithy.town_hall_level)],
      ["workers", text().smiths, text().whySmiths],
      ["hourglass", text().choose, text().time(constant("craft_queue"), span(allSeconds))],
    ],
  };
}

export const smithy = {
  panels: { crafts: lazySheet(async () => (await import("./crafts-panel.tsx")).CraftsPanel) },
  buildings: { smithy: Door },
  orders: { craft: orderLook },
  sources: () => text().craft,
  commands: { craft: { en: "Learning a craft", ru: "Освоение ремесла" } },
  refusals: {
    smithy_too_low: {
      en: ({ smithy_level = 1 }) => `Needs a Smithy of level ${smithy_level}.`,
      ru: ({ smithy_level = 1 }) => `Нужна Кузница ${smithy_level}\u2011го уровня.`,
      remedy: () => toBuilding("smithy"),
    },
    craft_ordered: {
      en: "That craft is already being learned.",
      ru: "Это ремесло уже осваивают.",
      remedy: toQueue,
    },
    craft_mastered: { en: "That craft is mastered.", ru: "Это ремесло освоено полностью.", remedy: "told" },
  },
  guide: { smithy: chapter },
  watch: () =>
    onEvent((name, { craft, level }) => {
      if (name === "craft_learned" && craft && level) notify(text().learned(text().craft[craft], level));
    }),
} satisfies Feature;
