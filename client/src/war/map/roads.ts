/** Where armies are between two views of the city. Only for show: the server decides when they arrive. */
import type { Caravan, City, March, Rally, Rider } from "../../base/api/types.ts";
import { between, clamp, distance, type Point, plus } from "../../base/canvas/geometry.ts";

/** Points are tiles. */
export interface Road {
  readonly side: "own" | "friend" | "foe" | "caravan" | "horde" | "rider";
  readonly at: Point;
  /** Where it is heading; `at` itself for an army that has halted. */
  readonly to: Point;
  readonly from: Point;
  readonly moving: boolean;
  readonly endsAt: number | undefined;
  readonly march?: March;
  readonly rider?: Rider;
  /** Of a mate's army that is bound for one. */
  readonly rally?: Rally;
}

const shareLeft = (endsAt: number, seconds: number, time: number): number =>
  seconds > 0 ? clamp((endsAt - time) / seconds, 0, 1) : 0;

/** It is at the road's end before it acts: for a rally's blow, or until an outpost has had its warning. */
export const waits = ({ state, since, seconds, arrives_at = 0 }: March): boolean =>
  state === "outbound" && since + seconds < arrives_at;

/** Tiles from its target at which such an army halts. */
const HALT = 1.3;

function roadToWait(
  from: Point,
  to: Point,
  { since, seconds }: Pick<March, "since" | "seconds">,
  time: number,
) {
  const halt = Math.min(HALT / distance(from, to), 0.5);
  const left = Math.max(shareLeft(since + seconds, seconds, time), halt);
  return { from, to, at: between(to, from, left), moving: left > halt };
}

/** The viewer's own armies are among the city's marches. */
export const matesRoads = (rallies: readonly Rally[], viewer: number, time: number): Road[] =>
  rallies.flatMap((rally) =>
    rally.armies
      .filter(({ player }) => player !== viewer)
      .map(
        (army): Road => ({
          ...roadToWait(army.from, { x: rally.x, y: rally.y }, army, time),
          side: "friend",
          endsAt: rally.arrives_at,
          rally,
        }),
      ),
  );

function roadOf(march: March, home: Point, time: number): Road {
  const target = { x: march.x, y: march.y };
  const [from, to] = march.state === "returning" ? [target, home] : [home, target];
  if (waits(march))
    return { ...roadToWait(from, to, march, time), side: "own", endsAt: march.arrives_at, march };
  const moving = march.state === "outbound" || march.state === "returning";
  const left = moving ? shareLeft(march.arrives_at ?? time, march.seconds, time) : 0;
  return { side: "own", from, to, at: between(to, from, left), moving, endsAt: march.arrives_at, march };
}

/** Tiles by which a caravan keeps to its side of the road. */
const LANE = 0.25;

/** A trade has one going each way. */
function caravanRoads({ x, y, since, arrives_at: endsAt }: Caravan, home: Point, time: number): Road[] {
  const left = shareLeft(endsAt, endsAt - since, time);
  function road(start: Point, end: Point): Road {
    const share = LANE / distance(start, end);
    const aside = { x: (start.y - end.y) * share, y: (end.x - start.x) * share };
    const [from, to] = [plus(start, aside), plus(end, aside)];
    return { side: "caravan", from, to, at: between(to, from, left), moving: true, endsAt };
  }
  return [road(home, { x, y }), road({ x, y }, home)];
}

function riderRoad(rider: Rider, time: number): Road {
  const { from, to, since, arrives_at: endsAt } = rider;
  const left = endsAt === undefined ? 0 : shareLeft(endsAt, endsAt - since, time);
  return {
    side: "rider",
    from,
    to,
    at: between(to, from, left),
    moving: endsAt !== undefined,
    endsAt,
    rider,
  };
}

export function roadsOf(
  city: Pick<City, "x" | "y" | "marches" | "incoming" | "caravans"> & Partial<Pick<City, "riders">>,
  time: number,
): Road[] {
  const home = { x: city.x, y: city.y };
  const visitors = city.incoming.map(({ x, y, player, mission, since, arrives_at }): Road => {
    const at = between(home, { x, y }, shareLeft(arrives_at, arrives_at - since, time));
    const side = player === undefined ? "horde" : mission === "attack" ? "foe" : "friend";
    return { side, from: { x, y }, to: home, at, moving: true, endsAt: arrives_at };
  });
  const caravans = (city.caravans ?? []).flatMap((caravan) => caravanRoads(caravan, home, time));
  const riders = (city.riders ?? []).map((rider) => riderRoad(rider, time));
  return [...caravans, ...riders, ...city.marches.map((march) => roadOf(march, home, time)), ...visitors];
}
