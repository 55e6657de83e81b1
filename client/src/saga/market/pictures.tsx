import { buildingPicture } from "../../base/art/buildings/index.ts";
import { caravanSprite } from "../../base/art/map/index.ts";
import { palette } from "../../base/art/palette.ts";
import { memo } from "../../base/canvas/memo.ts";
import { toSvg } from "../../base/canvas/shapes.ts";
import { city } from "../../base/state/realm.ts";
import { folkPicture } from "../../base/ui/pictures.ts";
import { Vista } from "../../base/ui/vista.tsx";

const caravanPicture = memo(
  (): string => `data:image/svg+xml,${encodeURIComponent(toSvg(caravanSprite(palette.blue, 1, false)))}`,
);

export const marketPictures = (level: number) => ({
  left: caravanPicture(),
  centre: buildingPicture("market", level),
  right: folkPicture(2),
});

export function MarketVista() {
  return <Vista {...marketPictures(city().buildings.find(({ type }) => type === "market")?.level ?? 1)} />;
}
