/** A canvas that the player pans and zooms over a picture. What the picture is, is the play's business. */
import { effect } from "@preact/signals";
import { motionIsOn } from "../state/preferences.ts";
import {
  aim,
  allowedScale,
  bringInto,
  type Camera,
  type CameraLimits,
  confine,
  pan,
  toCanvas,
  toPicture,
  zoom,
} from "./camera.ts";
import { FrameLoop } from "./frames.ts";
import { between, distance, type Extent, middle, type Point, type Rect, times } from "./geometry.ts";
import type { Carry } from "./gestures.ts";
import { type InputListener, listenForInput } from "./input.ts";
import { PAN_SETTLES, Pace } from "./pace.ts";
import { contextOf, type Surface } from "./surface.ts";

export interface Frame extends Surface {
  readonly now: number;
  /** Device pixels of the canvas to a CSS pixel. */
  readonly ratio: number;
  /** The scale is still changing: stretch what is baked, for it would be out of date at once. */
  readonly zooming: boolean;
  readonly motion: boolean;
  /** Whether things may move by themselves: motion is on, and the player is about. */
  readonly lively: boolean;
  /** The point of the picture that Enter acts on, while the player steers by keyboard. */
  readonly aim: Point | null;
}

/** Points are the picture's. */
export interface Play {
  limits(canvas: Extent): CameraLimits;
  /** The camera until something moves it; null while there is nothing to show. */
  opening(canvas: Extent, uncovered: Rect): Camera | null;
  /** Returns the milliseconds until it wants to draw again, Infinity for never. */
  draw(frame: Frame): number;
  tap(at: Point): void;
  grab(at: Point): Carry | null;
  /** Returns false to let the arrow key pan. */
  arrow(step: Point): boolean;
  /** Enter was pressed on the canvas, with this point in the middle of the view. */
  enter?(aim: Point): void;
  /** The CSS cursor for a mouse over this point; empty for the page's own. */
  cursor?(at: Point): string;
  /** The browser has thrown away the pixels of every canvas, as a phone short of memory does: bake anew. */
  forget?(): void;
}

/** A denser screen costs more than twice the pixels for sharpness that the eye barely sees. */
const MOST_PIXEL_RATIO = 2;
const ARROW_PIXELS = 64;
/** Times in milliseconds. A fling goes as far as its speed would take it in `FLING_EASE`. */
const FLING_EASE = 260;
const PAN_EASE = 70;
const ZOOM_SETTLES = 140;
const LIVELY_FOR = 30_000;

