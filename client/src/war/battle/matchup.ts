/** The two sides of an imagined battle, and the ways to fill them in. */
import {
  type City,
  type Side,
  TROOPS,
  type Troops,
  type ViewQuery,
  type ViewReply,
} from "../../base/api/types.ts";

export interface Army {
  readonly troops: Troops;
  /** Percent. */
  readonly bonus: number;
  readonly starving: boolean;
  readonly tired: boolean;
}

export interface Matchup {
  readonly attacker: Army;
  readonly defender: Army;
  readonly wall: number;
  /** The real battle that these numbers come from, until one of them is changed. */
  readonly fought?: Fought;
}

export type Fought = Pick<ViewReply<"battle">, "attacker" | "defender" | "winner" | "luck" | "win_chance"> & {
  readonly power_after_luck?: number;
};

/** As much as is known of a camp or a city. */
interface Sighting {
  readonly troops?: Troops;
  readonly wall?: number;
  readonly starving?: boolean;
  /** Percents, by type. */
  readonly bonus?: Troops;
}

/** One percent for a whole army, weighted by heads. */
export function meanBonus(troops: Troops, bonus: Troops): number {
  const sum = TROOPS.reduce((total, troop) => total + (troops[troop] ?? 0) * (bonus[troop] ?? 0), 0);
  const heads = TROOPS.reduce((total, troop) => total + (troops[troop] ?? 0), 0);
  return sum === 0 ? 0 : Math.round(sum / heads);
}

const FRESH: Army = { troops: {}, bonus: 0, starving: false, tired: false };

export const against = (
  attacker: Partial<Army>,
  { troops = {}, wall = 0, starving = false, bonus = {} }: Sighting,
): Matchup => ({
  attacker: { ...FRESH, ...attacker },
  defender: { ...FRESH, troops, starving, bonus: meanBonus(troops, bonus) },
  wall,
});

export const freeSoldiers = ({ army }: City): Troops =>
  Object.fromEntries(TROOPS.map((troop) => [troop, army[troop].free]));

/** All of the city's free soldiers attack. */
export const againstIntel = (city: City, enemy: Sighting): Matchup =>
  against({ troops: freeSoldiers(city), starving: city.population.starving }, enemy);

const armyOf = ({ troops, bonus, starving, tired }: Side): Army => ({ troops, bonus, starving, tired });

export const replayOf = (fought: Fought): Matchup => ({
  attacker: armyOf(fought.attacker),
  defender: armyOf(fought.defender),
  wall: fought.defender.wall,
  fought,
});

/** A set luck, or a seed to draw one. */
export type Dice = { readonly luck: number } | { readonly seed: number };

export function queryOf({ attacker, defender, wall }: Matchup, dice: Dice): ViewQuery<"battle"> {
  const members = (prefix: string, { troops, ...condition }: Army) =>
    Object.entries({ ...troops, ...condition }).map(([key, value]) => [prefix + key, value]);
  return { ...dice, wall, ...Object.fromEntries([...members("", attacker), ...members("enemy_", defender)]) };
}
