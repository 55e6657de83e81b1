/** A long merchant's store with wide doors, and goods stacked before it. */
import { palette } from "../palette.ts";
import { barnDoor, casement, loophole } from "../parts/openings.ts";
import { barrel, crate } from "../parts/props.ts";
import { gableRoof, keelRoof } from "../parts/roofs.ts";
import { plankWalls, stoneWalls } from "../parts/walls.ts";
import { above, beam, onWall, stand, thread } from "../space.ts";
import { box, byLook, type Design } from "./plan.ts";

export const warehouse: Design = (look) => {
  const floor = box(4, 4, 48, 23, look === 2 ? 21 : 19);
  const loft = above(floor, byLook(look, 0, 9, 13));
  const roof = above(loft, 15);
  const bay = box(19, 19, 18, 9, loft.h + 5, floor.h);
  const eaves = roof.z;
  return {
    body: [
      look === 2 ? stoneWalls(floor, palette.teal) : plankWalls(floor),
      onWall(floor, "left", barnDoor(24, 8, 13.5, palette.teal)),
      onWall(floor, "right", casement(11.5, 5, palette.teal, 0.9)),
      look === 0 ? [] : [plankWalls(loft), onWall(loft, "left", [loophole(7, 1.5), loophole(41, 1.5)])],
      gableRoof(roof, "right", palette.rust),
      look === 0
        ? []
        : [
            plankWalls(bay),
            onWall(bay, "left", barnDoor(9, 4, 9, palette.red)),
            (look === 2 ? keelRoof : gableRoof)(
              above(bay, 6 + look * 4),
              "left",
              look === 2 ? palette.teal : palette.rust,
            ),
          ],
      thread(
        [
          [60, 15.5, eaves + 5],
          [60, 15.5, eaves - 6],
        ],
        0.8,
      ),
      crate(57.5, 13, eaves - 11, 5),
      beam([52, 15.5, eaves + 5], [61, 15.5, eaves + 5], 1.6, palette.timber),
      crate(3, 31),
      crate(11, 31),
      crate(6.5, 31, 6.3),
      stand([44, 33], barrel),
      stand([52, 33], barrel),
      look > 0 ? [stand([57, 27], barrel), stand([49, 38], barrel)] : [],
    ],
    mass: { ...floor, h: eaves },
    flags: look === 2 ? [[8, 15.5, eaves + 15]] : [],
  };
};
