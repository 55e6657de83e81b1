import type { Feature } from "../../base/features/feature.ts";
import { StockPanel } from "./stock-panel.tsx";

export const stocks = {
  panels: { stock: StockPanel },
} satisfies Feature;
