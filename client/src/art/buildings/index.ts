import { sprite, toSvg } from "../../canvas/shapes";
import type { BuildingType } from "../../town/types";
import { palette } from "../palette";
import { rect } from "../pen";
import { onWalls } from "../space";

/** A URL for an `<img>`. */
export function buildingPicture(type: BuildingType, level: number): string {
  const box = { x: 0, y: 0, z: 0, w: 30, d: 30, h: 20 + level };
  const walls = onWalls(box, (length) =>
    rect(0, 0, length, box.h, type === "wall" ? palette.stone : palette.log),
  );
  return `data:image/svg+xml,${encodeURIComponent(toSvg(sprite(walls)))}`;
}
