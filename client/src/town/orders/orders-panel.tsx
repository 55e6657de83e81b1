import { buildingPicture } from "../../base/art/buildings/index.ts";
import { toBuilding } from "../../base/shortcuts/shortcuts.ts";
import { city } from "../../base/state/realm.ts";
import { workersPicture } from "../../base/ui/pictures.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Empty } from "../../base/ui/states.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { OrderCard } from "./order-card.tsx";
import { text } from "./text.ts";

export function OrdersPanel() {
  const { orders } = city();
  return (
    <Sheet
      title={text().title}
      icon="hourglass"
      picture={
        <Vista left={workersPicture("woodcutter", "stonecutter")} centre={buildingPicture("house", 1)} />
      }
    >
      {orders.map((order) => (
        <OrderCard key={order.id} order={order} />
      ))}
      {orders.length === 0 && (
        <Empty icon="hourglass" way={toBuilding("town_hall")}>
          {text().empty}
        </Empty>
      )}
    </Sheet>
  );
}
