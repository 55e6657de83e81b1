/** Draws a frame of the town: the ground, then all that stands on it from far to near, then the signs. */

import { chance } from "../../base/art/chance.ts";
import { type Climate, TINTS } from "../../base/art/climate.ts";
import { BLOCKED, levelBadge, noBread, upArrow, verdict } from "../../base/art/marks.ts";
import { mix, palette, wither } from "../../base/art/palette.ts";
import { shift } from "../../base/art/pen.ts";
import { Bakery } from "../../base/canvas/bakery.ts";
import { FIRST_SIGHT } from "../../base/canvas/frames.ts";
import { clamp, enclose, overlap, type Point, plus, shifted } from "../../base/canvas/geometry.ts";
import { memo } from "../../base/canvas/memo.ts";
import { Motions, type Playing, squashed } from "../../base/canvas/motions.ts";
import { sprite } from "../../base/canvas/shapes.ts";
import type { Frame } from "../../base/canvas/stage.ts";
import { cover, paint } from "../../base/canvas/surface.ts";
import type { Ghost, Hero, Town, TownBuilding, TownState } from "../../base/scenes/town.ts";
import { type Actor, buildingActor, farFirst, greenery } from "./cast.ts";
import { countryAround } from "./country.ts";
import { crossroadsOf, heroActors, heroAt } from "./crossroads.ts";
import { burstOf, CUE_LENGTHS, type Cue, footOf, heightIn } from "./cues.ts";
import { bells, feastActor, newcomers, placeSigns, signActor } from "./customs.ts";
import { enclosure } from "./enclosure.ts";
import { Ground } from "./ground.ts";
import { buildingModel, still } from "./models.ts";
import { ghostCells, gridLines, ring } from "./overlay.ts";
import { badgePoint, badgePoints, buildingNearest, hiddenBuildings } from "./picking.ts";
import { isFree } from "./placement.ts";
import { centreOf, cornersOf, gridToPicture } from "./projection.ts";
import { layRoads } from "./roads.ts";
import { furniture, idlers, squareOf } from "./square.ts";
import { crows, walkers } from "./walkers.ts";

/** Milliseconds between frames while only the townsfolk move, and those of a frame that may go on baking. */
const LIFE_BEAT = 66;
const BAKING_TIME = 4;
const OPACITY = { ghost: 0.88, inTheWay: 0.55, lifted: 0.2 } as const;

const badge = memo((level: number, upgrading: boolean) =>
  sprite([upgrading ? shift(15, 0, upArrow) : [], levelBadge(level)]),
);
const verdictSign = memo((free: boolean) => sprite(shift(0, 0, verdict(free), 1.35)));
const hungerSign = memo(() => sprite(shift(0, 0, noBread, 1.15)));
const withered = memo(wither);

/** The bitmaps of one time of year, in plenty or in famine. */
function season(starving: boolean, climate: Climate = "summer") {
  const tint = starving ? (colour: string) => withered(TINTS[climate](colour)) : TINTS[climate];
  return { starving, climate, ground: new Ground(tint), bakery: new Bakery(tint) };
}

function arrange(town: Town) {
  const square = squareOf(town, layRoads(town));
  const roads = layRoads(town, square);
  const signs = placeSigns(town, roads, square);
  const crossroads = crossroadsOf(town, roads, [square, ...signs]);
  const heroes = heroActors(town, crossroads);
  return {
    town,
    roads,
    square,
    wall: enclosure(town),
    buildings: town.buildings.map((building) => buildingActor(building, town)),
    hidden: hiddenBuildings(town),
    badges: badgePoints(town),
    heroes,
    standing: [
      ...heroes,
      ...signs.map(signActor),
      ...(square && town.feasting ? [feastActor(square)] : []),
      ...greenery(town, roads, crossroads, ...signs, square),
      ...(square && !town.feasting
        ? [...furniture(square, town.starving), ...idlers(town.idle, square)]
        : []),
    ],
    newcomers: newcomers(town),
    bells: bells(town),
    walkers: walkers(town.idle, roads),
  };
}

