/** The server speaks in game time; the player is shown real time, whatever the realm's speed. */
import { now, speed } from "../state/realm.ts";
import { duration, number, perHour, signed } from "./format.ts";

export const span = (gameSeconds: number): string => duration(gameSeconds / speed.value);

export const timeUntil = (gameTime: number): string => span(gameTime - now());

export const rate = (perGameHour: number): string => perHour(number(perGameHour * speed.value));

export const signedRate = (perGameHour: number): string => perHour(signed(perGameHour * speed.value));
