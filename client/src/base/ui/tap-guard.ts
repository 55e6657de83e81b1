/**
 * The second tap of a double tap was aimed at what stood there before. So after a tap the guard watches that spot,
 * and ignores another tap there if the control under the finger has only just appeared, moved, changed its words
 * or ceased to be busy. A control that stays as it was, such as a slider's +, can be tapped as fast as one likes.
 */

/** The longest gap that systems count as a double click. */
const SETTLE_MS = 500;
/** How long after a tap a change is still taken for its result. */
const WATCH_MS = 5000;
/** CSS pixels between two taps of one finger. */
const REACH = 32;

const CONTROL = "button, a, label, input, textarea, canvas, dialog";
const STATES = ["aria-busy", "aria-checked", "aria-expanded", "aria-pressed"];

interface Spot {
  readonly x: number;
  readonly y: number;
}

interface Sight {
  readonly control: Element | undefined;
  readonly face: string;
}

const isNear = (a: Spot, b: Spot): boolean => Math.hypot(a.x - b.x, a.y - b.y) <= REACH;

function sightAt({ x, y }: Spot): Sight {
  const control = document.elementFromPoint(x, y)?.closest(CONTROL) ?? undefined;
  // Digits are left out, since a stock or a countdown changes by itself.
  const words = control?.matches("button") ? control.textContent?.replace(/\d/g, "") : "";
  return { control, face: [words, ...STATES.map((name) => control?.getAttribute(name))].join() };
}

/** Notes when the control at a tapped spot last changed. */
class Watch {
  private sight: Sight;
  private changedAt = Number.NEGATIVE_INFINITY;
  private readonly observer = new MutationObserver(() => this.look());
  private readonly timer = setTimeout(() => this.stop(), WATCH_MS);

  constructor(
    private readonly spot: Spot,
    private readonly tappedAt: number,
  ) {
    this.sight = sightAt(spot);
    const attributeFilter = [...STATES, "open"];
    this.observer.observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter,
    });
  }

  look(): void {
    const sight = sightAt(this.spot);
    if (sight.control !== this.sight.control || sight.face !== this.sight.face)
      this.changedAt = performance.now();
    this.sight = sight;
  }

  forbids(tap: PointerEvent): boolean {
    if (!isNear(this.spot, tap)) return false;
    // A panel that is still sliding in moves with no change to the document.
    if (tap.timeStamp - this.tappedAt < SETTLE_MS) this.look();
    return tap.timeStamp - this.changedAt < SETTLE_MS;
  }

  stop(): void {
    clearTimeout(this.timer);
    this.observer.disconnect();
  }
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Call it before anything else listens for clicks. */
export function guardTaps(): void {
  let watch: Watch | undefined;
  /** Where the finger that is down came down. Undefined while its tap is being ignored. */
  let pressed: Spot | undefined;
  let ignoring = false;

  function rest(): void {
    watch?.stop();
    watch = undefined;
    ignoring = false;
  }

  function onDown(event: PointerEvent): void {
    ignoring = watch?.forbids(event) ?? false;
    pressed = ignoring ? undefined : { x: event.x, y: event.y };
    if (!ignoring) {
      rest();
      return;
    }
    swallow(event);
    // A slider jumps at the touch itself.
    if (event.pointerType === "touch" && event.target instanceof HTMLInputElement)
      event.target.addEventListener("touchstart", swallow, { once: true });
  }

  function onUp(event: PointerEvent): void {
    if (ignoring) swallow(event);
    else if (pressed && isNear(pressed, event))
      watch = new Watch({ x: event.x, y: event.y }, event.timeStamp);
    pressed = undefined;
  }

  // A click from a key or a screen reader has no count of presses.
  const onPress = (event: MouseEvent) => ignoring && event.detail > 0 && swallow(event);
  addEventListener("pointerdown", onDown, true);
  addEventListener("pointerup", onUp, true);
  addEventListener("mousedown", onPress, true);
  addEventListener("click", onPress, true);
  addEventListener("keydown", rest, true);
  addEventListener("wheel", rest, { capture: true, passive: true });
}
