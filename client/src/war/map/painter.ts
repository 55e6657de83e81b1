/** Paints one frame of the map: the land from baked bitmaps, then roads, landmarks and armies. */

import type { MapObject } from "../../base/api/types.ts";
import { type Climate, PLANT_TINTS, TINTS } from "../../base/art/climate.ts";
import { shareOf } from "../../base/art/map/fields.ts";
import {
  holds,
  patchOf,
  sameTile,
  tileAt,
  tilesIn,
  tilesUnder,
  tileToPicture,
} from "../../base/art/map/grid.ts";
import { BEACH, coatsOf, growthOn, LUSH, SHALLOWS, toneOf } from "../../base/art/map/ground.ts";
import {
  caravanSprite,
  fleetSprite,
  islandSprite,
  landmarkSprite,
  raidersSprite,
  ringSprite,
  type Viewer,
  warbandSprite,
} from "../../base/art/map/index.ts";
import { Bakery } from "../../base/canvas/bakery.ts";
import { enclose, overlap, type Point, plus, type Rect, widened } from "../../base/canvas/geometry.ts";
import { Motions, spring, squashed } from "../../base/canvas/motions.ts";
import type { Sprite } from "../../base/canvas/shapes.ts";
import type { Frame } from "../../base/canvas/stage.ts";
import {
  cover,
  discard,
  easel,
  finished,
  paint,
  type Surface,
  stretch,
  visible,
} from "../../base/canvas/surface.ts";
import { TiledLayer } from "../../base/canvas/tiles.ts";
import { resourcesIn, troopsIn } from "../../base/i18n/words.ts";
import { taleArt } from "../../base/scenes/tales.ts";
import type { Atlas } from "./atlas.ts";
import { Clearings } from "./clearings.ts";
import { burstOf, CUE_LENGTHS, type Cue } from "./cues.ts";
import type { Road } from "./roads.ts";
import { COLOURS, trailOf } from "./trails.ts";

export interface Sight {
  readonly viewer: Viewer;
  readonly landmarks: readonly MapObject[];
  readonly roads: readonly Road[];
  readonly chosen: Point | null;
  readonly clockRuns: boolean;
}

interface Look {
  readonly foot: Point;
  readonly body: Sprite;
  readonly island: Sprite | null;
}

/** Tiles around a bitmap whose ground shapes what is in it. */
export const GROUND_REACH = 4;
/** Units of the picture: no hill or tree reaches further than this from the edge of its tile. */
const GROWTH_REACH = 62;
/** On a smaller scale, a tree under a landmark is not worth baking the ground again for. */
const TREES_MATTER_FROM = 0.7;
/** Trees and the like that are painted in one step of baking. */
const GROWTH_AT_ONCE = 100;
/** Times in milliseconds. */
const BAKING_TIME = 4;
const MARCHING_FRAME = 70;
const STEP = 280;
const STILL_FRAME = 1000;
/** From a tile's middle to where a halted army stands, clear of what it came for. */
const HALT = { x: 24, y: 2 };

export const armyPlace = ({ at, moving }: Road): Point =>
  moving ? tileToPicture(at) : plus(tileToPicture(at), HALT);

function armySprite({ side, from, to, march, moving, rider }: Road, stride: number, afloat: boolean): Sprite {
  if (side === "horde" && !afloat) return raidersSprite(stride);
  if (moving && afloat) return fleetSprite(COLOURS[side], to.x < from.x);
  const horseman = rider && taleArt()?.riderSprite(rider.bogatyr, moving ? stride : 0, to.x < from.x);
  if (horseman) return horseman;
  if (side === "caravan") return caravanSprite(COLOURS[side], stride, to.x < from.x);
  return warbandSprite(
    COLOURS[side],
    moving ? stride : 0,
    resourcesIn(march?.cargo ?? {}).length > 0,
    moving ? to.x < from.x : true,
    ...troopsIn(march?.troops ?? {}),
  );
}

export class MapPainter {
  readonly motions = new Motions<Cue>(CUE_LENGTHS);
  private readonly ground = new TiledLayer({
    paint: (tile) => this.paintGround(tile),
    sketch: (surface) => this.sketchGround(surface),
    isKnown: (part) => this.atlas.covers(tilesUnder(part)),
  });
  private climate: Climate = "summer";
  private readonly tint = (colour: string): string => TINTS[this.climate](colour);
  private readonly growth = new Bakery((colour) => PLANT_TINTS[this.climate](colour));
  private readonly clearings = new Clearings();
  private readonly pieces = new Bakery();
  /** The parts of the picture that were baked before all of their ground was known. */
  private guessed: Rect[] = [];
  private last: Pick<Sight, "viewer" | "landmarks"> | null = null;
  /** Kept for as long as the viewer, the landmarks and the terrain are the same. */
  private readonly looks = new Map<MapObject, Look>();

  constructor(private readonly atlas: Atlas) {}

