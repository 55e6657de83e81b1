/** Whole numbers as people type and paste them. */
import { language } from "./language.ts";

/** English parts thousands with a comma; in Russian a comma begins the fraction. */
const THOUSANDS = /,(?=\d{3}(?!\d))/g;

/** The whole part of the first number in the text, so "1.5" is 1 and "1 500" is 1500; 0 if there is none. */
export function readCount(typed: string): number {
  const compact = typed.replace(/\s/g, "").replace("−", "-");
  const plain = language.value === "ru" ? compact : compact.replace(THOUSANDS, "");
  return Math.trunc(Number(plain.replace(",", ".").match(/-?\d*\.?\d+/)?.[0])) || 0;
}
