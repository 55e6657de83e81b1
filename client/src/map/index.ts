export const MapScreen = () => null;
export const MarchesButton = () => null;
export function showOnMap(_x: number, _y: number): void {}
