import type { BuildingType } from "../api/types.ts";
import { buildingPicture } from "../art/buildings/index.ts";

export function BuildingPicture({ type, level }: { type: BuildingType; level: number }) {
  return (
    <span class="picture">
      <img src={buildingPicture(type, level)} alt="" draggable={false} />
    </span>
  );
}
