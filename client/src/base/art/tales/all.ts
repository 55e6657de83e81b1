/** All that the game uses of the tales' art. Only `scenes/tales.ts` imports it, so that it is fetched on its own. */
import { memo } from "../../canvas/memo.ts";
import { sprite } from "../../canvas/shapes.ts";
import { mirror, shift } from "../pen.ts";
import { mapLair, mapRider, townFigure, townStone } from "./figures.ts";

export { portraitPicture, scenePicture } from "./pictures.ts";

export const stoneSprite = memo(() => sprite(shift(0, 0, townStone, 1.25)));

export const standingSprite = memo((name: string, facesLeft: boolean) => {
  const standing = shift(0, 0, townFigure(name), 1.3);
  return sprite(facesLeft ? mirror(standing) : standing);
});

/** `stride` lifts it at a gallop. */
export const riderSprite = memo((name: string, stride: number, westward: boolean) => {
  const rider = shift(0, 4 - Math.abs(stride) * 1.5, mapRider(name), 1.5);
  return sprite(westward ? mirror(rider) : rider);
});

export const lairSprite = memo((foe: string) => sprite(shift(0, 12, mapLair(foe), 1.9)));
