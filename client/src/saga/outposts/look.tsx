/** An outpost on the map. */
import "./outposts.css";
import type { Landmark, MapObject } from "../../base/api/types.ts";
import { remembered, type Viewer } from "../../base/art/map/index.ts";
import { BANNERS, type Holder, OUTPOST_WALLS, outpost } from "../../base/art/map/strongholds.ts";
import type { LandmarkLook } from "../../base/features/feature.ts";
import { compact } from "../../base/i18n/format.ts";
import { circleName } from "../../base/i18n/names.ts";
import { headcount } from "../../base/i18n/words.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { lazySheet } from "../../base/ui/lazy.tsx";
import { text } from "./text.ts";

type Place = Pick<Landmark, "circle" | "troops" | "wall">;

export function holderOf({ circle, troops = {} }: Place, viewer: Viewer): Holder {
  if (circle !== undefined) return circle === viewer.circle ? "own" : "rival";
  return headcount(troops) > 0 ? "horde" : "nobody";
}

const drawn = remembered(outpost);

function Tag({ landmark: { circle_name, troops = {} } }: { landmark: MapObject }) {
  return (
    <>
      <Icon name="banner" />
      {circle_name && <bdi>{circleName(circle_name)}</bdi>}
      <b>{compact(headcount(troops))}</b>
    </>
  );
}

export const outpostLook: LandmarkLook = {
  icon: "banner",
  title: () => text().outpost,
  briefing: (mission) => (text().briefing as Record<string, string>)[mission],
  sprite: (place, viewer) =>
    drawn(
      holderOf(place, viewer),
      (place.circle ?? 0) % BANNERS,
      OUTPOST_WALLS.find((from) => (place.wall ?? 0) >= from) ?? 0,
    ),
  footing: { across: 46, up: 28 },
  Tag,
  Card: lazySheet(async () => (await import("./card.tsx")).OutpostCard),
};
