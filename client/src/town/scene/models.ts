/** Buildings as sprites, with the points of the picture where their flags, smoke and people go. */

import { SAIL_POSES, sails } from "../../base/art/buildings/farm.ts";
import { DESIGNS } from "../../base/art/buildings/index.ts";
import { type Look, lookAt, type Plan } from "../../base/art/buildings/plan.ts";
import { COSTUMES, POSES, recruit, type Tool, worker } from "../../base/art/folk.ts";
import { SMOKE_POSES, smoke } from "../../base/art/marks.ts";
import { FLAG_POSES, flag } from "../../base/art/parts/crowns.ts";
import { mirror, outlined, place, repeat } from "../../base/art/pen.ts";
import { scaffold } from "../../base/art/scaffold.ts";
import { type Box, CELL, project, type Spot } from "../../base/art/space.ts";
import { type Point, plus, times } from "../../base/canvas/geometry.ts";
import { memo } from "../../base/canvas/memo.ts";
import { type Drawing, type Sprite, sprite } from "../../base/canvas/shapes.ts";
import type { BuildingType, Size } from "../../base/scenes/town.ts";

/** Sprites shown in turn, each for `beat` milliseconds. */
export interface Reel {
  readonly poses: readonly Sprite[];
  readonly beat: number;
  /** All who play it keep time together. */
  readonly inStep?: boolean;
}

export interface Part {
  readonly reel: Reel;
  /** From the origin of whatever it is a part of. */
  readonly at: Point;
}

export interface Model {
  readonly body: Sprite;
  /** In units of the ground, from the far corner. */
  readonly mass: Box;
  readonly flags: readonly Part[];
  readonly sails: readonly Part[];
  readonly smoke: readonly Part[];
  readonly crew: readonly Part[];
  readonly badge: Point | null;
  scaffolding(): readonly Part[];
}

const ORIGIN: Point = { x: 0, y: 0 };

export const reel = (count: number, beat: number, draw: (pose: number) => Drawing): Reel => ({
  poses: repeat(count, (pose) => sprite(draw(pose))),
  beat,
});

/** People are drawn larger than life, or a phone would not show what they do. */
const FIGURE_SCALE = 1.22;

export const figureReel = (count: number, beat: number, draw: (pose: number) => Drawing): Reel =>
  reel(count, beat, (pose) => place(ORIGIN, draw(pose), FIGURE_SCALE));

export const recruitReel = memo((): Reel => ({ ...figureReel(POSES, 260, recruit), inStep: true }));

export const still = (picture: Sprite): Part => ({ reel: { poses: [picture], beat: Infinity }, at: ORIGIN });

const flagReel = memo(() => reel(FLAG_POSES, 200, flag));
const smokeReel = memo(() => reel(SMOKE_POSES, 130, smoke));
const sailsReel = memo((scale: number) => reel(SAIL_POSES, 130, (pose) => place(ORIGIN, sails(pose), scale)));

export const workerReel = memo((tool: Tool, costume: number, facesLeft: boolean) =>
  figureReel(POSES, tool === "spear" ? 600 : 200, (pose) => {
    const figure = worker(tool, costume, pose);
    return facesLeft ? mirror(figure) : figure;
  }),
);

/** `scale` and `inset` (in units of the ground) fit the plan to cells that it was not drawn for. */
export function modelOf(plan: Plan, scale = 1, inset: Point = ORIGIN): Model {
  const origin = project([inset.x, inset.y]);
  const fitted = (drawing: Drawing): Sprite => sprite(place(origin, drawing, scale));
  const pointOf = (spot: Spot): Point => plus(origin, times(project(spot), scale));
  const part = (shown: Reel, spot: Spot): Part => ({ reel: shown, at: pointOf(spot) });
  const { mass, crew } = plan;
  const middle = project([mass.x + mass.w / 2, mass.y + mass.d / 2]);
  return {
    body: fitted(outlined(plan.body)),
    mass: {
      x: inset.x + mass.x * scale,
      y: inset.y + mass.y * scale,
      z: 0,
      w: mass.w * scale,
      d: mass.d * scale,
      h: mass.h * scale,
    },
    flags: (plan.flags ?? []).map((spot) => part(flagReel(), spot)),
    sails: plan.sails ? [part(sailsReel(scale), plan.sails)] : [],
    smoke: (plan.smoke ?? []).map((spot) => part(smokeReel(), spot)),
    crew: crew
      ? crew.posts.map((spot, i) => {
          const armed = crew.tool === "spear";
          return part(
            workerReel(crew.tool, armed ? 0 : i % COSTUMES, !armed && project(spot).x > middle.x),
            spot,
          );
        })
      : [],
    badge: plan.badge ? pointOf(plan.badge) : null,
    scaffolding: memo(() => {
      const { body, post } = scaffold(mass);
      return [still(fitted(body)), part(workerReel("hammer", 0, false), post)];
    }),
  };
}

const models = memo(
  (type: BuildingType, look: Look, variant: number, width: number, height: number): Model => {
    const drawn = DESIGNS[type];
    const scale = Math.min(width / drawn.width, height / drawn.height);
    const spare = { x: width - drawn.width * scale, y: height - drawn.height * scale };
    return modelOf(drawn.design(look, variant), scale, times(spare, CELL / 2));
  },
);

export interface Modelled extends Size {
  readonly type: BuildingType;
  readonly level: number;
}

export const buildingModel = ({ type, level, width, height }: Modelled, id: number): Model =>
  models(type, lookAt(level), id % (DESIGNS[type].variants ?? 1), width, height);
