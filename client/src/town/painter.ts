/** Draws a frame of the town: the ground, then all that stands on it from far to near, then the signs. */
import { chance } from "../art/chance";
import { BLOCKED, levelBadge, noBread, upArrow, verdict } from "../art/marks";
import { mix, palette, wither } from "../art/palette";
import { shift } from "../art/pen";
import { Bakery } from "../canvas/bakery";
import { clamp, plus } from "../canvas/geometry";
import { memo } from "../canvas/memo";
import { sprite } from "../canvas/shapes";
import type { Frame } from "../canvas/stage";
import { paint, untinted } from "../canvas/surface";
import { type Actor, buildingActor, farFirst, greenery } from "./cast";
import { enclosure } from "./enclosure";
import { Ground } from "./ground";
import { buildingModel, still } from "./models";
import { ghostCells, gridLines, ring } from "./overlay";
import { badgePoint, buildingNearest, hiddenBuildings } from "./picking";
import { isFree } from "./placement";
import { centreOf, gridToPicture } from "./projection";
import { layRoads } from "./roads";
import type { Ghost, Town, TownBuilding, TownState } from "./types";
import { crows, walkers } from "./walkers";

/** Milliseconds between frames while only the townsfolk move, and those of a frame that may go on baking. */
const LIFE_BEAT = 66;
const BAKING_TIME = 8;
const OPACITY = { ghost: 0.72, building: 0.6, lifted: 0.2 } as const;

const badge = memo((level: number, upgrading: boolean) =>
  sprite([upgrading ? shift(15, 0, upArrow) : [], levelBadge(level)]),
);
const verdictSign = memo((free: boolean) => sprite(verdict(free)));
const hungerSign = memo(() => sprite(shift(0, 0, noBread, 1.15)));
const withered = memo(wither);

/** The bitmaps of one season: plenty, or famine. */
function season(starving: boolean) {
  const tint = starving ? withered : untinted;
  return { starving, ground: new Ground(tint), bakery: new Bakery(tint) };
}

function arrange(town: Town) {
  const roads = layRoads(town);
  return {
    key: JSON.stringify(town),
    roads,
    wall: enclosure(town),
    buildings: town.buildings.map((building) => buildingActor(building, town)),
    hidden: hiddenBuildings(town),
    greenery: greenery(town, roads),
    walkers: walkers(town.idle, roads),
  };
}

export class TownPainter {
  private season = season(false);
  /** Signs keep their colours in a famine. */
  private readonly signs = new Bakery();
  private readonly reddened = new Bakery((colour) => mix(colour, BLOCKED, 0.55));
  private cast: ReturnType<typeof arrange> | null = null;
  /** Milliseconds that the town has moved for. It stops with the town, so that nobody jumps on waking. */
  private time = 0;
  private drawnAt = 0;

  /** Returns the milliseconds until the next frame is due. */
  draw(frame: Frame, state: TownState | null): number {
    if (!state) {
      frame.context.fillStyle = palette.meadow;
      frame.context.fillRect(0, 0, frame.context.canvas.width, frame.context.canvas.height);
      return Infinity;
    }
    const { town, ghost } = state;
    const cast = this.castFor(town);
    const { ground, bakery } = this.season;
    const planning = state.buildMode || ghost !== null;
    const alive = frame.lively && !planning;
    if (alive) this.time += clamp(frame.now - this.drawnAt, 0, 2 * LIFE_BEAT);
    this.drawnAt = frame.now;

    ground.draw(frame, frame.zooming);
    const bakeries = [bakery, this.signs, this.reddened];
    for (const each of bakeries) each.allow(frame.zooming ? 0 : BAKING_TIME);
    for (const actor of cast.wall.far) this.act(frame, bakery, actor);
    if (planning) paint(frame, gridLines(town));
    const chosen = state.selected ?? (frame.aim && !ghost ? buildingNearest(town, frame.aim) : null);
    const ringed = town.buildings.find(({ id }) => id === chosen);
    if (ringed) paint(frame, ring(ringed, palette.gold));

    const life = planning ? [] : [...cast.greenery, ...cast.walkers.map((walker) => walker(this.time))];
    for (const actor of [...[...cast.buildings, ...life].sort(farFirst), ...cast.wall.near]) {
      const lifted = actor.building && actor.building.id === ghost?.moving;
      this.act(frame, bakery, actor, lifted ? OPACITY.lifted : ghost ? OPACITY.building : 1);
      if (actor.building && !ghost) this.drawBadge(frame, actor.building);
    }
    // A badge over a nearer roof seems to be that building's, so only one that is the sole sign of its own goes on top.
    for (const building of ghost ? [] : cast.hidden) this.drawBadge(frame, building);
    if (ghost) this.drawGhost(frame, town, ghost);
    else if (town.starving) this.drawHunger(frame, town);

    if (!frame.zooming && bakeries.some(({ behind }) => behind)) return 0;
    return alive ? LIFE_BEAT : Infinity;
  }

  /** Frees every bitmap; the next frame bakes what it needs. */
  clear(): void {
    this.endSeason();
    this.signs.clear();
    this.reddened.clear();
  }

  private endSeason(): void {
    this.season.ground.clear();
    this.season.bakery.clear();
  }

  private castFor(town: Town): ReturnType<typeof arrange> {
    if (this.cast?.key === JSON.stringify(town)) return this.cast;
    if (town.starving !== this.season.starving) {
      this.endSeason();
      this.season = season(town.starving);
    }
    this.cast = arrange(town);
    this.season.ground.show(town, this.cast.roads);
    return this.cast;
  }

  private act(frame: Frame, bakery: Bakery, { at, parts }: Omit<Actor, "depth">, opacity = 1): void {
    parts.forEach(({ reel: { poses, beat }, at: offset }, i) => {
      // Each keeps its own step, or the whole town would swing as one.
      const lead = chance(offset.x, offset.y, i, Math.floor(at.x / 200)) * poses.length;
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

  private drawBadge(frame: Frame, building: TownBuilding): void {
    this.signs.draw(frame, badge(building.level, building.upgrading), badgePoint(building));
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
