/** The server speaks in game time; the player is shown real time, whatever the realm's speed. */
import { now, speed } from "../state/realm.ts";
import { duration, number, perHour, realHours, signed } from "./format.ts";

export const span = (gameSeconds: number): string => duration(gameSeconds / speed.value);

/** For a sentence: spelt out, if they make whole real hours. */
export function hoursInWords(gameHours: number): string {
  const real = gameHours / speed.value;
  return Number.isInteger(real) ? realHours(real) : duration(real * 3600);
}

export const timeUntil = (gameTime: number): string => span(gameTime - now());

/** Hundredths matter only in a small rate. */
function perRealHour(perGameHour: number): number {
  const exact = perGameHour * speed.value;
  return Math.abs(exact) < 10 ? exact : Math.round(exact * 10) / 10;
}

export const rate = (perGameHour: number): string => perHour(number(perRealHour(perGameHour)));

export const signedRate = (perGameHour: number): string => perHour(signed(perRealHour(perGameHour)));