export class Stage {
  private readonly life = new AbortController();
  private readonly loop = new FrameLoop((now) => this.draw(now), this.life.signal);
  private readonly context: CanvasRenderingContext2D;
  private readonly pace = new Pace();
  private size: Extent = { width: 0, height: 0 };
  private insets: Rect = { left: 0, top: 0, right: 0, bottom: 0 };
  private camera: Camera = { x: 0, y: 0, scale: 1 };
  /** Until the player acts, the opening view follows the canvas and the panels as they settle. */
  private opening = true;
  private glide: { from: Camera; to: Camera; since: number; ease: number } | null = null;
  private steered = false;
  private marked: { camera: Camera; insets: Rect } | null = null;
  private byKeyboard = false;
  private zoomedAt = -Infinity;
  private stirredAt = performance.now();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly play: Play,
  ) {
    const { signal } = this.life;
    this.context = contextOf(canvas, false);
    const observer = new ResizeObserver(() => this.measure());
    observer.observe(canvas);
    signal.addEventListener("abort", () => observer.disconnect());
    const unwatch = effect(() => {
      if (!motionIsOn.value) this.endGlide();
      this.loop.request();
    });
    signal.addEventListener("abort", unwatch);
    const restored = (): void => {
      play.forget?.();
      this.loop.request();
    };
    canvas.addEventListener("contextrestored", restored, { signal });
    this.watchPixelRatio();
    listenForInput(canvas, this.controls(), signal);
    this.measure();
  }

  /** The picture has changed. */
  refresh(): void {
    this.stirredAt = performance.now();
    this.settle();
  }

  /** Keeps the present view from now on, wherever the panels go. */
  endOpening(): void {
    this.opening = false;
  }

  /** CSS pixels that panels cover at each edge. */
  setInsets(insets: Rect): void {
    this.insets = insets;
    if (this.opening) this.settle();
  }

  /** The point of the picture in the middle of the uncovered part. */
  focus(): Point {
    return toPicture(this.heading(), this.size, middle(this.uncovered()));
  }

  /** Notes the view and the insets, for `goBack`. A pan or a zoom by the player wipes the note. */
  mark(): void {
    this.marked = { camera: this.heading(), insets: this.insets };
  }

  goBack(): void {
    if (!this.marked) return;
    this.insets = this.marked.insets;
    this.glideTo(this.marked.camera, PAN_EASE);
    this.marked = null;
  }

  /** Brings a point to the middle, unless the player has already chosen a view. */
  suggest(subject: Point): void {
    this.endOpening();
    if (this.steered) return;
    this.steered = true;
    this.glideTo(aim(this.size, subject, middle(this.uncovered()), this.camera.scale), PAN_EASE);
  }

  reveal(subject: Rect): void {
    this.endOpening();
    this.glideTo(bringInto(this.heading(), this.size, subject, this.uncovered()), PAN_EASE);
  }

  /** As `reveal`, without the glide. */
  jump(subject: Rect): void {
    this.takeOver();
    this.look(this.confined(bringInto(this.heading(), this.size, subject, this.uncovered())));
  }

  zoomStep(factor: number): void {
    this.zoomBy(middle(this.uncovered()), factor);
  }

  destroy(): void {
    this.life.abort();
  }

  /** Where the camera will come to rest. */
  private heading(): Camera {
    return this.glide?.to ?? this.camera;
  }

  private uncovered(): Rect {
    const { left, top, right, bottom } = this.insets;
    return { left, top, right: this.size.width - right, bottom: this.size.height - bottom };
  }

  private confined(camera: Camera): Camera {
    return confine(camera, this.size, middle(this.uncovered()), this.play.limits(this.size));
  }

  private look(camera: Camera): void {
    this.camera = camera;
    this.canvas.setAttribute(
      "data-camera",
      `${camera.x.toFixed(2)},${camera.y.toFixed(2)},${camera.scale.toFixed(4)}`,
    );
    this.loop.request();
  }

  private settle(): void {
    const opening = this.opening && this.size.width > 0 && this.play.opening(this.size, this.uncovered());
    if (opening) this.look(this.confined(opening));
    else this.loop.request();
  }

  private glideTo(camera: Camera, ease: number): void {
    const to = this.confined(camera);
    this.glide = motionIsOn.peek() ? { from: this.camera, to, since: performance.now(), ease } : null;
    this.look(this.glide ? this.camera : to);
  }

  private endGlide(): void {
    if (this.glide) this.look(this.glide.to);
    this.glide = null;
  }

  private takeOver(): void {
    this.endOpening();
    this.glide = null;
    this.refresh();
  }

  private steer(): void {
    this.steered = true;
    this.marked = null;
    this.takeOver();
  }

  private zoomBy(about: Point, factor: number): void {
    this.steer();
    this.zoomedAt = performance.now();
    const scale = allowedScale(this.camera.scale * factor, this.size, this.play.limits(this.size));
    this.look(this.confined(zoom(this.camera, this.size, about, scale)));
  }

  private controls(): InputListener {
    const inPicture = (point: Point): Point => toPicture(this.camera, this.size, point);
    return {
      press: () => {
        this.byKeyboard = false;
        this.takeOver();
      },
      enter: () => this.play.enter?.(this.focus()),
      hover: (at) => {
        this.canvas.style.cursor = this.play.cursor?.(inPicture(at)) ?? "";
      },
      tap: (at) => this.play.tap(inPicture(at)),
      grab: (at) => {
        const carry = this.play.grab(inPicture(at));
        return carry && ((to) => carry(inPicture(to)));
      },
      pan: (by) => {
        this.steer();
        this.pace.moved();
        this.look(this.confined(pan(this.camera, by)));
      },
      zoom: (about, factor) => this.zoomBy(about, factor),
      zoomKey: (factor) => this.zoomStep(factor),
      fling: (velocity) => {
        if (motionIsOn.peek()) this.glideTo(pan(this.camera, times(velocity, FLING_EASE)), FLING_EASE);
      },
      arrow: (step, focused) => {
        if (this.play.arrow(step)) return true;
        if (!focused) return false;
        this.byKeyboard = true;
        const heading = this.heading();
        this.steer();
        this.glideTo(pan(heading, times(step, -ARROW_PIXELS)), PAN_EASE);
        return true;
      },
    };
  }

  private watchPixelRatio(): void {
    const changed = (): void => {
      this.watchPixelRatio();
      this.loop.request();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { once: true, signal: this.life.signal });
  }

  private measure(): void {
    this.size = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    if (this.opening) this.settle();
    else this.look(this.confined(this.camera));
  }

  private advanceGlide(now: number): void {
    if (!this.glide) return;
    const { from, to, since, ease } = this.glide;
    if (ease === FLING_EASE) this.pace.moved();
    const at = between(from, to, 1 - Math.exp(-Math.max(0, now - since) / ease));
    if (distance(at, to) * to.scale < 0.5) this.glide = null;
    this.look(this.glide ? { ...at, scale: to.scale } : to);
  }

  private draw(now: number): number {
    const { canvas, context, size } = this;
    if (size.width === 0 || size.height === 0) return Infinity;
    this.advanceGlide(now);
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    // A pan that lags is drawn from the same bitmaps in a quarter of the pixels, until it rests.
    const coarseness = ratio === MOST_PIXEL_RATIO && this.pace.lags(now) ? 2 : 1;
    const density = ratio / coarseness;
    const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)];
    // Setting a canvas's size clears it, so it is set only here, where the picture follows at once.
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(1 / coarseness, 0, 0, 1 / coarseness, 0, 0);
    context.imageSmoothingEnabled = coarseness === 1;
    const corner = times(toCanvas(this.camera, size, { x: 0, y: 0 }), density);
    const zooming = now - this.zoomedAt < ZOOM_SETTLES;
    const wait = this.play.draw({
      context,
      scale: this.camera.scale * ratio,
      origin: { x: Math.round(corner.x) * coarseness, y: Math.round(corner.y) * coarseness },
      coarseness,
      now,
      ratio,
      zooming,
      motion: motionIsOn.peek(),
      lively: motionIsOn.peek() && now - this.stirredAt < LIVELY_FOR,
      aim: this.byKeyboard ? this.focus() : null,
    });
    return Math.min(wait, zooming ? ZOOM_SETTLES : Infinity, coarseness > 1 ? PAN_SETTLES : Infinity);
  }
}
