/** Times in milliseconds. A pan whose frames take longer than this on average is too slow. */
const SLOW_FRAME = 21;
const USUAL_FRAME = 1000 / 60;
/** One long frame counts as no more than this, and moves the average by a tenth. */
const LONGEST_COUNTED = 34;
const WEIGHT = 0.1;
/** A pan is over once the view has stood this long. */
export const PAN_SETTLES = 200;

/** Tells whether the device keeps up with a pan. Each pan is judged afresh. */
export class Pace {
  private movedAt = -Infinity;
  private average = USUAL_FRAME;
  private lagging = false;

  /** The view has moved. */
  moved(): void {
    this.movedAt = performance.now();
  }

  /** Asked as each frame is drawn, with its time. */
  lags(now: number): boolean {
    if (now - this.movedAt > PAN_SETTLES) {
      this.average = USUAL_FRAME;
      this.lagging = false;
    } else if (!this.lagging) {
      // Timed to the browser's next frame, not to the next that is drawn, which a slow finger puts off.
      requestAnimationFrame((next) => {
        this.average += (Math.min(next - now, LONGEST_COUNTED) - this.average) * WEIGHT;
        this.lagging = this.average > SLOW_FRAME;
      });
    }
    return this.lagging;
  }
}
