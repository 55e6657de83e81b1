import type { Chapter } from "../../base/features/feature.ts";
import { troopsPicture } from "../../base/ui/pictures.ts";
import { campPicture, raidersPicture } from "../season/pictures.ts";
import { whyCaptives, whyRaid, whyTribute } from "./explain.ts";
import { text } from "./text.ts";

export function hordeChapter(): Chapter {
  const { title, about, acts, chronicle } = text().guide;
  return {
    title,
    about,
    pictures: { left: troopsPicture("archer", "infantry"), centre: raidersPicture(), right: campPicture() },
    lessons: [
      ["hourglass", acts[0] ?? "", acts[1]],
      ["horn", text().raid, whyRaid().text],
      ["gold", text().tribute, whyTribute().text],
      ["people", text().captives, whyCaptives().text],
      ["book", chronicle[0] ?? "", chronicle[1]],
    ],
  };
}
