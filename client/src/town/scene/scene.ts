/** The town's canvas: joins the stage, the painter and the panels' listener. */
import { enclose, type Point } from "../../base/canvas/geometry.ts";
import { Stage } from "../../base/canvas/stage.ts";
import type {
  Cell,
  Footprint,
  Ghost,
  Town,
  TownListener,
  TownScene,
  TownState,
} from "../../base/scenes/town.ts";
import { cuesBetween } from "./cues.ts";
import { afterDrag, afterStep, afterTap } from "./ghost.ts";
import { buildingSite, openingCamera, townLimits } from "./limits.ts";
import { TownPainter } from "./painter.ts";
import { buildingAt, buildingNearest, touchesGhost } from "./picking.ts";
import { isFree } from "./placement.ts";
import { cellAt, cornersOf } from "./projection.ts";

/** Room that `reveal` leaves around the cells, and above them for a roof, in units of the picture. */
const REVEAL_MARGIN = 12;
const REVEAL_HEADROOM = 45;

export function createTownScene(canvas: HTMLCanvasElement, listener: TownListener): TownScene {
  const painter = new TownPainter();
  let state: TownState | null = null;
  let confirming = false;

  function moveGhost(to: Cell): void {
    if (state?.ghost && (to.x !== state.ghost.x || to.y !== state.ghost.y)) listener.ghostMoved(to);
  }

  async function confirm(town: Town, ghost: Ghost): Promise<void> {
    if (confirming || !isFree(town, ghost)) return;
    confirming = true;
    await listener.ghostConfirmed?.(ghost);
    confirming = false;
  }

  const heroUnder = (at: Point) => (state && !state.buildMode ? painter.heroAt(at) : null);

  function reveal(place: Footprint): void {
    const bounds = enclose(cornersOf(place), REVEAL_MARGIN);
    stage.reveal({ ...bounds, top: bounds.top - REVEAL_HEADROOM });
  }

  /** A building's window pushes the view aside only while it is open. */
  function followPanels(before: TownState, { town, ghost, buildMode, selected }: TownState): void {
    if (buildMode || ghost || selected !== null) stage.endOpening();
    if (before.selected === null && selected !== null) stage.mark();
    if (ghost) return;
    if (before.selected !== null && selected === null) stage.goBack();
    if (buildMode && !before.buildMode) stage.suggest(buildingSite(town.grid));
  }

  const stage: Stage = new Stage(canvas, {
    limits: (size) => townLimits(state?.town.grid ?? { width: 1, height: 1 }, size),
    opening: (size, uncovered) => state && openingCamera(state.town, size, uncovered),
    draw: (frame) => painter.draw(frame, state),
    forget: () => painter.clear(),
    tap(at) {
      const hero = heroUnder(at);
      if (state?.ghost) moveGhost(afterTap(state.ghost, state.town.grid, at));
      else if (hero) listener.tappedHero?.(hero);
      else if (state) listener.tapped(buildingAt(state.town, at));
    },
    enter(aim) {
      if (state?.ghost) void confirm(state.town, state.ghost);
      else if (state) listener.tapped(buildingNearest(state.town, aim));
    },
    cursor(at) {
      if (state?.ghost) return touchesGhost(state.ghost, at) ? "move" : "";
      return state && (heroUnder(at) || buildingAt(state.town, at) !== null) ? "pointer" : "";
    },
    grab(from) {
      if (!state?.ghost || !touchesGhost(state.ghost, from)) return null;
      const { ghost, town } = state;
      return (to) => moveGhost(afterDrag(ghost, town.grid, from, to));
    },
    arrow(step) {
      if (!state?.ghost) return false;
      const { ghost, town } = state;
      const to = afterStep(ghost, town.grid, step);
      moveGhost(to);
      reveal({ ...ghost, ...to });
      return true;
    },
  });

  return {
    show(next) {
      // The panels count up every second and may show the same town each time.
      if (JSON.stringify(next) === JSON.stringify(state)) return;
      const { town, ghost } = next;
      if (state) {
        followPanels(state, next);
        painter.motions.start(cuesBetween(state, next));
      }
      // The painter arranges a town afresh only when it is given another object.
      state =
        state && JSON.stringify(town) === JSON.stringify(state.town) ? { ...next, town: state.town } : next;
      if (ghost)
        canvas.setAttribute(
          "data-ghost",
          `${ghost.x},${ghost.y},${isFree(town, ghost) ? "free" : "blocked"}`,
        );
      else canvas.removeAttribute("data-ghost");
      stage.refresh();
    },
    setInsets: (insets) => stage.setInsets(insets),
    middleCell: () => cellAt(stage.focus()),
    reveal,
    destroy() {
      stage.destroy();
      painter.clear();
    },
  };
}
