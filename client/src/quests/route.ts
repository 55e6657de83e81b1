/** The way to an errand: tap by tap for the pointer, or at a leap for the plaque. */
import { sameTile, tileToPicture } from "../art/map/grid.ts";
import { buildMode, enterBuildMode, ghost } from "../build/mode.ts";
import { distance, type Point } from "../canvas/geometry.ts";
import { landmarks, openTarget, showOnMap } from "../map/state.ts";
import { openPanel, type Panel, panel } from "../state/panel.ts";
import { screen } from "../state/screen.ts";
import { centreOf, gridToPicture } from "../town/projection.ts";
import type { Errand } from "./errand.ts";

/** A control, by its `data-guide`, or a point of the scene's picture. */
export type Step = string | Point;

const within = (wanted: "town" | "map", place: Point): Step[] =>
  screen.value === wanted ? [place, "quest"] : [wanted];

function inPanel(errand: Errand, open: Panel): Step[] {
  switch (errand.kind) {
    case "claim":
      return ["claim"];
    case "build":
      return [`offer-${errand.type}`];
    case "upgrade":
      return open.kind === "building" && open.id === errand.building.id ? ["upgrade"] : [];
    case "workers":
      return ["fill"];
    case "train":
    case "garrison":
      if (open.kind !== "troop") return [`troop-${errand.troop}`];
      if (open.troop !== errand.troop) return [];
      return [errand.kind, ...(errand.kind === "train" ? ["take-workers"] : []), `task-${errand.kind}`];
    case "march": {
      const isThere = "landmark" in open && distance(open.landmark, errand.landmark) === 0;
      return isThere ? [`send-${errand.mission}`, errand.mission] : [];
    }
    case "circle":
      return ["circle-join", "circle-open", "circle-found"];
    default:
      return [];
  }
}

function inBuildMode(errand: Errand): Step[] {
  if (errand.kind !== "build") return [];
  if (!ghost.value) return ["catalog"];
  return [ghost.value.type === errand.type && ghost.value.moving === undefined ? "place" : "another"];
}

function inScene(errand: Errand): Step[] {
  switch (errand.kind) {
    case "claim":
      return ["quest"];
    case "build":
    case "workers":
      return [errand.kind];
    case "train":
    case "garrison":
      return ["troops"];
    case "upgrade":
      return within("town", gridToPicture(centreOf(errand.building)));
    case "march": {
      // A tap on the scene finds nothing until the map has fetched what stands there.
      const fetched = landmarks.value.some((each) => sameTile(each, errand.landmark));
      if (screen.value === "map" && !fetched) return ["quest"];
      return within("map", tileToPicture(errand.landmark));
    }
    case "circle":
      return ["circle", "quest"];
    default:
      return [];
  }
}

/** What to tap next, the best first. The pointer takes the first that is within reach. */
export function stepsTo(errand: Errand): Step[] {
  if (panel.value) return inPanel(errand, panel.value);
  return buildMode.value ? inBuildMode(errand) : inScene(errand);
}

export function goTo(errand: Errand): void {
  switch (errand.kind) {
    case "build":
      enterBuildMode();
      break;
    case "upgrade":
      screen.value = "town";
      openPanel({ kind: "building", id: errand.building.id });
      break;
    case "workers":
    case "circle":
      openPanel({ kind: errand.kind });
      break;
    case "train":
    case "garrison":
      openPanel({ kind: "troop", troop: errand.troop });
      break;
    case "march":
      showOnMap(errand.landmark.x, errand.landmark.y);
      openTarget(errand.landmark);
      break;
    case "wait":
      openPanel({ kind: errand.on === "orders" ? "orders" : "marches" });
      break;
    default:
      openPanel({ kind: "quests" });
  }
}
