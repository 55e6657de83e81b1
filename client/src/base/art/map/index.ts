/** Sprites for all that stands or moves on the map. Each look is drawn once, since a sprite is its bitmap's key. */
import type { City, Landmark, Resource, Troop } from "../../api/types.ts";
import { memo } from "../../canvas/memo.ts";
import { type Drawing, type Sprite, sprite, toSvg } from "../../canvas/shapes.ts";
import { palette, translucent } from "../palette.ts";
import { mirror, oval, shift } from "../pen.ts";
import { beatenCamp, camp } from "./camps.ts";
import { castle, plainWall, type Ruler } from "./castles.ts";
import { caravan, warband } from "./figures.ts";
import { SAND, SURF } from "./ground.ts";
import { raiders } from "./horde.ts";
import { pennant } from "./miniatures.ts";
import { longboat } from "./nature.ts";
import { node } from "./nodes.ts";

export const remembered = <Look extends readonly (string | number | boolean)[]>(
  draw: (...look: Look) => Drawing,
) => memo((...look: Look) => sprite(draw(...look)));

/** A little wider than its tile, so that it reads on a phone. */
const enlarged = (drawing: Drawing): Drawing => shift(0, 0, drawing, 1.14);

const sprites = {
  castle: remembered(castle),
  camp: remembered((level: number) => enlarged(camp(level))),
  beaten: remembered(() => enlarged(beatenCamp())),
  node: remembered((resource: Resource, full: boolean) => enlarged(node(resource, full))),
};

export type Viewer = Pick<City, "player" | "circle">;

type Kind = Landmark["kind"];
export type BasicLandmark = keyof typeof FOOTING;

export interface LandmarkArt {
  /** Must give the same sprite for the same look: make it with `remembered`. */
  readonly sprite: (landmark: Landmark, viewer: Viewer) => Sprite;
  /** One of `FOOTING`, or the like. */
  readonly footing: { readonly across: number; readonly up: number };
}

const added: Partial<Record<Kind, LandmarkArt>> = {};

export function addLandmarkArt(more: typeof added): void {
  Object.assign(added, more);
}

export function rulerOf({ player, bot, circle }: Landmark, viewer: Viewer): Ruler {
  if (player === viewer.player) return "own";
  if (circle !== undefined && circle === viewer.circle) return "mate";
  return bot ? "neighbour" : "player";
}

export function landmarkSprite(landmark: Landmark, viewer: Viewer): Sprite {
  const { kind, level, resource = "wood", amount = 0, town_hall_level = 1, wall = 0 } = landmark;
  const art = added[kind];
  if (art) return art.sprite(landmark, viewer);
  if (kind === "city") return sprites.castle(rulerOf(landmark, viewer), town_hall_level, plainWall(wall));
  if (kind === "node") return sprites.node(resource, amount > 0);
  return level === undefined ? sprites.beaten() : sprites.camp(level);
}

const pictures = new WeakMap<Sprite, string>();

/** The same drawing as an image's address, for panels. */
export function landmarkPicture(landmark: Landmark, viewer: Viewer): string {
  const drawn = landmarkSprite(landmark, viewer);
  const url = pictures.get(drawn) ?? `data:image/svg+xml,${encodeURIComponent(toSvg(drawn))}`;
  pictures.set(drawn, url);
  return url;
}

/** Half the width and depth of the ground that each kind takes, in units of the picture. */
export const FOOTING = {
  city: { across: 80, up: 48 },
  camp: { across: 39, up: 23 },
  node: { across: 39, up: 23 },
} as const;

export const footingOf = (kind: Kind): LandmarkArt["footing"] =>
  added[kind]?.footing ?? FOOTING[kind === "city" ? kind : "camp"];

/** Goes under a landmark that stands in water. */
export const islandSprite = remembered((kind: Kind) => {
  const { across, up } = footingOf(kind);
  return [oval(0, 4, across + 5, up + 5, translucent(SURF, 0.8)), oval(0, 3, across + 1, up + 1, SAND, 1)];
});

export const ringSprite = remembered((kind: Kind) => {
  const ring = oval(
    0,
    3,
    footingOf(kind).across + 6,
    footingOf(kind).up + 6,
    translucent(palette.white, 0.4),
    6,
  );
  return [
    ring,
    { ...ring, fill: null, width: 4.2, stroke: palette.gold },
    { ...ring, fill: null, width: 2, stroke: palette.red, dots: 7 },
  ];
});

/** An army on open water, under its own colour. */
export const fleetSprite = remembered((colour: string, westward: boolean) => {
  const boat = shift(0, 4, [shift(-16, -6, pennant(colour, 20)), longboat()], 1.3);
  return westward ? mirror(boat) : boat;
});

export const raidersSprite = remembered((stride: number) => mirror(raiders(stride)));

export const warbandSprite = remembered(
  (colour: string, stride: number, laden: boolean, westward: boolean, ...troops: Troop[]) => {
    const band = warband(troops, colour, stride, laden);
    return westward ? mirror(band) : band;
  },
);

export const caravanSprite = remembered((colour: string, stride: number, westward: boolean) =>
  westward ? mirror(caravan(colour, stride)) : caravan(colour, stride),
);
