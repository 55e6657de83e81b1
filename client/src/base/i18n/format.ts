/** Numbers, counts and durations in the present language. */
import { type Language, language, translations } from "./language.ts";

const NBSP = "\u00a0";

/** Building an `Intl` object costs far more than using one, and the top bar formats every second. */
function perLanguage<Tool>(make: (language: Language) => Tool): () => Tool {
  const made = new Map<Language, Tool>();
  return () => {
    const tool = made.get(language.value) ?? make(language.value);
    made.set(language.value, tool);
    return tool;
  };
}

const numbers = perLanguage((tag) => new Intl.NumberFormat(tag, { maximumFractionDigits: 2 }));
const percents = perLanguage(
  (tag) => new Intl.NumberFormat(tag, { style: "percent", maximumFractionDigits: 2 }),
);
const plurals = perLanguage((tag) => new Intl.PluralRules(tag));
const lists = perLanguage((tag) => new Intl.ListFormat(tag));

const dates = perLanguage(
  (tag) =>
    new Intl.DateTimeFormat(tag, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" }),
);

const units = translations({
  en: { thousand: "k", million: "M", day: "d", hour: "h", minute: "min", second: "s" },
  ru: { thousand: "к", million: "М", day: "дн", hour: "ч", minute: "мин", second: "с" },
});

export const number = (value: number): string => numbers().format(value);

/** Keeps a phrase on one line. */
export const unbroken = (phrase: string): string => phrase.replaceAll(" ", NBSP);

export const list = (items: readonly string[]): string => lists().format(items);

/** At most five characters wide. Rounds down, so that it never shows more than can be spent. */
export function compact(value: number): string {
  if (value < 10_000) return number(value);
  const [size, unit] = value < 1_000_000 ? [1000, units().thousand] : [1_000_000, units().million];
  const tenths = Math.floor((value * 10) / size);
  return number(tenths < 1000 ? tenths / 10 : Math.floor(tenths / 10)) + unit;
}

export function signed(value: number): string {
  const size = Math.round(Math.abs(value) * 100) / 100;
  if (size === 0) return "0";
  return (value > 0 ? "+" : "−") + number(size);
}

/** A share as a percentage: 0.125 is 12.5%. */
export const percent = (share: number): string => percents().format(Math.round(share * 1000) / 1000);

export function signedPercent(share: number): string {
  const size = Math.round(Math.abs(share) * 10_000) / 10_000;
  return (size === 0 ? "" : share > 0 ? "+" : "−") + percents().format(size);
}

/** A number with its noun. English gives two forms; Russian three, as for 1, 2 and 5. */
export function counted(count: number, one: string, few: string, many = few): string {
  const form = plurals().select(count);
  return number(count) + NBSP + (form === "one" ? one : form === "many" ? many : few);
}

/** Russian people as a verb's object. A bare 2, 3 or 4 takes the plural: «обучите 4 воинов», but «22 воина». */
export const countedLiving = (count: number, one: string, many: string): string =>
  counted(count, one, count < 5 ? many : one, many);

/** The two largest units. Rounds up to a second, so that nothing unfinished reads as zero. */
export function duration(seconds: number): string {
  const total = Math.max(0, Math.ceil(seconds));
  const parts = [
    [Math.floor(total / 86_400), units().day],
    [Math.floor(total / 3600) % 24, units().hour],
    [Math.floor(total / 60) % 60, units().minute],
    [total % 60, units().second],
  ] as const;
  const first = parts.findIndex(([count]) => count > 0);
  if (first < 0) return `0${NBSP}${units().second}`;
  return parts
    .slice(first, first + 2)
    .filter(([count]) => count > 0)
    .map(([count, unit]) => number(count) + NBSP + unit)
    .join(NBSP);
}

/** Spelt out, for a sentence. */
export const realHours = (count: number): string =>
  count.toLocaleString(language.value, { style: "unit", unit: "hour", unitDisplay: "long" });

/** A real moment, in the device's time zone. */
export const dateAndTime = (unixSeconds: number): string => dates().format(unixSeconds * 1000);

export const perHour = (amount: string): string => `${amount}/${units().hour}`;
