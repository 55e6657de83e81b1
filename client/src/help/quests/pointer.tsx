import { effect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { buildMode } from "../../base/scenes/build-mode.ts";
import { panel } from "../../base/state/panel.ts";
import { pointerIsOn } from "../../base/state/preferences.ts";
import { city, pulse } from "../../base/state/realm.ts";
import { playsAlone, session } from "../../base/state/session.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { type Aim, aimAt, controlOf } from "./aim.ts";
import { type Step, stepsTo } from "./route.ts";
import { sideFor } from "./side.ts";
import { type Board, board } from "./state.ts";

/** CSS pixels of the ring's own thickness, kept inside the screen. */
const RIM = 6;

/** Chooses what to point at. It shows the way out only of a panel or a mode in which it has pointed. */
function createGuide(): (isSpent: boolean) => Aim | undefined {
  const visited = new Set<string>();
  const revealed = new WeakSet<Element>();

  /** Once for each control, so that the player may scroll away from it. */
  function reveal(step: Step): void {
    const control = controlOf(step);
    if (!control?.closest(".sheet-body") || revealed.has(control)) return;
    revealed.add(control);
    if (!aimAt(step)) control.scrollIntoView({ block: "center" });
  }

  return (isSpent) => {
    const place = panel.value?.kind ?? (buildMode.value ? "build mode" : undefined);
    if (!place) visited.clear();
    const task = board.value?.current?.task;
    if (!task || isSpent) return undefined;
    const steps = stepsTo(task);
    for (const step of steps) {
      reveal(step);
      const aim = aimAt(step);
      if (!aim) continue;
      if (place) visited.add(place);
      return aim;
    }
    if (!place || !visited.has(place) || steps.some(controlOf)) return undefined;
    return aimAt(panel.value ? "close" : "exit");
  };
}

function draw(ring: HTMLElement, aim: Aim | undefined): void {
  if (!aim) {
    delete ring.dataset.at;
    return;
  }
  const { left, top: y, right, bottom } = aim.box;
  const x = Math.max(left, RIM);
  const [width, height] = [Math.min(right, innerWidth - RIM) - x, Math.min(bottom, innerHeight - RIM) - y];
  Object.assign(ring.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  const at = aim.control?.getAttribute("data-guide") ?? "scene";
  const present = ring.dataset.at === at ? ring.dataset.side : undefined;
  ring.dataset.side = sideFor(new DOMRect(x, y, width, height), present);
  ring.dataset.at = at;
}

function Ring() {
  const ring = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const guide = createGuide();
    let frame = 0;
    let busy = false;
    /** The board at the press of a button, which its command puts out of date. The next may come before it is free. */
    let spent: Board | null = null;
    function update() {
      const wasBusy = busy;
      // A button that only awaits its price or forecast has sent no command.
      busy = document.querySelector("[data-guide][aria-busy=true]:not([data-awaited])") !== null;
      if (busy && !wasBusy) spent = board.peek();
      frame ||= requestAnimationFrame(() => {
        frame = 0;
        if (ring.current) draw(ring.current, guide(busy || board.peek() === spent));
      });
    }
    const observer = new MutationObserver(update);
    const attributeFilter = ["data-camera", "data-guide", "aria-busy", "aria-disabled", "aria-pressed"];
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter });
    document.addEventListener("scroll", update, true);
    // The pulse catches what no observer sees: the end of an animation, a turn of the phone.
    const stop = effect(() => {
      if (pulse.value || board.value) update();
    });
    return () => {
      stop();
      observer.disconnect();
      document.removeEventListener("scroll", update, true);
      cancelAnimationFrame(frame);
    };
  }, []);
  return (
    <div class="pointer" ref={ring} aria-hidden="true">
      <Icon name="arrow" />
    </div>
  );
}

/** A ring and an arrow on whatever the current quest wants tapped next. Touches pass through it. */
export function QuestPointer() {
  // Alone, a player gives orders in a pause too.
  const takesOrders = (!session.value?.paused || playsAlone.value) && !city().vacation?.begun;
  return pointerIsOn.value && board.value?.current && takesOrders ? <Ring /> : null;
}
