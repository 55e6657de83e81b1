/** The two sides of an imagined battle, and the ways to fill them in. */
import { type City, type Side, TROOPS, type Troops, type ViewQuery } from "../api/types.ts";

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
}

/** As much as is known of a camp or a city. */
interface Sighting {
  readonly troops?: Troops;
  readonly wall?: number;
  readonly starving?: boolean;
}

const FRESH: Army = { troops: {}, bonus: 0, starving: false, tired: false };

export const against = (
  attacker: Partial<Army>,
  { troops = {}, wall = 0, starving = false }: Sighting,
): Matchup => ({
  attacker: { ...FRESH, ...attacker },
  defender: { ...FRESH, troops, starving },
  wall,
});

export const freeSoldiers = ({ army }: City): Troops =>
  Object.fromEntries(TROOPS.map((troop) => [troop, army[troop].free]));

/** All of the city's free soldiers attack. */
export const againstIntel = (city: City, enemy: Sighting): Matchup =>
  against({ troops: freeSoldiers(city), starving: city.population.starving }, enemy);

const armyOf = ({ troops, bonus, starving, tired }: Side): Army => ({ troops, bonus, starving, tired });

export const replayOf = ({ attacker, defender }: { attacker: Side; defender: Side }): Matchup => ({
  attacker: armyOf(attacker),
  defender: armyOf(defender),
  wall: defender.wall,
});

export function queryOf({ attacker, defender, wall }: Matchup, seed: number): ViewQuery<"battle"> {
  const members = (prefix: string, { troops, ...condition }: Army) =>
    Object.entries({ ...troops, ...condition }).map(([key, value]) => [prefix + key, value]);
  return { seed, wall, ...Object.fromEntries([...members("", attacker), ...members("enemy_", defender)]) };
}
