/** The ways forward: from a refusal, or from a number, to the place where something can be done about it. */
import { Refused } from "../api/http.ts";
import type { BuildingType, Goods, Refusal, Resource, ViewQuery } from "../api/types.ts";
import { fetchView } from "../api/views.ts";
import { leaveBuildMode, lookFor } from "../build/mode.ts";
import { resourcesIn } from "../i18n/words.ts";
import { openTarget, showOnMap } from "../map/state.ts";
import { mapText } from "../map/text.ts";
import { report } from "../state/act.ts";
import type { Panel } from "../state/panel.ts";
import { isOpen, openOver, panel } from "../state/panel.ts";
import { city, rules } from "../state/realm.ts";
import { screen } from "../state/screen.ts";
import type { Way } from "../ui/button.tsx";
import { notify } from "../ui/notices.tsx";
import { text } from "./text.ts";

type Place = "workers" | "people" | "troops" | "marches" | "circle" | "circles" | "blocked";

const over = (label: string, next: Panel): Way => ({ label, go: () => isOpen(next) || openOver(next) });

export const toPanel = (kind: Place): Way => over(text()[kind], { kind });
export const toQueue = (): Way => over(text().queue, { kind: "orders" });

export const toCatalog = (type: BuildingType): Way => ({
  label: text().build(type),
  go: () => lookFor(type),
});

/** The lowest of its type, which is the cheapest to raise; or the catalogue, if the town has none. */
export function toBuilding(type: BuildingType): Way {
  const [lowest] = city()
    .buildings.filter((each) => each.type === type)
    .sort((a, b) => a.level - b.level);
  return lowest ? over(text().building(type), { kind: "building", id: lowest.id }) : toCatalog(type);
}

export function toStore(resource: Resource): Way | undefined {
  const store = rules().resources[resource]?.store;
  return store ? toBuilding(store as BuildingType) : undefined;
}

/** Shows the nearest such place on the map, unless the player has gone elsewhere meanwhile. */
export async function seek(query: ViewQuery<"nearest">): Promise<void> {
  const asker = panel.peek();
  try {
    const found = await fetchView("nearest", query);
    if (panel.peek() !== asker) return;
    if (screen.peek() !== "map") {
      leaveBuildMode();
      showOnMap(found.x, found.y);
    }
    openTarget(found);
  } catch (error) {
    if (error instanceof Refused && error.refusal.code === "no_target") notify(mapText().noneNear, "bad");
    else report(error);
  }
}

export const toCamp = (): Way => ({ label: text().camp, go: () => seek({ kind: "camp" }) });
export const toNode = (resource: Resource): Way => ({
  label: text().node,
  go: () => seek({ kind: "node", resource }),
});
export const toAnotherTarget = (): Way => over(text().find, { kind: "find" });

/** To the store, if it could never hold the price; else to the first stock that falls short. */
export function toGoods(missing: Goods = {}): Way | undefined {
  const short = resourcesIn(missing);
  const { resources } = city();
  const cramped = short.find((each) => resources[each].amount + (missing[each] ?? 0) > resources[each].cap);
  const [resource] = short;
  return (cramped && toStore(cramped)) || (resource && over(text().stock, { kind: "stock", resource }));
}

/** Undefined where nothing helps, or only the controls beside the button do. */
export function wayOut(refusal: Omit<Refusal, "detail"> | undefined): Way | undefined {
  switch (refusal?.code) {
    case "not_enough":
      return toGoods(refusal.missing);
    case "town_hall_too_low":
      return toBuilding("town_hall");
    case "too_many":
      return refusal.town_hall_level ? toBuilding("town_hall") : undefined;
    case "no_deposit":
      return refusal.deposit && toNode(refusal.deposit);
    case "barracks_too_low":
      return toBuilding("barracks");
    case "has_order":
    case "queue_full":
      return toQueue();
    case "not_enough_people":
      return toBuilding("house");
    case "not_enough_troops":
      return toPanel("troops");
    case "no_slot":
    case "marches_out":
    case "at_war":
      return toPanel("marches");
    case "no_target":
    case "protected":
    case "truce":
    case "too_small":
      return toAnotherTarget();
    case "in_circle":
      return toPanel("circle");
    case "not_mates":
    case "not_in_circle":
    case "circle_full":
      return toPanel(city().circle === undefined ? "circles" : "circle");
    default:
      return undefined;
  }
}
