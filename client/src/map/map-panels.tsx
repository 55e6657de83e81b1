import type { MapPanel } from "../state/panel.ts";
import { FindPanel } from "./find-panel.tsx";
import { MarchPanel } from "./march-panel.tsx";
import { MarchesPanel } from "./marches.tsx";
import { TargetPanel } from "./target-panel.tsx";
import { coordinates } from "./wording.ts";

export function MapPanels({ panel }: { panel: MapPanel }) {
  if (!("landmark" in panel)) return panel.kind === "find" ? <FindPanel /> : <MarchesPanel />;
  const Panel = panel.kind === "target" ? TargetPanel : MarchPanel;
  return <Panel key={coordinates(panel.landmark)} landmark={panel.landmark} />;
}
