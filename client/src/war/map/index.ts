export { showOnMap } from "../../base/scenes/map.ts";
export { Alarm } from "./alarm.tsx";
export { MapPanels } from "./map-panels.tsx";
export { MapScreen } from "./map-screen.tsx";
export { MarchesButton } from "./marches.tsx";
