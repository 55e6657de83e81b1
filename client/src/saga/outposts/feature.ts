import { landmarkPicture } from "../../base/art/map/index.ts";
import type { Chapter, Feature } from "../../base/features/feature.ts";
import { rate, span } from "../../base/i18n/real-time.ts";
import { HOUR } from "../../base/state/counting.ts";
import { city, rules } from "../../base/state/realm.ts";
import { foesPicture, troopsPicture } from "../../base/ui/pictures.ts";
import { DangerChip, OutpostList, watchOutposts } from "./list.tsx";
import { outpostLook } from "./look.tsx";
import { text } from "./text.ts";

function chapter(): Chapter {
  const { guide, outposts, glory, gives } = text();
  const { outpost_glory_per_hour, outpost_warning_hours, outpost_raid_warning_hours } = rules().constants;
  return {
    title: outposts,
    about: guide.about,
    pictures: {
      left: troopsPicture("infantry", "archer"),
      centre: landmarkPicture({ kind: "outpost", x: 0, y: 0, circle: 1, wall: 4 }, { ...city(), circle: 1 }),
      right: foesPicture("cavalry"),
    },
    lessons: [
      ["banner", guide.take, guide.howToTake],
      ["goblet", glory, guide.howItPays(rate(outpost_glory_per_hour))],
      ["circle", gives, guide.howItHelps],
      ["wall", guide.wall, guide.howToWall],
      [
        "shield",
        guide.defend,
        guide.howToDefend(span(outpost_warning_hours * HOUR), span(outpost_raid_warning_hours * HOUR)),
      ],
    ],
  };
}

export const outposts = {
  landmarks: { outpost: outpostLook },
  slots: { circle: OutpostList, season: OutpostList, overlay: DangerChip },
  guide: { outposts: chapter },
  watch: watchOutposts,
  sources: () => ({
    outpost_ford: text().kind.ford,
    outpost_pass: text().kind.pass,
    outpost_abatis: text().kind.abatis,
    outpost_near: text().near,
  }),
  refusals: {
    not_needed: { en: "No more goods are needed there.", ru: "Припасы там больше не нужны.", remedy: "told" },
  },
} satisfies Feature;
