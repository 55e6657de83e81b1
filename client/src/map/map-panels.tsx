import type { MapPanel } from "../state/panel.ts";
import { FindPanel } from "./find-panel.tsx";
import { MarchPanel } from "./march-panel.tsx";
import { MarchesPanel } from "./marches.tsx";
import { TargetPanel } from "./target-panel.tsx";
import { coordinates } from "./wording.ts";

export function MapPanels({ panel }: { panel: MapPanel }) {
  if (!("landmark" in panel)) return panel.kind === "find" ? <FindPanel /> : <MarchesPanel />;
  const key = coordinates(panel.landmark);
  if (panel.kind === "target") return <TargetPanel key={key} landmark={panel.landmark} />;
  return <MarchPanel key={`${key} ${panel.mission}`} landmark={panel.landmark} mission={panel.mission} />;
}