/** Works out the costly parts of a town's first picture, in steps. Each is remembered where it is made. */
function* preparing(town: Town): Generator<unknown> {
  yield countryAround(town.grid.width, town.grid.height);
  yield enclosure(town);
  for (const building of town.buildings) yield buildingModel(building, building.id);
}

/** Buildings fade where they would hide the ghost's cells. */
function opacityOf({ building, at, parts }: Actor, ghost: Ghost | null): number {
  const body = ghost && building && parts[0]?.reel.poses[0];
  if (!body) return 1;
  if (building.id === ghost.moving) return OPACITY.lifted;
  const isBehind = building.x + building.width <= ghost.x || building.y + building.height <= ghost.y;
  return !isBehind && overlap(shifted(body.bounds, at), enclose(cornersOf(ghost))) ? OPACITY.inTheWay : 1;
}

export class TownPainter {
  readonly motions = new Motions<Cue>(CUE_LENGTHS);
  private season = season(false);
  /** Signs keep their colours in a famine. */
  private readonly signs = new Bakery();
  private readonly reddened = new Bakery((colour) => mix(colour, BLOCKED, 0.55));
  private preparation?: Iterator<unknown>;
  /** The size of the canvas when it was last covered for the wait. Doing that in each frame would lengthen it. */
  private primedPixels = 0;
  private cast: ReturnType<typeof arrange> | null = null;
  /** Milliseconds that the town has moved for. It stops with the town, so that nobody jumps on waking. */
  private time = 0;
  private drawnAt = 0;

  /** Returns the milliseconds until the next frame is due. */
  draw(frame: Frame, state: TownState | null): number {
    if (!state || !this.isPrepared(state.town)) {
      const { width, height } = frame.context.canvas;
      if (this.primedPixels !== width * height) cover(frame, palette.meadow);
      this.primedPixels = width * height;
      return state ? 0 : Infinity;
    }
    const began = performance.now();
    const { town, ghost } = state;
    const cast = this.castFor(town);
    const { ground, bakery } = this.season;
    const planning = state.buildMode || ghost !== null;
    const alive = frame.lively && !planning;
    if (alive) this.time += clamp(frame.now - this.drawnAt, 0, 2 * LIFE_BEAT);
    this.drawnAt = frame.now;

    const groundIsBehind = ground.draw(frame, frame.zooming);
    const bakeries = [bakery, this.signs, this.reddened];
    for (const each of bakeries) each.allow(frame.zooming ? 0 : BAKING_TIME, began);
    for (const actor of cast.wall.far) this.act(frame, bakery, actor);
    if (planning) paint(frame, gridLines(town));
    const chosen = state.selected ?? (frame.aim && !ghost ? buildingNearest(town, frame.aim) : null);
    const ringed = town.buildings.find(({ id }) => id === chosen);
    if (ringed) paint(frame, ring(ringed, palette.gold));

    const playing = this.motions.at(frame);
    const falling = playing.filter(({ cue }) => cue.kind === "demolished");
    const actors = [
      ...cast.buildings,
      ...falling.map(({ cue }) => buildingActor(cue.building, town)),
      ...(planning ? [] : [...cast.standing, ...cast.walkers.map((walker) => walker(this.time))]),
    ];
    for (const actor of [...actors.sort(farFirst), ...cast.wall.near, ...cast.newcomers]) {
      this.actOut(frame, actor, playing, opacityOf(actor, ghost));
      const hung = actor.building && cast.badges.get(actor.building.id);
      if (actor.building && hung && !ghost) this.drawBadge(frame, actor.building, hung);
    }
    paint(frame, playing.map(burstOf));
    // A badge over a nearer roof seems to be that building's, so only one that is the sole sign of its own goes on top.
    for (const building of ghost ? [] : cast.hidden) this.drawBadge(frame, building, badgePoint(building));
    for (const bell of planning ? [] : cast.bells) this.act(frame, this.signs, bell);
    if (ghost) this.drawGhost(frame, town, ghost);
    else if (town.starving) this.drawHunger(frame, town);

    if (playing.length > 0 || groundIsBehind) return 0;
    if (!frame.zooming && bakeries.some(({ behind }) => behind)) return 0;
    return alive ? LIFE_BEAT : Infinity;
  }

