import { buildingPicture } from "../art/buildings/index.ts";
import { city } from "../state/realm.ts";
import { workersPicture } from "../ui/pictures.ts";
import { Sheet } from "../ui/sheet.tsx";
import { Empty } from "../ui/states.tsx";
import { Vista } from "../ui/vista.tsx";
import { toBuilding } from "../ways/ways.ts";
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
