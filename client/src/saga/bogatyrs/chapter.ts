import { iconUrl } from "../../base/art/icons.ts";
import type { Chapter } from "../../base/features/feature.ts";
import { percent } from "../../base/i18n/format.ts";
import { span } from "../../base/i18n/real-time.ts";
import { HOUR, MINUTE } from "../../base/state/counting.ts";
import { rules } from "../../base/state/realm.ts";
import { troopsPicture } from "../../base/ui/pictures.ts";
import { text } from "./text.ts";

export function bogatyrsChapter(): Chapter {
  const { about, keeping, fighting, riding, testing, glory } = text().guide;
  const { constants } = rules();
  return {
    title: text().bogatyrs,
    about,
    pictures: { left: troopsPicture("cavalry"), centre: iconUrl("crossroads"), right: iconUrl("might") },
    lessons: [
      [
        "bogatyr",
        keeping[0],
        keeping[1](constants.second_bogatyr_town_hall, constants.third_bogatyr_town_hall),
      ],
      ["might", fighting[0], fighting[1](span(constants.bogatyr_rest_minutes * MINUTE))],
      [
        "crossroads",
        riding[0],
        riding[1](constants.journey_offers, span(constants.journey_offer_hours * HOUR)),
      ],
      [
        "luck",
        testing[0],
        testing[1](percent(constants.test_chance), percent(constants.test_chance_per_point)),
      ],
      ["goblet", glory[0], glory[1]()],
    ],
  };
}
