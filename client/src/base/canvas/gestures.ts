/** Turns pointers going down, moving and lifting into taps, drags and pinches. It knows nothing of the DOM. */
import { between, distance, minus, type Point, times } from "./geometry.ts";

/** Follows a dragged thing to each new point of the canvas. */
export type Carry = (to: Point) => void;

export interface GestureListener {
  /** A drag starts from this point: return a `Carry` to take it, or null to let it pan. */
  grab(at: Point): Carry | null;
  tap(at: Point): void;
  pan(by: Point): void;
  zoom(about: Point, factor: number): void;
  /** A pan ended at this speed, in pixels a millisecond. */
  fling(velocity: Point): void;
}

/** Pixels that a finger may wander and still tap. */
const TAP_SLOP = 8;
/** A fling's speed is measured over the last so many milliseconds. */
const FLING_WINDOW = 90;

type Phase =
  | { readonly kind: "press"; readonly from: Point }
  | { readonly kind: "carry"; readonly carry: Carry }
  | { readonly kind: "pan" };

export class Gestures {
  private readonly pointers = new Map<number, Point>();
  private phase: Phase = { kind: "pan" };
  private trail: { at: Point; time: number }[] = [];

  constructor(private readonly listener: GestureListener) {}

  down(pointer: number, at: Point): void {
    // A stray second finger must not move the camera under a thing being carried.
    if (this.pointers.size >= (this.phase.kind === "carry" ? 1 : 2)) return;
    this.pointers.set(pointer, at);
    this.phase = this.pointers.size === 1 ? { kind: "press", from: at } : { kind: "pan" };
    this.trail = [];
  }

  move(pointer: number, to: Point, time: number): void {
    const from = this.pointers.get(pointer);
    if (!from) return;
    if (this.phase.kind === "press") {
      if (distance(this.phase.from, to) <= TAP_SLOP) return;
      const carry = this.listener.grab(this.phase.from);
      this.phase = carry ? { kind: "carry", carry } : { kind: "pan" };
    }
    const other = [...this.pointers].find(([id]) => id !== pointer)?.[1];
    this.pointers.set(pointer, to);
    if (this.phase.kind === "carry") {
      this.phase.carry(to);
    } else if (other) {
      this.listener.pan(times(minus(to, from), 0.5));
      this.listener.zoom(
        between(to, other),
        Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1),
      );
    } else {
      this.listener.pan(minus(to, from));
      this.trail = [...this.recent(time), { at: to, time }];
    }
  }

  up(pointer: number, time: number): void {
    if (!this.pointers.has(pointer)) return;
    const { phase } = this;
    const trail = this.recent(time);
    const [first, last] = [trail[0], trail.at(-1)];
    this.cancel(pointer);
    if (phase.kind === "press") this.listener.tap(phase.from);
    else if (first && last && last.time > first.time) {
      this.listener.fling(times(minus(last.at, first.at), 1 / (time - first.time)));
    }
  }

  cancel(pointer: number): void {
    if (!this.pointers.delete(pointer)) return;
    this.phase = { kind: "pan" };
    this.trail = [];
  }

  private recent(now: number): { at: Point; time: number }[] {
    return this.trail.filter(({ time }) => now - time <= FLING_WINDOW);
  }
}
