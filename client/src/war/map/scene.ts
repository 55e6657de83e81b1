/** The map's canvas: joins the stage, the painter, the feed and the layer of tags above them. */

import { computed, effect, untracked } from "@preact/signals";
import type { MapObject } from "../../base/api/types.ts";
import { climateOf } from "../../base/art/climate.ts";
import { holds, sameTile, TILE, tileAt, tilesUnder, tileToPicture } from "../../base/art/map/grid.ts";
import { footingOf } from "../../base/art/map/index.ts";
import { aim } from "../../base/canvas/camera.ts";
import { enclose, middle, type Point, plus, type Rect, widened } from "../../base/canvas/geometry.ts";
import { type Frame, Stage } from "../../base/canvas/stage.ts";
import { visible } from "../../base/canvas/surface.ts";
import {
  type Detail,
  landmarks,
  lookingAt,
  openTarget,
  pointedAt,
  view,
  wanted,
} from "../../base/scenes/map.ts";
import { closePanel, openPanel, panel } from "../../base/state/panel.ts";
import { city, clockRuns, now, rules, snapshot, speed } from "../../base/state/realm.ts";
import { coordinates } from "../words/places.ts";
import { type Armies, cuesBetween } from "./cues.ts";
import { atlasFor, Feed } from "./feed.ts";
import { mapLimits, openingScale } from "./limits.ts";
import { armyPlace, GROUND_REACH, MapPainter, type Sight } from "./painter.ts";
import { landmarkAt, landmarkNearest, touches } from "./picking.ts";
import { openRallies } from "./rallying.tsx";
import { matesRoads, roadsOf } from "./roads.ts";

/** The layer of tags is this many tiles wide and high, so that a tag's place is a percentage that no zoom changes. */
export const LAYER_TILES = 1000;
export const UNCOVERED: Rect = { left: 0, top: 0, right: 0, bottom: 0 };
/** Tiles fetched ahead of the view, so that bitmaps are seldom baked twice. */
const AHEAD = { ground: 12, landmarks: 7 };
/** Tiles of tags beyond the view, so that a pan adds and removes tags in few of its frames. */
const SPARE_TAGS = 4;
/** Milliseconds between changes of the coordinates in a pan: each has the page laid out and painted. */
const POSITION_BEAT = 250;
/** The stage centres a subject that is too big for the view. */
const TOO_BIG = 1e5;

const detailAt = (scale: number): Detail =>
  scale >= 1.2 ? "close" : scale >= 0.72 ? "near" : scale >= 0.5 ? "middle" : "far";

const isWithin = (outer: Rect, { left, top, right, bottom }: Rect): boolean =>
  holds(outer, { x: left, y: top }) && holds(outer, { x: right, y: bottom });

function showTags(tiles: Rect, detail: Detail): void {
  const shown = view.value;
  const serves =
    shown && isWithin(shown.tiles, tiles) && isWithin(widened(tiles, 2 * SPARE_TAGS), shown.tiles);
  if (!serves || shown.detail !== detail) view.value = { tiles: widened(tiles, SPARE_TAGS), detail };
}

/** On a whole pixel of the screen, or the words would blur. */
const sharp = (pixels: number): number => Math.round(pixels * devicePixelRatio) / devicePixelRatio;

/** Game time with its fraction, so that armies glide. */
function exactTime(): number {
  const since = clockRuns.value ? performance.now() - (snapshot.value?.receivedAt ?? 0) : 0;
  return city().now + (since * speed.value) / 1000;
}

function chosenLandmark(): MapObject | null {
  return panel.value && "landmark" in panel.value ? panel.value.landmark : null;
}

/** The `map` view keeps a human city's wall secret, even from its owner. */
const walledLandmarks = computed(() => {
  const { player, buildings } = city();
  const wall = buildings.find((building) => building.type === "wall")?.level ?? 0;
  return landmarks.value.map((landmark) => (landmark.player === player ? { ...landmark, wall } : landmark));
});

/** `aim` is the point of the picture that Enter would act on. */
function sight(aim: Point | null = null): Sight {
  return {
    viewer: city(),
    landmarks: walledLandmarks.value,
    roads: [...roadsOf(city(), exactTime()), ...matesRoads(openRallies.value, city().player, exactTime())],
    chosen: chosenLandmark() ?? (aim && landmarkNearest(landmarks.value, aim)) ?? pointedAt.value,
    clockRuns: clockRuns.value,
  };
}

export interface MapScene {
  /** CSS pixels that panels cover at each edge. */
  setInsets(insets: Rect): void;
  zoom(factor: number): void;
  /** Pans just enough to show this tile. */
  reveal(tile: Point): void;
  destroy(): void;
}

