/** The places where something can be done about a refusal or a number. */

import { Refused } from "../api/http.ts";
import type { BuildingType, Goods, MapObject, Resource, ViewQuery } from "../api/types.ts";
import { fetchView } from "../api/views.ts";
import type { Point } from "../canvas/geometry.ts";
import { report } from "../commands/act.ts";
import { resourcesIn } from "../i18n/words.ts";
import { leaveBuildMode, lookFor } from "../scenes/build-mode.ts";
import { openTarget, showOnMap } from "../scenes/map.ts";
import { notify } from "../state/notices.ts";
import type { Panel } from "../state/panel.ts";
import { isOpen, openOver, openPanel, panel } from "../state/panel.ts";
import { city, rules } from "../state/realm.ts";
import { screen } from "../state/screen.ts";
import type { Way } from "../ui/button.tsx";
import { text } from "./text.ts";

type Place = "workers" | "people" | "troops" | "marches" | "circle" | "circles" | "blocked" | "season";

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
    if (error instanceof Refused && error.refusal.code === "no_target") notify(text().noneNear, "bad");
    else report(error);
  }
}

/** Gives `use` what stands on a tile, unless the player has gone elsewhere meanwhile. */
export async function withLandmark({ x, y }: Point, use: (landmark: MapObject) => void): Promise<void> {
  const asker = panel.peek();
  try {
    const [landmark] = (await fetchView("map", { x, y, radius: 0 })).objects;
    if (landmark && panel.peek() === asker) use(landmark);
  } catch (error) {
    report(error);
  }
}

/** Shows a place on the map, with its card. */
export const visit = (tile: Point): Promise<void> =>
  withLandmark(tile, (landmark) => {
    leaveBuildMode();
    showOnMap(tile.x, tile.y);
    openTarget(landmark);
  });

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

/** More housing, if there is none to spare; else the census, which says when the next is born. */
export function toMorePeople(): Way {
  const { total, housing_cap } = city().population;
  return total >= housing_cap ? toBuilding("house") : toPanel("people");
}

export const toScouting = (landmark: MapObject): Way => ({
  label: text().scout,
  go: () => openPanel({ kind: "march", landmark, mission: "scout" }),
});

export const toLetter = (player: number): Way => over(text().letter, { kind: "conversation", player });
