import type { Feature } from "../../base/features/feature.ts";
import { PeoplePanel } from "./people-panel.tsx";

export const population = {
  panels: { people: PeoplePanel },
} satisfies Feature;
