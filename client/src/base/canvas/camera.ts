import { clamp, type Extent, minus, type Point, plus, type Rect, times } from "./geometry.ts";

/** The point of the picture at the canvas's centre, and CSS pixels to one unit of the picture. */
export interface Camera extends Point {
  readonly scale: number;
}

export interface CameraLimits {
  /** All that is drawn: the camera never looks past it. */
  readonly picture: Rect;
  readonly leastScale: number;
  readonly mostScale: number;
  /** The nearest point to this one that the player may look at. */
  hold(point: Point): Point;
}

const centre = (canvas: Extent): Point => ({ x: canvas.width / 2, y: canvas.height / 2 });

export const toCanvas = (camera: Camera, canvas: Extent, point: Point): Point =>
  plus(times(minus(point, camera), camera.scale), centre(canvas));

export const toPicture = (camera: Camera, canvas: Extent, point: Point): Point =>
  plus(times(minus(point, centre(canvas)), 1 / camera.scale), camera);

/** The camera that shows `subject` of the picture at `spot` of the canvas. */
export const aim = (canvas: Extent, subject: Point, spot: Point, scale: number): Camera => ({
  ...minus(subject, times(minus(spot, centre(canvas)), 1 / scale)),
  scale,
});

/** Moves the picture by so many pixels of the canvas. */
export const pan = (camera: Camera, by: Point): Camera => ({
  ...minus(camera, times(by, 1 / camera.scale)),
  scale: camera.scale,
});

export function allowedScale(
  scale: number,
  canvas: Extent,
  { picture, leastScale, mostScale }: CameraLimits,
): number {
  const filling = Math.max(
    canvas.width / (picture.right - picture.left),
    canvas.height / (picture.bottom - picture.top),
  );
  return Math.max(clamp(scale, leastScale, mostScale), filling);
}

/** Changes the scale while what lies under `spot` stays there. */
export const zoom = (camera: Camera, canvas: Extent, spot: Point, scale: number): Camera =>
  aim(canvas, toPicture(camera, canvas, spot), spot, scale);

/** The nearest camera within the limits; `focus` is the spot of the canvas that the player looks at. */
export function confine(camera: Camera, canvas: Extent, focus: Point, limits: CameraLimits): Camera {
  const scale = allowedScale(camera.scale, canvas, limits);
  const held = aim(canvas, limits.hold(toPicture(camera, canvas, focus)), focus, scale);
  const reach = times(centre(canvas), 1 / scale);
  const { left, top, right, bottom } = limits.picture;
  return {
    x: clamp(held.x, left + reach.x, right - reach.x),
    y: clamp(held.y, top + reach.y, bottom - reach.y),
    scale,
  };
}

function shiftInto(from: number, to: number, least: number, most: number): number {
  if (to - from > most - least) return (least + most - from - to) / 2;
  return clamp(0, least - from, most - to);
}

/** Pans as little as will bring `subject` of the picture into `window` of the canvas; one too big for it is centred. */
export function bringInto(camera: Camera, canvas: Extent, subject: Rect, window: Rect): Camera {
  const from = toCanvas(camera, canvas, { x: subject.left, y: subject.top });
  const to = toCanvas(camera, canvas, { x: subject.right, y: subject.bottom });
  return pan(camera, {
    x: shiftInto(from.x, to.x, window.left, window.right),
    y: shiftInto(from.y, to.y, window.top, window.bottom),
  });
}
