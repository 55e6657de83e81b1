/** Captives in a camp's card and in a report. */
import type { MapObject } from "../../base/api/types.ts";
import { effectRows, withEffectRows } from "../../base/explain/effects.ts";
import { constant } from "../../base/explain/town.ts";
import { number } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { useView } from "../../base/state/request.ts";
import { Explained, type Why } from "../../base/ui/explained.tsx";
import { Fact, Facts } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";

const text = translations({
  en: {
    held: "Captives to free",
    freed: "Captives freed:",
    why: "Captives join the victor, up to a daily limit. They enter the town as housing allows, and until then wait at the gate.",
    today: "Freed so far",
    limit: "Daily limit",
    renews: "It renews in",
  },
  ru: {
    held: "Пленники",
    freed: "Освобождено из полона:",
    why: "Пленники уходят к победителю, но не больше дневного предела. В город они входят, пока хватает жилья, а до тех пор ждут у ворот.",
    today: "Уже освобождено",
    limit: "Дневной предел",
    renews: "Он обновится через",
  },
});

const whyCaptives = withEffectRows(() => ({ text: text().why }), ["captives"]);

function Held({ level }: { level: number }) {
  const { reply } = useView("captives");
  const why: Why = () => ({
    text: text().why,
    rows: reply && [
      [text().today, number(reply.freed)],
      [text().limit, number(reply.limit)],
      ...(reply.renews_at ? [[text().renews, timeUntil(reply.renews_at)] as const] : []),
      ...effectRows("captives"),
    ],
  });
  const byLevel: Readonly<Record<number, number>> = reply?.by_level ?? {};
  const count = byLevel[level];
  return (
    <Facts>
      <Fact name={text().held} icon="people" why={why}>
        {count === undefined ? "—" : number(count)}
      </Fact>
    </Facts>
  );
}

export function InCamp({ landmark: { kind, level = 1 } }: { landmark: MapObject }) {
  return kind === "camp" && level >= constant("captives_from_level") ? <Held level={level} /> : null;
}

export function Freed({ count }: { count: number | undefined }) {
  return count ? (
    <p class="line haul">
      {text().freed}{" "}
      <Explained title={text().freed} why={whyCaptives}>
        <span class="amount">
          <Icon name="people" />
          {number(count)}
        </span>
      </Explained>
    </p>
  ) : null;
}
