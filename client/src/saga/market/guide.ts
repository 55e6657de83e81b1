import type { IconName } from "../../base/art/icons.ts";
import type { Chapter, Lesson } from "../../base/features/feature.ts";
import { number, percent } from "../../base/i18n/format.ts";
import { span } from "../../base/i18n/real-time.ts";
import { words } from "../../base/i18n/words.ts";
import { HOUR } from "../../base/state/counting.ts";
import { rules } from "../../base/state/realm.ts";
import { GOODS } from "./choice.ts";
import { worthOf } from "./explain.ts";
import { marketPictures } from "./pictures.tsx";
import { text } from "./text.ts";

export const days = (count: number): string => span(count * 24 * HOUR);

export function marketChapter(): Chapter {
  const { title, about, ...lessons } = text().guide;
  const { offer_ratio, offer_hours, gain_days, gain_output_days } = rules().constants;
  const rates = Object.values(rules().market).map((level) => level.merchant_rate);
  const worths = GOODS.map((each) => `${words().resource[each].toLowerCase()} ${number(worthOf(each))}`);
  const lesson = (icon: IconName, id: keyof typeof lessons, first = "", second = ""): Lesson => [
    icon,
    lessons[id][0],
    lessons[id][1](first, second),
  ];
  return {
    title,
    about,
    pictures: marketPictures(7),
    lessons: [
      lesson("scales", "worth", worths.join(", ")),
      lesson("gold", "merchant", percent(Math.min(...rates)), percent(Math.max(...rates))),
      lesson("cargo", "offers", percent(offer_ratio), span(offer_hours * HOUR)),
      lesson("map", "caravans"),
      lesson("circle", "gains", days(gain_days), days(gain_output_days)),
    ],
  };
}
