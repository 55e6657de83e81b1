import { iconUrl } from "../../base/art/icons.ts";
import type { Chapter } from "../../base/features/feature.ts";
import { span } from "../../base/i18n/real-time.ts";
import { HOUR } from "../../base/state/counting.ts";
import { rules } from "../../base/state/realm.ts";
import { troopsPicture } from "../../base/ui/pictures.ts";
import { text } from "./text.ts";

export function chapter(): Chapter {
  const { guide } = text();
  const { rally_hours, rally_joiners } = rules().constants;
  return {
    title: guide.title,
    about: guide.about,
    pictures: {
      left: troopsPicture("infantry", "archer"),
      centre: iconUrl("horn"),
      right: troopsPicture("cavalry"),
    },
    lessons: [
      ["horn", guide.open, guide.howToOpen(span(rally_hours * HOUR))],
      ["circle", guide.join, guide.howToJoin(rally_joiners)],
      ["hourglass", guide.wait, guide.howToWait],
      ["war", guide.share, guide.howToShare],
    ],
  };
}
