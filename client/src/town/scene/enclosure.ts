/** Sets the wall, its towers and the gate around the grid. */
import { cornerTower, gate, type Rampart, rampartAt, stretch } from "../../base/art/country/rampart.ts";
import { repeat } from "../../base/art/pen.ts";
import type { Side } from "../../base/art/space.ts";
import type { Point } from "../../base/canvas/geometry.ts";
import { memo } from "../../base/canvas/memo.ts";
import { sprite } from "../../base/canvas/shapes.ts";
import type { Town } from "../../base/scenes/town.ts";
import { type Actor, actorAt, depthAt, farFirst, figuresFor } from "./cast.ts";
import { type Model, modelOf, type Part, still, workerReel } from "./models.ts";
import { gateCell, LANE } from "./roads.ts";

const STRETCH_VARIANTS = 3;
const MOST_GUARDS = 4;

const partsOf = ({ body, flags }: Model): Part[] => [still(body), ...flags];

const stretchPart = memo((rampart: Rampart, side: Side, variant: number) =>
  still(sprite(stretch(rampart, side, variant))),
);
const gateParts = memo((rampart: Rampart) => partsOf(modelOf(gate(rampart))));
const towerParts = memo((rampart: Rampart) => {
  const plan = cornerTower(rampart);
  return plan ? partsOf(modelOf(plan)) : [];
});

export const rampartOf = ({ buildings }: Town): Rampart =>
  rampartAt(buildings.find(({ type }) => type === "wall")?.level ?? 0);

/** Without Barracks to stand before, the soldiers keep the gate. */
function guards(town: Town, gateway: Point): Actor[] {
  const most = town.buildings.some(({ type }) => type === "barracks") ? 2 : MOST_GUARDS;
  return repeat(figuresFor(town.soldiers, "soldiers", most), (i) => {
    const aside = (i % 2 ? -1 : 1) * (0.85 + Math.floor(i / 2) * 0.6);
    const post = actorAt({ x: gateway.x + aside, y: gateway.y + 1.15 }, [
      { reel: workerReel("spear", 0, false), at: { x: 0, y: 0 } },
    ]);
    return { ...post, depth: post.depth + 1 };
  });
}

/** In drawing order. Nothing in the town is ever behind `far`, or in front of `near`. */
export function enclosure(town: Town): { far: Actor[]; near: Actor[] } {
  const rampart = rampartOf(town);
  const [right, bottom] = [town.grid.width + LANE, town.grid.height + LANE];
  const gateway = { x: gateCell(town.grid).x + 0.5, y: bottom };
  const towered = rampart !== "fence";
  const run = (side: Side, across: number): Actor[] =>
    repeat((side === "left" ? right : bottom) + LANE, (i) => i - LANE).flatMap((along) => {
      const start = side === "left" ? { x: along, y: across } : { x: across, y: along };
      if (start.y === bottom && start.x === gateway.x - 0.5) return [];
      const part = stretchPart(rampart, side, (along + LANE) % STRETCH_VARIANTS);
      return [{ ...actorAt(start, [part]), depth: depthAt(start) + 0.5 }];
    });
  // A tower covers the ends of the stretches that run into it, those on its near side too.
  const tower = (at: Point, parts: readonly Part[]): Actor => ({
    ...actorAt(at, parts),
    depth: depthAt(at) + (towered ? 1.1 : 0.9),
  });
  const corner = (x: number, y: number): Actor => tower({ x, y }, towerParts(rampart));
  return {
    far: [...run("left", -LANE), ...run("right", -LANE), corner(-LANE, -LANE)].sort(farFirst),
    near: [
      ...run("left", bottom),
      ...run("right", right),
      corner(-LANE, bottom),
      corner(right, -LANE),
      corner(right, bottom),
      tower(gateway, gateParts(rampart)),
      ...guards(town, gateway),
    ].sort(farFirst),
  };
}