  /** Returns the milliseconds until the picture changes by itself. */
  draw(frame: Frame, { viewer, landmarks, roads, chosen, clockRuns }: Sight): number {
    const began = performance.now();
    const { pieces } = this;
    const near = tilesUnder(visible(frame), 2);
    const shown = landmarks.filter((landmark) => holds(near, landmark));
    const wetness = shareOf(this.atlas.land, "water");
    if (landmarks !== this.last?.landmarks || viewer !== this.last.viewer) {
      this.last = { viewer, landmarks };
      this.looks.clear();
      this.makeRoom(landmarks, frame.scale);
    }
    this.ground.draw(frame, frame.zooming);
    pieces.allow(frame.zooming ? 0 : BAKING_TIME, began);
    for (const landmark of shown) {
      const { foot, island } = this.lookOf(landmark, viewer);
      if (island) pieces.draw(frame, island, foot);
    }
    const marching = roads.filter((road) => road.moving);
    for (const { mark, places } of marching.map((road) => trailOf(road, visible(frame)))) {
      for (const place of places) pieces.draw(frame, mark, place);
    }
    if (chosen) {
      const kind = shown.find((landmark) => sameTile(landmark, chosen))?.kind ?? "camp";
      pieces.draw(frame, ringSprite(kind), tileToPicture(chosen));
    }
    const playing = this.motions.at(frame);
    for (const landmark of shown) {
      const { foot, body } = this.lookOf(landmark, viewer);
      const draw = (): void => pieces.draw(frame, body, foot);
      const motion = playing.find(({ cue }) => sameTile(cue, landmark));
      if (motion) squashed(frame, foot, spring(motion.share, 0.15), draw);
      else draw();
    }

    const watched = clockRuns && marching.some((road) => holds(near, road.at));
    const stride = watched && frame.lively ? Math.round(Math.sin((frame.now / STEP) * Math.PI)) : 0;
    for (const road of roads) {
      const berthed = shown.some((landmark) => sameTile(landmark, tileAt(armyPlace(road))));
      const afloat = !berthed && wetness(road.at.x, road.at.y) > SHALLOWS;
      pieces.draw(frame, armySprite(road, stride, afloat), armyPlace(road));
    }
    paint(frame, playing.map(burstOf));

    if (playing.length > 0 || this.ground.behind || (pieces.behind && !frame.zooming)) return 0;
    if (watched && frame.lively) return MARCHING_FRAME;
    return clockRuns && marching.length > 0 ? STILL_FRAME : Infinity;
  }

  setClimate(climate: Climate): void {
    if (climate === this.climate) return;
    this.climate = climate;
    this.ground.clear();
    this.growth.clear();
  }

  terrainArrived(): void {
    this.ground.outdate((part) => this.guessed.some((each) => overlap(each, widened(part, -1))));
    this.guessed = [];
    this.looks.clear();
  }

  /** Frees every bitmap; the next frame bakes what it needs. */
  clear(): void {
    for (const store of [this.ground, this.growth, this.pieces]) store.clear();
  }

  private lookOf(landmark: MapObject, viewer: Viewer): Look {
    const known = this.looks.get(landmark);
    if (known) return known;
    const isWet = shareOf(this.atlas.land, "water")(landmark.x, landmark.y) > BEACH;
    const look = {
      foot: tileToPicture(landmark),
      body: landmarkSprite(landmark, viewer),
      island: isWet ? islandSprite(landmark.kind) : null,
    };
    this.looks.set(landmark, look);
    return look;
  }

  /** Has the ground baked again around those landmarks that it was baked without. */
  private makeRoom(landmarks: readonly MapObject[], scale: number): void {
    const fresh = this.clearings.learn(landmarks);
    if (scale <= TREES_MATTER_FROM) return;
    this.ground.outdate((part) => {
      const tiles = tilesUnder(part, 2);
      return fresh.some((landmark) => holds(tiles, landmark));
    });
  }

  /** A pixel for each tile, which stretching blurs into a wash. */
  private sketchGround(surface: Surface): void {
    const tiles = tilesUnder(visible(surface), 1);
    const context = easel(tiles.right - tiles.left + 1, tiles.bottom - tiles.top + 1, false);
    for (const tile of tilesIn(tiles)) {
      context.fillStyle = this.tint(toneOf(this.atlas.land, tile));
      context.fillRect(tile.x - tiles.left, tile.y - tiles.top, 1, 1);
    }
    const { left, top, right, bottom } = widened(tiles, 0.5);
    const wash = finished(context);
    stretch(
      surface,
      wash,
      enclose(
        [
          { x: left, y: top },
          { x: right, y: bottom },
        ].map(tileToPicture),
      ),
    );
    discard(wash);
  }

  private *paintGround(surface: Surface): Generator<void> {
    const part = visible(surface);
    cover(surface, this.tint(LUSH));
    if (!this.atlas.covers(tilesUnder(part, GROUND_REACH))) this.guessed.push(part);
    const land = patchOf(this.atlas.land, tilesUnder(part, GROUND_REACH));
    for (const coat of coatsOf(land, tilesUnder(part))) {
      paint(surface, coat, this.tint);
      yield;
    }
    for (const [turn, { sprite, at }] of growthOn(land, tilesUnder(widened(part, GROWTH_REACH))).entries()) {
      if (turn % GROWTH_AT_ONCE === 0) yield;
      if (this.clearings.isFree(at)) this.growth.draw(surface, sprite, at);
    }
  }
}
