/** A camp of the Horde on the map. */
import type { MapObject } from "../../base/api/types.ts";
import { fetchView } from "../../base/api/views.ts";
import { hordeCamp } from "../../base/art/map/horde.ts";
import { FOOTING, landmarkPicture, remembered } from "../../base/art/map/index.ts";
import { shift } from "../../base/art/pen.ts";
import type { Point } from "../../base/canvas/geometry.ts";
import { report } from "../../base/commands/act.ts";
import type { LandmarkLook } from "../../base/features/feature.ts";
import { Slot } from "../../base/features/registry.tsx";
import { compact, number } from "../../base/i18n/format.ts";
import { isolated, rulerName } from "../../base/i18n/names.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { openTarget, showOnMap } from "../../base/scenes/map.ts";
import { city } from "../../base/state/realm.ts";
import { Fact, Facts, Force } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { whyForce } from "../../war/battle/explain.ts";
import { Orders } from "../../war/map/orders.tsx";
import { whyCaptives } from "./explain.ts";
import { text } from "./text.ts";

/** Shows the tile, with the camp's card if it is still there. */
export async function goRescue({ x, y }: Point): Promise<void> {
  const [camp] = (await fetchView("map", { x, y, radius: 0 }).catch(report))?.objects ?? [];
  showOnMap(x, y);
  if (camp) openTarget(camp);
}

function Tag({ landmark }: { landmark: MapObject }) {
  return (
    <>
      <Icon name="people" label={text().captives} />
      {compact(landmark.amount ?? 0)}
    </>
  );
}

function Card({ landmark }: { landmark: MapObject }) {
  const { captives_of, name = "", bot, amount = 0, troops = {}, leaves_at = 0 } = landmark;
  const whose =
    captives_of === city().player ? text().yourPeople : text().peopleOf(isolated(rulerName(name, bot)));
  return (
    <Sheet
      title={text().camp}
      icon="camp"
      picture={<Vista centre={landmarkPicture(landmark, city())} hour="dusk" />}
      footer={<Orders landmark={landmark} />}
    >
      <Facts>
        <Fact name={whose} why={whyCaptives}>
          {number(amount)}
        </Fact>
        <Fact name={text().guards} why={whyForce(troops)}>
          <Force troops={troops} />
        </Fact>
        <Fact name={text().leaves} why={whyCaptives}>
          {timeUntil(leaves_at)}
        </Fact>
      </Facts>
      <Slot name="target" landmark={landmark} />
    </Sheet>
  );
}

const drawn = remembered(() => shift(0, 0, hordeCamp(), 1.2));

export const campLook: LandmarkLook = {
  icon: "camp",
  title: () => text().camp,
  sprite: () => drawn(),
  footing: FOOTING.camp,
  Tag,
  Card,
};
