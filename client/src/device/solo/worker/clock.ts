/** Ties a solo game's time to the device's calendar. */

/** The game goes on for this many game seconds after the player was last there, and then waits. */
export const LONGEST_ABSENCE = 48 * 3600;

export interface Clock {
  /** The calendar, in milliseconds, when game time was `game`. */
  readonly wall: number;
  readonly game: number;
  /** The game time at which it waits for the player. */
  readonly horizon: number;
  readonly paused: boolean;
}

export const clockAt = (wall: number, game: number, paused: boolean): Clock => ({
  wall,
  game,
  horizon: game + LONGEST_ABSENCE,
  paused,
});

/** The clock as it is at `wall`. Time in a pause, past the horizon or before a calendar that was set back is lost. */
export function wound(clock: Clock, wall: number, speed: number): Clock {
  if (clock.paused || wall < clock.wall) return { ...clock, wall };
  const seconds = Math.floor(((wall - clock.wall) * speed) / 1000);
  if (clock.game + seconds >= clock.horizon) return { ...clock, wall, game: clock.horizon };
  // The part of a game second that is left over counts next time.
  return { ...clock, wall: clock.wall + (seconds * 1000) / speed, game: clock.game + seconds };
}
