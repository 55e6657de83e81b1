import { useLayoutEffect, useState } from "preact/hooks";
import type { Building, BuildingDetail, BuildingType } from "../../base/api/types.ts";
import { buildingPicture } from "../../base/art/buildings/index.ts";
import type { IconName } from "../../base/art/icons.ts";
import { act } from "../../base/commands/act.ts";
import { offered } from "../../base/features/registry.tsx";
import { words } from "../../base/i18n/words.ts";
import { objectionTo } from "../../base/shortcuts/remedies.ts";
import { closePanel, openPanel } from "../../base/state/panel.ts";
import { city, rules } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Action, Button } from "../../base/ui/button.tsx";
import { Confirm } from "../../base/ui/confirm.tsx";
import { folkPicture, troopsPicture, workersPicture } from "../../base/ui/pictures.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Loading } from "../../base/ui/states.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { startMoving } from "../build/mode.ts";
import { OrderCard } from "../orders/order-card.tsx";
import { text } from "../words/buildings.ts";
import { JobRow } from "../workers/job-row.tsx";
import { Comparison, Upgrade } from "./next-level.tsx";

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
  market: "scales",
  smithy: "anvil",
};

function Demolish({ detail: { id, type, level, demolish_refusal: refusal } }: { detail: BuildingDetail }) {
  const [asking, setAsking] = useState(false);

  // Nothing would ever make the button work.
  if (refusal?.code === "last_building" && !rules().buildings[type]?.one_more_every) return null;
  return (
    <>
      <Action {...objectionTo(refusal && { ...refusal, type })} onPress={() => setAsking(true)}>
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
  const { reply: detail } = useView("building", {
    query: { building: id },
    refusals: (view) => [view.upgrade_refusal],
  });
  const businesses = offered("buildings").flatMap((parts) => parts[type] ?? []);
  const order = city().orders.find((each) => each.building === id);
  const crew = detail?.job
    ? workersPicture(detail.job, detail.job)
    : type === "barracks" || type === "wall"
      ? troopsPicture("infantry", "archer")
      : folkPicture(2);
  const picture = <Vista left={crew} centre={buildingPicture(type, level)} level={level} />;
  const footer = order ? <OrderCard key={order.id} order={order} /> : detail && <Upgrade detail={detail} />;
  return (
    <Sheet title={words().building[type]} icon={ICONS[type]} picture={picture} footer={footer}>
      <p class="epigraph">{text().about[type]}</p>
      {businesses.map((Business, index) => (
        <Business key={index} building={building} />
      ))}
      {detail ? (
        <>
          <Comparison detail={detail} />
          {detail.job && <JobRow job={detail.job} />}
          {detail.gives.trains && (
            <Button onPress={() => openPanel({ kind: "troops" })}>{text().recruit}</Button>
          )}
          <div class="buttons chores">
            <Button onPress={() => startMoving(building)}>{text().move}</Button>
            <Demolish detail={detail} />
          </div>
        </>
      ) : (
        <Loading />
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
