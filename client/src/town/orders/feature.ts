import type { Feature } from "../../base/features/feature.ts";
import { LOOKS } from "./kinds.tsx";
import { OrdersPanel } from "./orders-panel.tsx";
import { OrderNews } from "./running-orders.tsx";

export const orders = {
  panels: { orders: OrdersPanel },
  slots: { popup: OrderNews },
  orders: LOOKS,
} satisfies Feature;
