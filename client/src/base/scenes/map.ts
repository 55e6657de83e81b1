/** What the map's canvas and its panels share. */
import { signal } from "@preact/signals";
import type { MapObject } from "../api/types.ts";
import { sameTile } from "../art/map/grid.ts";
import type { Point, Rect } from "../canvas/geometry.ts";
import { closePanel, openPanel } from "../state/panel.ts";
import { screen } from "../state/screen.ts";

/** How much the tags say, by how close the camera is. */
export type Detail = "far" | "middle" | "near" | "close";

/** The landmarks of the square that was fetched last. */
export const landmarks = signal<readonly MapObject[]>([]);

/** The tiles in view. */
export const view = signal<{ readonly tiles: Rect; readonly detail: Detail } | null>(null);

/** The tile in the middle of the view. */
export const lookingAt = signal<Point | null>(null);

/** A tile that the camera has yet to go to. */
export const wanted = signal<Point | null>(null);

/** The tile that the player last asked to see, ringed until the next tap. */
export const pointedAt = signal<Point | null>(null);

export function showOnMap(x: number, y: number): void {
  closePanel();
  screen.value = "map";
  wanted.value = pointedAt.value = { x, y };
}

export function openTarget(landmark: MapObject): void {
  pointedAt.value = null;
  openPanel({ kind: "target", landmark });
}

/** What stands on a landmark's tile by the last fetch; the landmark itself if that did not reach so far. */
export const latest = (landmark: MapObject): MapObject =>
  landmarks.value.find((each) => sameTile(each, landmark)) ?? landmark;