export function createMapScene(canvas: HTMLCanvasElement, tags: HTMLElement): MapScene {
  const { player, x, y, season } = city();
  const atlas = atlasFor([player, x, y, season?.number, rules().map_size].join(), rules().map_size);
  const painter = new MapPainter(atlas);
  const feed = new Feed(atlas, () => {
    painter.terrainArrived();
    stage.refresh();
  });
  const start = tileToPicture(wanted.value ?? { x, y });
  let scale = 1;
  let toldAt = -Infinity;
  let armies: Armies = city();
  wanted.value = null;

  function follow(frame: Frame): void {
    const { ratio } = frame;
    if (scale !== frame.scale / ratio || !view.value) {
      scale = frame.scale / ratio;
      tags.style.width = `${LAYER_TILES * TILE.width * scale}px`;
      tags.style.height = `${LAYER_TILES * TILE.height * scale}px`;
    }
    tags.style.transform = `translate(${sharp(frame.origin.x / ratio)}px, ${sharp(frame.origin.y / ratio)}px)`;
    showTags(tilesUnder(visible(frame), 1), detailAt(scale));
    feed.need(
      tilesUnder(visible(frame), GROUND_REACH + AHEAD.ground),
      tilesUnder(visible(frame), AHEAD.landmarks),
    );
  }

  /** Returns the milliseconds until it may tell a change that it has held back. */
  function tellPosition(time: number): number {
    const focus = tileAt(stage.focus());
    if (lookingAt.value && sameTile(focus, lookingAt.value)) return Infinity;
    if (time < toldAt + POSITION_BEAT) return toldAt + POSITION_BEAT - time;
    toldAt = time;
    lookingAt.value = focus;
    return Infinity;
  }

  function tap(at: Point): void {
    const { roads, landmarks } = sight();
    const landmark = landmarkAt(landmarks, at, scale);
    const road = roads.find((each) => touches(armyPlace(each), at, scale));
    pointedAt.value = null;
    if (landmark) openTarget(landmark);
    else if (road?.rider) openPanel({ kind: "journey", journey: road.rider.journey });
    else if (road?.rally) openPanel({ kind: "circle" });
    else if (road) openPanel(road.side === "caravan" ? { kind: "market", tab: "own" } : { kind: "marches" });
    else closePanel();
  }

  const stage: Stage = new Stage(canvas, {
    limits: (size) => mapLimits(atlas.size, size),
    opening: (size, uncovered) => aim(size, start, middle(uncovered), openingScale(size)),
    draw(frame) {
      // Signing out empties the snapshot a moment before it removes the screen.
      if (!snapshot.value) return Infinity;
      follow(frame);
      painter.setClimate(climateOf(city()));
      return Math.min(tellPosition(frame.now), painter.draw(frame, sight(frame.aim)));
    },
    tap,
    enter(aim) {
      const landmark = landmarkNearest(landmarks.value, aim);
      if (landmark) openTarget(landmark);
    },
    cursor: (at) => (landmarkAt(landmarks.value, at, scale) ? "pointer" : ""),
    forget: () => painter.clear(),
    grab: () => null,
    arrow: () => false,
  });

  function goTo(tile: Point): void {
    const subject = enclose([tileToPicture(tile)], TOO_BIG);
    // A glide over land that is not in view would bake every bitmap on the way.
    if (view.value && holds(view.value.tiles, tile)) stage.reveal(subject);
    else stage.jump(subject);
  }

  const chosenTile = computed(() => {
    const chosen = chosenLandmark();
    return chosen && coordinates(chosen);
  });

  const stops = [
    effect(() => {
      if (!snapshot.value) return;
      painter.motions.start(cuesBetween(armies, city()));
      armies = city();
    }),
    effect(() => {
      const chosen = chosenTile.value && untracked(chosenLandmark);
      if (chosen) painter.motions.start([{ kind: "tapped", x: chosen.x, y: chosen.y }]);
    }),
    effect(() => {
      if (snapshot.value) feed.renew();
    }),
    effect(() => {
      if (snapshot.value) feed.tick(now());
    }),
    effect(() => {
      // Reading the sight subscribes to all that it is made of.
      if (snapshot.value && sight()) stage.refresh();
    }),
    effect(() => {
      const tile = wanted.value;
      if (!tile) return;
      // A sheet that has just closed is measured only after this.
      if (!panel.peek()) stage.setInsets(UNCOVERED);
      untracked(() => goTo(tile));
      wanted.value = null;
    }),
  ];

  return {
    setInsets(insets) {
      const chosen = chosenLandmark();
      if (chosen) stage.endOpening();
      stage.setInsets(insets);
      if (!chosen) return;
      const { across, up } = footingOf(chosen.kind);
      const subject = enclose([plus(tileToPicture(chosen), { x: 0, y: -up / 2 })], across + TILE.height / 2);
      if (view.value && holds(view.value.tiles, chosen)) stage.reveal(subject);
      else goTo(chosen);
    },
    reveal: (tile) => stage.reveal(enclose([tileToPicture(tile)], 2 * TILE.width)),
    zoom: (factor) => stage.zoomStep(factor),
    destroy() {
      for (const stop of stops) stop();
      stage.destroy();
      feed.stop();
      painter.clear();
      view.value = lookingAt.value = pointedAt.value = null;
    },
  };
}
