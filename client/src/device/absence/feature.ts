import type { Absence } from "../../base/api/types.ts";
import type { Feature } from "../../base/features/feature.ts";
import { AbsencePanel } from "./absence-panel.tsx";
import { watchAbsence } from "./state.ts";

declare module "../../base/state/panel.ts" {
  interface Panels {
    absence: { absence: Absence };
  }
}

export const absence = {
  panels: { absence: AbsencePanel },
  watch: watchAbsence,
} satisfies Feature;
