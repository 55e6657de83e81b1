import type { MapPanel } from "../../base/state/panel.ts";
import { coordinates } from "../words/places.ts";
import { FindPanel } from "./find-panel.tsx";
import { MarchPanel } from "./march-panel.tsx";
import { MarchesPanel } from "./marches.tsx";
import { TargetPanel } from "./target-panel.tsx";

export function MapPanels({ panel }: { panel: MapPanel }) {
  if (!("landmark" in panel)) return panel.kind === "find" ? <FindPanel /> : <MarchesPanel />;
  const key = coordinates(panel.landmark);
  if (panel.kind === "target") return <TargetPanel key={key} landmark={panel.landmark} />;
  return <MarchPanel key={`${key} ${panel.mission}`} landmark={panel.landmark} mission={panel.mission} />;
}
