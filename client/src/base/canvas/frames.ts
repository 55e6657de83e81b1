/** Milliseconds after which work that a scene needs before it is whole goes on in the next frame, to let taps in. */
export const FIRST_SIGHT = 70;

/** Draws only when asked, at most once a frame, and never in a hidden tab. */
export class FrameLoop {
  private frame = 0;
  private timer = 0;

  /** `draw` returns the milliseconds until it wants to draw again: 0 for the next frame, Infinity to rest. */
  constructor(
    private readonly draw: (now: number) => number,
    private readonly signal: AbortSignal,
  ) {
    document.addEventListener("visibilitychange", () => this.request(), { signal });
    signal.addEventListener("abort", () => {
      cancelAnimationFrame(this.frame);
      clearTimeout(this.timer);
    });
  }

  request(): void {
    if (this.frame !== 0 || document.hidden || this.signal.aborted) return;
    clearTimeout(this.timer);
    this.frame = requestAnimationFrame((now) => {
      this.frame = 0;
      const wait = document.hidden ? Infinity : this.draw(now);
      if (wait === 0) this.request();
      else if (wait < Infinity) this.timer = window.setTimeout(() => this.request(), wait);
    });
  }
}