  heroAt(point: Point): Hero | null {
    return heroAt(this.cast?.heroes ?? [], point);
  }

  /** Frees every bitmap; the next frame bakes what it needs. */
  clear(): void {
    this.endSeason();
    this.signs.clear();
    this.reddened.clear();
  }

  /** Until then each call takes it further, and is work enough for one frame. */
  private isPrepared(town: Town): boolean {
    if (this.cast) return true;
    this.preparation ??= preparing(town);
    const began = performance.now();
    while (!this.preparation.next().done) if (performance.now() - began >= FIRST_SIGHT) return false;
    // Arranging cannot be cut into steps, so it does not follow much other work.
    if (performance.now() - began < FIRST_SIGHT / 2) this.castFor(town);
    return false;
  }

  private endSeason(): void {
    this.season.ground.clear();
    this.season.bakery.clear();
  }

  private castFor(town: Town): ReturnType<typeof arrange> {
    if (this.cast?.town === town) return this.cast;
    if (town.starving !== this.season.starving || (town.climate ?? "summer") !== this.season.climate) {
      this.endSeason();
      this.season = season(town.starving, town.climate);
    }
    this.cast = arrange(town);
    this.season.ground.show(town, this.cast.roads, this.cast.square);
    return this.cast;
  }

  private actOut(frame: Frame, actor: Actor, playing: readonly Playing<Cue>[], opacity: number): void {
    const { building } = actor;
    const motion = playing.filter(({ cue }) => cue.building.id === building?.id).at(-1);
    const draw = (): void => this.act(frame, this.season.bakery, actor, opacity);
    if (building && motion) squashed(frame, footOf(building), heightIn(motion), draw);
    else draw();
  }

  private act(frame: Frame, bakery: Bakery, { at, parts }: Omit<Actor, "depth">, opacity = 1): void {
    parts.forEach(({ reel: { poses, beat, inStep }, at: offset }, i) => {
      // Each keeps its own step, or the whole town would swing as one.
      const lead = inStep ? 0 : chance(offset.x, offset.y, i, Math.floor(at.x / 200)) * poses.length;
      const pose = poses[Math.floor(this.time / beat + lead) % poses.length];
      if (pose) bakery.draw(frame, pose, plus(at, offset), opacity);
    });
  }

  private drawGhost(frame: Frame, town: Town, ghost: Ghost): void {
    const { body, flags, sails } = buildingModel(ghost, ghost.moving ?? 0);
    const free = isFree(town, ghost);
    paint(frame, ghostCells(town, ghost));
    this.act(
      frame,
      free ? this.signs : this.reddened,
      { at: gridToPicture(ghost), parts: [still(body), ...flags, ...sails] },
      OPACITY.ghost,
    );
    const nearCorner = gridToPicture({ x: ghost.x + ghost.width, y: ghost.y + ghost.height });
    this.signs.draw(frame, verdictSign(free), nearCorner);
  }

  private drawBadge(frame: Frame, building: TownBuilding, at: Point): void {
    this.signs.draw(frame, badge(building.level, building.upgrading), at);
  }

  private drawHunger(frame: Frame, { buildings }: Town): void {
    for (const building of buildings.filter(({ type }) => type === "town_hall" || type === "house")) {
      const middle = gridToPicture(centreOf(building));
      if (building.type === "town_hall")
        for (const bird of crows(middle, this.time)) this.act(frame, this.signs, bird);
      const bob = Math.sin(this.time / 350 + building.x) * 2.5;
      const rise = buildingModel(building, building.id).mass.h * 1.6 + 8 + bob;
      this.signs.draw(frame, hungerSign(), { x: middle.x, y: middle.y - rise });
    }
  }
}
