/** The way to a task: tap by tap for the pointer, or at a leap for the plaque. */

import { sameTile, tileToPicture } from "../../base/art/map/grid.ts";
import { distance, type Point } from "../../base/canvas/geometry.ts";
import { buildMode, enterBuildMode, ghost } from "../../base/scenes/build-mode.ts";
import { landmarks, openTarget, showOnMap } from "../../base/scenes/map.ts";
import { openPanel, type Panel, panel } from "../../base/state/panel.ts";
import { screen } from "../../base/state/screen.ts";
import { centreOf, gridToPicture } from "../../town/scene/projection.ts";
import type { Task } from "./task.ts";

/** A control, by its `data-guide`, or a point of the scene's picture. */
export type Step = string | Point;

const within = (wanted: "town" | "map", place: Point): Step[] =>
  screen.value === wanted ? [place, "quest"] : [wanted];

function inPanel(task: Task, open: Panel): Step[] {
  switch (task.kind) {
    case "claim":
      return ["claim"];
    case "build":
      return [`offer-${task.type}`];
    case "upgrade":
      return open.kind === "building" && open.id === task.building.id ? ["upgrade"] : [];
    case "exchange":
      return ["exchange", "trade-merchant", "trade"];
    case "offer":
      return ["offer", "new-offer", "trade-own", "trade"];
    case "visit":
      if (open.kind === task.panel) return task.button ? [task.button] : [];
      return [`open-${task.panel}`];
    case "workers":
      return ["fill"];
    case "train":
    case "garrison":
      if (open.kind !== "troop") return [`troop-${task.troop}`];
      if (open.troop !== task.troop) return [];
      return [task.kind, ...(task.kind === "train" ? ["take-workers"] : []), `task-${task.kind}`];
    case "march": {
      const isThere = "landmark" in open && distance(open.landmark, task.landmark) === 0;
      return isThere ? [`send-${task.mission}`, task.mission] : [];
    }
    case "bogatyr":
      return ["call"];
    case "journey":
      return ["answers", "onward", "ride", "journey", "to-stone"];
    case "circle":
      return ["circle-join", "circle-open", "circle-found"];
    default:
      return [];
  }
}

function inBuildMode(task: Task): Step[] {
  if (task.kind !== "build") return [];
  if (!ghost.value) return ["catalog"];
  return [ghost.value.type === task.type && ghost.value.moving === undefined ? "place" : "another"];
}

function inScene(task: Task): Step[] {
  switch (task.kind) {
    case "claim":
      return ["quest"];
    case "build":
    case "workers":
      return [task.kind];
    case "train":
    case "garrison":
      return ["troops"];
    case "upgrade":
    case "exchange":
    case "offer":
    case "visit":
      return within("town", gridToPicture(centreOf(task.building)));
    case "march": {
      // A tap on the scene finds nothing until the map has fetched what stands there.
      const fetched = landmarks.value.some((each) => sameTile(each, task.landmark));
      if (screen.value === "map" && !fetched) return ["quest"];
      return within("map", tileToPicture(task.landmark));
    }
    case "bogatyr":
      return ["quest"];
    case "journey":
      return task.journey ? ["rider", "quest"] : ["quest"];
    case "circle":
      return ["circle", "quest"];
    default:
      return [];
  }
}

/** What to tap next, the best first. The pointer takes the first that is within reach. */
export function stepsTo(task: Task): Step[] {
  if (panel.value) return inPanel(task, panel.value);
  return buildMode.value ? inBuildMode(task) : inScene(task);
}

const AWAITED_IN = {
  orders: "orders",
  marches: "marches",
  gatherers: "marches",
  riders: "stone",
  rest: "bogatyr",
} as const;

export function goTo(task: Task): void {
  switch (task.kind) {
    case "build":
      enterBuildMode();
      break;
    case "upgrade":
      screen.value = "town";
      openPanel({ kind: "building", id: task.building.id });
      break;
    case "exchange":
      openPanel({ kind: "market", tab: "merchant" });
      break;
    case "visit":
      screen.value = "town";
      openPanel({ kind: task.panel });
      break;
    case "workers":
    case "season":
    case "circle":
    case "offer":
      openPanel({ kind: task.kind });
      break;
    case "train":
    case "garrison":
      openPanel({ kind: "troop", troop: task.troop });
      break;
    case "march":
      showOnMap(task.landmark.x, task.landmark.y);
      openTarget(task.landmark);
      break;
    case "bogatyr":
      openPanel({ kind: "bogatyr" });
      break;
    case "journey":
      openPanel(task.journey ? { kind: "journey", journey: task.journey } : { kind: "stone" });
      break;
    case "wait":
      openPanel({ kind: AWAITED_IN[task.on] });
      break;
    default:
      openPanel({ kind: "quests" });
  }
}
