import { city } from "../state/realm.ts";
import { Sheet } from "../ui/sheet.tsx";
import { OrderCard } from "./order-card.tsx";
import { text } from "./text.ts";

export function OrdersPanel() {
  const { orders } = city();
  return (
    <Sheet title={text().title} icon="hourglass">
      {orders.map((order) => (
        <OrderCard key={order.id} order={order} />
      ))}
      {orders.length === 0 && <p class="nothing">{text().empty}</p>}
    </Sheet>
  );
}
