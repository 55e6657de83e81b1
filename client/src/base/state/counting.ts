/** Carries a view's numbers forward between fetches. Only for show: the next view replaces them. */
import type { Stock } from "../api/types.ts";

export const MINUTE = 60;
export const HOUR = 3600;

/** Whole game seconds that pass in `realMs`. */
export function gameSeconds(realMs: number, speed: number): number {
  return Math.max(0, Math.floor((realMs * speed) / 1000));
}

/** Whole units in store after `seconds` at the stock's rate. A stock above its cap is kept, and gains nothing. */
export function amountAfter(stock: Stock, seconds: number): number {
  const exact = stock.amount + stock.fraction + (stock.per_hour * seconds) / HOUR;
  return Math.floor(Math.max(0, Math.min(exact, Math.max(stock.cap, stock.amount))));
}

export type Outlook =
  | { readonly kind: "full" | "empty" | "steady" }
  | { readonly kind: "filling" | "draining"; readonly seconds: number };

/** Where the stock is heading, `seconds` after its view, and in how many game seconds it gets there. */
export function outlook(stock: Stock, seconds: number): Outlook {
  const exact = stock.amount + stock.fraction;
  if (stock.per_hour < 0) {
    const left = (exact * HOUR) / -stock.per_hour - seconds;
    return left > 0 ? { kind: "draining", seconds: left } : { kind: "empty" };
  }
  if (amountAfter(stock, seconds) >= stock.cap) return { kind: "full" };
  if (stock.per_hour === 0) return { kind: "steady" };
  return { kind: "filling", seconds: ((stock.cap - exact) * HOUR) / stock.per_hour - seconds };
}
