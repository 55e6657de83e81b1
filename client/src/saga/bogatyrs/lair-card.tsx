import type { MapObject } from "../../base/api/types.ts";
import { landmarkPicture } from "../../base/art/map/index.ts";
import { Slot } from "../../base/features/registry.tsx";
import { city, rules } from "../../base/state/realm.ts";
import { Fact, Facts, Force } from "../../base/ui/figures.tsx";
import { Portrait } from "../../base/ui/portrait.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { whyForce } from "../../war/battle/explain.ts";
import { Orders } from "../../war/map/orders.tsx";
import { titleOf } from "../../war/words/places.ts";
import { panelText } from "./panel-text.ts";

export function LairCard({ landmark }: { landmark: MapObject }) {
  const { foe, troops = {}, claimed_by, missions } = landmark;
  const glory = (foe && rules().lairs[foe]?.glory) || 0;
  return (
    <Sheet
      title={titleOf(landmark)}
      icon="might"
      picture={<Vista centre={landmarkPicture(landmark, city())} hour="dusk" />}
      footer={missions.length > 0 && <Orders landmark={landmark} />}
    >
      <div class="with-portrait speaking">
        {foe && <Portrait of={foe} />}
        <p class="evident">
          {claimed_by === city().player ? panelText().lairOwn(glory) : panelText().lairOthers}
        </p>
      </div>
      <Facts>
        <Fact name={panelText().band} why={whyForce(troops)}>
          <Force troops={troops} />
        </Fact>
      </Facts>
      <Slot name="target" landmark={landmark} />
    </Sheet>
  );
}
