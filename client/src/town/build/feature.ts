import type { Feature } from "../../base/features/feature.ts";
import { CatalogPanel } from "./catalog-panel.tsx";

export const build = {
  panels: { catalog: CatalogPanel },
} satisfies Feature;
