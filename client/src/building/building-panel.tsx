import { useLayoutEffect, useState } from "preact/hooks";
import type { Building, BuildingDetail, BuildingType } from "../api/types.ts";
import type { IconName } from "../art/icons.ts";
import { startMoving } from "../build/mode.ts";
import { explain } from "../i18n/refusals.ts";
import { words } from "../i18n/words.ts";
import { OrderCard } from "../orders/order-card.tsx";
import { act } from "../state/act.ts";
import { closePanel, openPanel } from "../state/panel.ts";
import { city } from "../state/realm.ts";
import { useView } from "../state/use-view.ts";
import { BuildingPicture } from "../ui/building-picture.tsx";
import { Action, Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { JobRow } from "../workers/job-row.tsx";
import { Comparison, Upgrade } from "./next-level.tsx";
import { text } from "./text.ts";

const ICONS: Record<BuildingType, IconName> = {
  town_hall: "town",
  house: "house",
  farm: "food",
  sawmill: "wood",
  quarry: "stone",
  metal_mine: "metal",
  gold_mine: "gold",
  warehouse: "cargo",
  granary: "cargo",
  barracks: "bogatyr",
  wall: "wall",
};

function Demolish({ detail: { id, type, level, demolish_refusal: refusal } }: { detail: BuildingDetail }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Action reason={refusal && explain(refusal)} onPress={() => setAsking(true)}>
        {text().demolish}
      </Action>
      {asking && (
        <Confirm
          title={text().demolishTitle}
          yes={text().demolish}
          no={text().keep}
          onConfirm={() => act("demolish", { building: id })}
          onClose={() => setAsking(false)}
        >
          <h3>{words().atLevel(words().building[type], level)}</h3>
          <p>{text().demolishWarning}</p>
        </Confirm>
      )}
    </>
  );
}

function BuildingSheet({ building }: { building: Building }) {
  const { id, type, level } = building;
  const detail = useView("building", { query: { building: id }, refusals: (view) => [view.upgrade_refusal] });
  const order = city().orders.find((each) => each.building === id);
  return (
    <Sheet title={words().building[type]} icon={ICONS[type]}>
      <p class="aside">{text().about[type]}</p>
      <div class="portrait">
        <BuildingPicture type={type} level={level} />
        <div>{detail && <Comparison detail={detail} />}</div>
      </div>
      {order ? <OrderCard key={order.id} order={order} /> : detail && <Upgrade detail={detail} />}
      {detail?.job && <JobRow job={detail.job} />}
      {detail?.gives.trains && (
        <Button onPress={() => openPanel({ kind: "troops" })}>{text().recruit}</Button>
      )}
      {detail ? (
        <div class="buttons">
          <Button onPress={() => startMoving(building)}>{text().move}</Button>
          <Demolish detail={detail} />
        </div>
      ) : (
        <p class="nothing">{words().loading}</p>
      )}
    </Sheet>
  );
}

export function BuildingPanel({ id }: { id: number }) {
  const building = city().buildings.find((each) => each.id === id);
  useLayoutEffect(() => {
    if (!building) closePanel();
  }, [building]);
  return building ? <BuildingSheet building={building} /> : null;
}
