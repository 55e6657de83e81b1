/** The short motions with which a scene answers an action. With motion off, none is ever shown. */
import type { Point } from "./geometry.ts";
import type { Frame } from "./stage.ts";
import type { Surface } from "./surface.ts";

export interface Playing<Cue> {
  readonly cue: Cue;
  /** How far it has got, from 0 to 1. */
  readonly share: number;
}

export class Motions<Cue extends { readonly kind: string }> {
  private running: { readonly cue: Cue; readonly since: number }[] = [];

  /** `lengths` are in milliseconds. */
  constructor(private readonly lengths: Readonly<Record<Cue["kind"], number>>) {}

  start(cues: readonly Cue[], since: number = performance.now()): void {
    this.running = [...this.unfinished(since), ...cues.map((cue) => ({ cue, since }))];
  }

  at({ now, motion }: Pick<Frame, "now" | "motion">): Playing<Cue>[] {
    this.running = motion ? this.unfinished(now) : [];
    return this.running.map(({ cue, since }) => ({
      cue,
      share: Math.max(0, now - since) / this.lengthOf(cue),
    }));
  }

  private lengthOf({ kind }: Cue): number {
    return this.lengths[kind as Cue["kind"]];
  }

  private unfinished(now: number): typeof this.running {
    return this.running.filter(({ cue, since }) => now - since < this.lengthOf(cue));
  }
}

/** A thing's height as it is pressed and springs back: 1 at both ends. */
export const spring = (share: number, depth: number): number =>
  1 - depth * Math.sin(share * 3 * Math.PI) * (1 - share) ** 2;

/** Draws baked sprites at a share of their height, and that much wider, with `foot` of the picture kept in place. */
export function squashed(
  { context, scale, origin }: Surface,
  foot: Point,
  height: number,
  draw: () => void,
): void {
  const width = 1 + Math.min(1 - height, 0.2) / 2;
  const [x, y] = [origin.x + foot.x * scale, origin.y + foot.y * scale];
  context.save();
  context.transform(width, 0, 0, height, x * (1 - width), y * (1 - height));
  draw();
  context.restore();
}
